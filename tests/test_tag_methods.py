"""Cleaned tags, diffusion, topics and the reading list, against sums worked on paper."""

from math import exp, log

import numpy as np
import pandas as pd
import pytest
from helpers import links, numbers, papers, snapshot

from tiecast.engine import reading_list, tag_topics
from tiecast.engine.evidence import PRIVATE
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signals.diffusion import Diffusion
from tiecast.engine.signals.strength import Strength
from tiecast.engine.signals.topics import Topics
from tiecast.engine.tagging import Tagging, cleaner


def tags(*rows):
    """Each row is a person, an item and tags."""
    table = [(who, item, tag) for who, item, *used in map(str.split, rows) for tag in used]
    return pd.DataFrame(table, columns=["source", "item", "tag"])


def views(*rows):
    return pd.DataFrame([row.split() for row in rows], columns=["source", "item"]).assign(kind="view")


def from_u(shot, others):
    number = numbers(shot)
    return Pairs.between(shot, [number["u"]] * len(others), [number[other] for other in others])


def reading(graph, who="u", count=10):
    shot = snapshot(graph)
    return reading_list.items(shot, numbers(shot)[who], count)


@pytest.mark.parametrize(
    ("tag", "cleaned"),
    [
        ("The Neural-Networks", "neural network"),
        ("Cafés", "cafe"),
        ("Музыка", "музыка"),
        ("猫", "猫"),
        ("80s", "80s"),
        *((junk, "") for junk in ("//at", "???##", "2009", "x", "")),
    ],
)
def test_tags_are_cleaned(tag, cleaned):
    assert cleaner()(tag) == cleaned


def test_the_formulas(network, graph):
    """u's topics are jazz with piano (4 uses) and rock with guitar (2). Everyone's 11 uses fall on them 7 to 3."""
    used = tags("u i1 jazz piano", "u i2 Jazz pianos", "u i3 rock guitar", "v i1 jazz", "v i4 jazz rock folk")
    profiles = pd.DataFrame({"id": list("uvx"), "name": list("UVX"), "profile": "cedar"})
    network.load(used, tags("w i5 jazz ???"), views("x i3"), profiles)
    shot = snapshot(graph)
    pairs, topics = from_u(shot, "vwx"), Topics(shot)

    diffusion = np.array([(1 / 2) / 2 + (1 / 3 + 1 / 2) / 3, 1 / 3, 1 / 2]) / 2
    np.testing.assert_allclose(Diffusion(shot).score(pairs, "tag-diffusion"), diffusion, rtol=1e-6)

    def similarity(first, second, uses):
        q = (first + 7 / 11) / (uses + 1), (second + 3 / 11) / (uses + 1)
        return exp(-(2 / 3 * log(2 / 3 / q[0]) + 1 / 3 * log(1 / 3 / q[1])))

    kl = np.array([similarity(2, 1, 4), similarity(1, 0, 1)])
    np.testing.assert_allclose(topics.score(pairs, "kl-topics"), [*kl, np.nan], rtol=1e-6)
    np.testing.assert_allclose(topics.score(pairs, "uitgcf"), [*2 / (1 / kl + 1 / diffusion[:2]), 1 / 4], rtol=1e-6)
    np.testing.assert_allclose(topics.score(pairs, "uitgcf-profile"), [2 / (1 / kl[0] + 1), np.nan, 1], rtol=1e-6)
    assert [one.terms or one for one in topics.evidence(pairs, "uitgcf")] == [("jazz", "rock"), ("jazz",), PRIVATE]
    for method in topics.methods:
        assert [one is None for one in topics.evidence(pairs, method)] == np.isnan(topics.score(pairs, method)).tolist()


def test_keywords_are_tags_by_each_author(network, graph):
    network.load(papers(("u a", 2020), ("v", 2021)).assign(keywords=[["Graphs"], ["graph", "trees"]]))
    shot = snapshot(graph)
    scores = Diffusion(shot).score(from_u(shot, "av"), "tag-diffusion")
    assert scores == pytest.approx([(1 / 2 + 1 / 3) / 2, 1 / 3 / 2 / 2])


def test_very_many_tags_on_one_item_stay_one_topic(network, graph):
    network.load(tags("u i1 " + " ".join(f"tag{number}" for number in range(2000)), "u i2 jazz piano"))
    shot = snapshot(graph)
    assert tag_topics.topics(Tagging(shot), np.array([0])).data.max() <= 3


@pytest.mark.parametrize("kind", [Diffusion, Topics, Strength])
@pytest.mark.parametrize("data", [links("u v"), tags("u i ???", "v j ???")], ids=["no tags", "junk"])
def test_data_without_evidence_gives_nothing(network, graph, kind, data):
    network.load(data)
    shot = snapshot(graph)
    signal, pairs = kind(shot), from_u(shot, "v")
    for method in kind.methods:
        assert not len(signal.propose(Block(shot, np.arange(shot.size)), 5, method))
        assert np.isnan(signal.score(pairs, method)).all()
        assert signal.evidence(pairs, method) == [None]
    assert reading(graph) == []


def test_a_reading_list_from_papers_alone(network, graph):
    rows = [("u", "Origami"), ("v", "Origami"), ("v", "Basalt"), ("w", "Fjords"), ("u v", "Origami")]
    network.load(papers(*((who, 2020, title) for who, title in rows)))
    assert reading(graph) == [
        reading_list.Item("p1", "Origami", 1.1, "By V; both write on origami."),
        reading_list.Item("p2", "Basalt", 0.1, "By V; both write on origami."),
    ]
    assert len(reading(graph, count=1)) == 1
    assert reading(graph, "w") == []


def test_a_reading_list_keeps_interactions_private(network, graph):
    seen = views("a three", "b three", "c three", "a two", "b two", "a one", "u seen", "far two")
    network.load(tags(*(f"{who} known jazz" for who in "uabc"), "a new jazz", "b seen jazz"), seen)
    assert [(one.id, one.title, one.reason) for one in reading(graph)] == [
        ("three", None, "Related by recorded activity, which is kept private."),
        ("new", None, "Tagged jazz among people with similar interests."),
    ]


def test_a_reading_list_from_interactions_alone(network, graph):
    network.load(views("u known", *(f"{who} {item}" for who in "abc" for item in ("known", "new"))))
    assert [(one.id, one.score) for one in reading(graph)] == [("new", 3)]
