"""Relationship strength, against sums worked on paper."""

from math import log

import numpy as np
import pandas as pd
import pytest
from helpers import links, numbers, papers, snapshot

from tiecast.engine import tie_strength
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signals.strength import Strength, fitted_weights

TIES = ("a c", "a d", "b c", "b e", "c d")
ACTS = pd.DataFrame(
    [
        *[("a", "b", "like", 2), ("a", "b", "like", 1), ("b", "a", "like", 1)],
        *[("a", "b", "comment", 2), ("b", "a", "comment", 4), ("b", "a", "share", 1)],
        *[("a", "e", "like", 5), ("e", "a", "share", 5), ("a", "a", "like", 9)],
    ],
    columns=["source", "target", "kind", "count"],
).assign(time=range(2001, 2010))
PROFILES = pd.DataFrame({"id": list("abe"), "name": list("ABE"), "profile": ["cedar, amber", "cedar", "fjord"]})


def asked(shot, *pairs):
    number = numbers(shot)
    return Pairs.between(shot, *zip(*((number[a], number[b]) for a, b in pairs), strict=True))


def test_strength_is_the_weighted_sum_of_three_factors(network, graph):
    network.load(links(*TIES), ACTS, PROFILES)
    shot = snapshot(graph)
    signal, pairs = Strength(shot), asked(shot, "ab", "ae", "ba")
    intensity = (1 + 2 + 0) / (3 + 4 + 1)
    np.testing.assert_allclose(signal.score(pairs, "intensity"), [intensity, np.nan, intensity])
    cedar, amber = log(4 / 3) + 1, log(4 / 2) + 1
    strength = 0.32 * cedar / np.hypot(cedar, amber) + 0.37 / 3 + 0.31 * intensity
    np.testing.assert_allclose(signal.score(pairs, "ursmf"), [strength, np.nan, strength], rtol=1e-6)
    assert [one and one.say([]) for one in signal.evidence(pairs, "ursmf")][:2] == ["both work on cedar", None]


def test_a_factor_that_the_data_lacks_drops_out(network, graph):
    network.load(links(*TIES))
    shot = snapshot(graph)
    assert Strength(shot).score(asked(shot, "ab"), "ursmf") == pytest.approx([1 / 3])
    assert not len(Strength(shot).propose(Block(shot, np.arange(shot.size)), 5, "intensity"))
    network.load(ACTS, source="acts")
    assert Strength(snapshot(graph)).weights == pytest.approx({"jaccard": 37 / 68, "intensity": 31 / 68})


def test_weights_are_shares_of_f_scores_on_the_past(network, graph):
    """Of 30 pairs that tie in 2021, 20 had a co-author in common and 10 a word. Each person has one tie to find."""
    rows = []
    for n in range(30):
        word = f"word{n}" if n >= 20 else ""
        hubs = [f"hub{n}"] * 2 if n < 20 else [f"left{n}", f"right{n}"]
        rows += [(f"{end}{n} {hub}", 2015, "On it") for end, hub in zip("xy", hubs, strict=True)]
        rows += [(f"{end}{n}", 2015, word or "On it") for end in "xy"]
        rows += [(f"x{n} y{n}", 2021, "On it"), (f"u{n} v{n}", 2020, "On it")]
    network.load(papers(*rows))
    assert Strength(snapshot(graph)).weights == pytest.approx({"profile": 1 / 3, "jaccard": 2 / 3})


def test_ties_are_rated_and_only_changes_are_written(network, graph, cypher):
    def rate(everything):
        writes, shot = [], snapshot(graph)
        if everything:
            tie_strength.rate_all(shot, graph.guarded(writes.append), fitted_weights(shot))
        else:
            tie_strength.rate_new(shot, graph.guarded(writes.append))
        return dict(cypher("MATCH (a)-[t:TIE]->(b) RETURN a.id + b.id, t.strength")), len(writes)

    assert rate(True) == ({}, 0)
    network.load(links(*TIES))
    first = {"ac": 0.25, "ad": 0.3333, "bc": 0, "be": 0, "cd": 0.25}
    assert rate(False) == (first, 2)  # and the weights
    assert rate(True) == rate(False) == (first, 0)
    network.load(links("c e"), source="more")
    assert rate(False) == (first | {"ce": 0.2}, 1)
    assert rate(True) == ({"ac": 0.2, "ad": 0.3333, "bc": 0.2, "be": 0.3333, "cd": 0.2, "ce": 0.2}, 1)
