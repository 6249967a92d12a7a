"""The joint factorisation, and the communities that it stores."""

from itertools import combinations, islice

import numpy as np
import pytest
import scipy.sparse as sp
from helpers import links, numbers, papers, snapshot
from hypothesis import given
from hypothesis import strategies as st

from tiecast.engine.community_store import store
from tiecast.engine.joint_nmf import JointNMF
from tiecast.engine.pairs import Pairs
from tiecast.engine.signals.communities import Communities
from tiecast.services.communities import listed

GROUPS = {"a": "Quantum origami", "b": "Glacier acoustics"}
TIES = [f"{group}{one} {group}{other}" for group in GROUPS for one, other in combinations(range(5), 2)][1:]


@given(st.integers(0, 10**6), st.sampled_from([0, 0.1, 0.5, 0.9, 1]), st.sampled_from([1e-3, 0.1, 5]))
def test_the_objective_is_the_thesis_own_and_never_rises(seed, alpha, penalty):
    rng = np.random.default_rng(seed)
    size, terms, rank = rng.integers(1, 20), rng.integers(0, 9), rng.integers(1, 6)
    x = np.triu(rng.random((size, size)) < rng.random(), 1).astype(float)
    x, y = x + x.T, rng.random((terms, size)) * (rng.random((terms, size)) < 0.4)
    first = rng.uniform(0.01, 1, (size, rank)) * 10.0 ** rng.integers(-2, 2)
    before = np.inf
    for found in islice(JointNMF(sp.csr_array(x), sp.csr_array(y.T), alpha, penalty).rounds(first), 30):
        h, s, w = found.h, found.s, found.w
        parts = [(alpha, x - h @ s @ h.T), (1 - alpha, y - w @ h.T), (penalty, h), (penalty, s), (penalty, w)]
        assert found.objective == pytest.approx(sum(weight * np.sum(part**2) for weight, part in parts) / 2, abs=1e-9)
        assert found.objective <= before + 1e-9
        assert all((factor > 0).all() for factor in (h, s, w))
        before = found.objective


def reason(graph, one, other):
    shot = snapshot(graph)
    pair = Pairs.between(shot, [numbers(shot)[one]], [numbers(shot)[other]])
    found = Communities(shot).evidence(pair, "communities")[0]
    return found and found.say(shot.network.people.id.tolist())


def test_communities_are_stored_named_and_replaced(network, graph, cypher):
    network.load(papers(*((tie, 2020, GROUPS[tie[0]]) for tie in TIES)))
    store(snapshot(graph), graph)
    found = listed(graph)
    assert [(one.id, one.size) for one in found] == [(1, 5), (2, 5)]
    for one in found:
        [group] = {member.id[0] for member in one.members}
        assert set(" ".join(one.words).split()) == set(GROUPS[group].lower().split())
        assert group == "b" or [member.id for member in one.members] == ["a2", "a3", "a4", "a0", "a1"]
    assert "origami" in reason(graph, "a0", "a1")
    assert reason(graph, "a0", "b0") is None

    writes = []
    store(snapshot(graph), graph.guarded(writes.append))
    assert len(writes) == 1
    assert listed(graph) == found

    store(snapshot(graph, 2000), graph)
    assert cypher("MATCH (n) WHERE n:TiecastCommunity OR n.community IS NOT NULL RETURN n") == []


def test_ties_alone_make_communities(network, graph):
    network.load(links(*TIES))
    store(snapshot(graph), graph)
    assert [(one.words, one.size) for one in listed(graph)] == [([], 5), ([], 5)]
    assert reason(graph, "a0", "a1").startswith("both are close to the community around a")


def test_an_empty_and_a_tiny_network(network, graph):
    store(snapshot(graph), graph)
    assert listed(graph) == []
    network.load(links("a b"))
    store(snapshot(graph), graph)
    assert [one.size for one in listed(graph)] == [2]
