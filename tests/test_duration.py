"""Duration of indirect interactions: each definition against values worked out on tiny data."""

import warnings
from datetime import datetime

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from helpers import links, numbers, papers, snapshot
from lifelines import CoxPHFitter, KaplanMeierFitter
from lifelines.exceptions import ConvergenceError, ConvergenceWarning

from tiecast.core import sparse
from tiecast.core.times import as_years
from tiecast.engine.duration import graph as indices
from tiecast.engine.duration import node2vec, survival
from tiecast.engine.duration.comparison import compare, measures
from tiecast.engine.duration.lessons import lesson
from tiecast.engine.duration.periods import Periods, in_months
from tiecast.engine.duration.predictors import SEARCH, Observation
from tiecast.engine.evidence import PRIVATE
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signals.duration import Duration


def acts(*rows):
    """Each row is a source, "@target" or an item, a month of 2021, and a count."""
    table = [
        (source, *((to[1:], None) if to[0] == "@" else (None, to)), f"2021-{month:02}", count, "view")
        for source, to, month, count in rows
    ]
    return pd.DataFrame(table, columns=["source", "target", "item", "time", "count", "kind"])


def pair(shot, source, target):
    return Pairs.between(shot, [numbers(shot)[source]], [numbers(shot)[target]])


def clickstream():
    """Page i leads to its own next page from some month on, for longer the more clicks it has."""
    rng = np.random.default_rng(0)
    return acts(
        *(
            (f"from{page}", f"@to{page}", month, 10 ** (page % 4))
            for page in range(240)
            for month in range(1 + page % 3, 4 + page % 3 + page % 4 * 2 + rng.integers(-2, 2))
            if month <= 9
        )
    )


def test_months_follow_the_calendar():
    moments = [datetime(1970, 1, 1), datetime(2021, 3, 1), datetime(2021, 2, 15), datetime(1969, 12, 1)]
    assert in_months(np.array([as_years(one) for one in moments])).tolist() == [0, 614, 613.5, -1]


@pytest.mark.parametrize(
    ("times", "months"),
    [
        (["2019", "2020", "2021"], 12),
        (["2021-02", "2021-03", "2021-06"], 1),
        ([f"{year}-06" for year in range(2010, 2020)], 12),
        ([f"{year}-{month:02}" for year in range(2010, 2020) for month in range(1, 13)], 1),
    ],
)
def test_the_period_follows_from_the_data(network, graph, times, months):
    network.load(pd.DataFrame({"source": "a", "item": "x", "kind": "view", "time": times}))
    assert Periods(snapshot(graph)).months == months


def test_predictors(network, graph):
    rows = [("a", "x", 2, 4), ("b", "x", 2, 1), ("c", "x", 2, 1), ("a", "@b", 3, 5), ("b", "@a", 3, 2)]
    rows += [("a", "@d", 4, 1), ("a", "y", 4, 1), ("b", "y", 3, 1)]
    tags = pd.DataFrame({"source": list("aabbbc"), "tag": list("stsuvs"), "item": "untimed"})
    network.load(acts(*rows), tags, links("a e", "b e", "b f"))
    shot = snapshot(graph)
    found = Observation(shot, Periods(shot).latest).predictors(pair(shot, "a", "b"))
    expected = {"hits": 8, "latest-hits": 0, "sent": 5, "reciprocity": 2, "active-periods": 2, "idle-periods": 1}
    expected |= {"streak": 0, "volume": 2, "closeness": 2 / 3, "common": 1, "jaccard": 1 / 4, "attachment": 6}
    expected |= {"adamic-adar": 1 / np.log(2), "source-out-degree": 3, "source-in-degree": 2, "source-acts": 11}
    expected |= {"source-clustering": 1 / 3, "target-clustering": 1, "source-latest-acts": 2, "target-ties": 2}
    expected |= {"tag-jaccard": 1 / 4, "tag-adamic-adar": 1 / np.log(3), "tag-attachment": 6}
    expected |= {"tie-jaccard": 1 / 2, "tie-adamic-adar": 1 / np.log(2)}
    assert {name: found[name][0] for name in expected} == pytest.approx(expected)


def test_pagerank_agrees_with_networkx():
    edges = [(0, 1, 3), (0, 2, 1), (1, 2, 1), (2, 0, 2), (2, 4, 1)]
    other = nx.DiGraph()
    other.add_weighted_edges_from(edges)
    expected = nx.pagerank(other, tol=1e-12, max_iter=500)
    found = indices.pagerank(sparse.matrix(*zip(*edges, strict=True), (5, 5)))
    assert found == pytest.approx([4 * expected.get(node, 0) for node in range(5)], rel=1e-4)


def test_an_interaction_lasts_until_its_first_idle_period(network, graph):
    months = {"a": [1, 2, 3, 4], "b": [1, 2, 4], "c": [1, 3, 4], "tied": [1, 2], "late": [2, 3]}
    rows = [(who, "x", month, 1) for who, some in (months | {"me": [1, 2, 3, 4]}).items() for month in some]
    network.load(acts(*rows), links("me tied"))
    shot = snapshot(graph)
    past, ids = lesson(shot, Periods(shot), 3, 1, 3, 100), shot.network.people.id
    mine = past.pairs.source == numbers(shot)["me"]
    assert dict(zip(ids[past.pairs.target[mine]], past.lasted[mine], strict=True)) == {"a": 3, "b": 1, "c": 0}


def test_a_crowd_costs_no_square_and_still_gives_hits(network, graph):
    network.load(acts(*((f"p{number:03}", "x", 2, 1) for number in range(600))))
    shot = snapshot(graph)
    seen = Observation(shot, Periods(shot).latest)
    assert seen.graph.neighbours.nnz == 0
    assert seen.reach(Block(shot, np.arange(600))).nnz == 600 * SEARCH
    assert seen.hits(pair(shot, "p300", "p301")).tolist() == [[1]]


def test_venues_keywords_and_citations_are_interactions_and_are_named(network, graph):
    rng = np.random.default_rng(0)
    crowd = [
        (f"n{rng.integers(40)}", year, "On it", f"V{rng.integers(3)}") for year in range(2016, 2022) for _ in range(40)
    ]
    rows = [("a", 2021, "A", "Folds"), ("b", 2021, "B", "Folds"), ("c", 2020, "C", "Folds"), ("d", 2020, "D", "")]
    written = papers(*rows, *crowd)
    written["keywords"] = [[], [], ["origami"], ["origami"]] + [[]] * len(crowd)
    written["references"] = [["p3"]] + [[]] * (len(written) - 1)
    network.load(written, acts(("b", "secret", 1, 1), ("n1", "secret", 1, 1)).assign(time="2021"))
    signal = Duration(shot := snapshot(graph))

    def reason(source, target):
        [one] = signal.evidence(pair(shot, source, target), "duration")
        return one and one.say(shot.network.people.name.tolist()).split(",")[0]

    assert reason("a", "b") == "both recently published in Folds"
    assert reason("c", "d") == "both recently published on origami"
    assert reason("a", "d") == reason("d", "a") == "A recently cited D"
    assert reason("a", "c") is None
    assert signal.evidence(pair(shot, "b", "n1"), "duration") == [PRIVATE]


@pytest.mark.parametrize("form", survival.FORMS)
def test_each_form_recovers_a_known_law(form):
    rng = np.random.default_rng(0)
    group = np.arange(4000) % 2
    noise = {"log-normal": rng.lognormal(0, 0.8, 4000), "weibull": rng.weibull(0.7, 4000)}
    lifetime = (1 + 2 * group) * noise.get(form, rng.exponential(1, 4000))
    model = survival.fit(form, group[:, None] * 1.0, np.minimum(lifetime.astype(int), 3), 3)
    truth = np.array([[np.mean(lifetime[group == one] >= step) for step in (1, 2, 3)] for one in (0, 1)])
    assert model.curve(np.array([[0.0], [1.0]])) == pytest.approx(truth, abs=0.04)
    assert model.expected(np.array([[0.0], [1.0]])) == pytest.approx(truth.sum(axis=1), abs=0.08)


def test_cox_without_an_effect_is_kaplan_meier():
    lasted, table = np.repeat([0] * 6 + [1] * 2 + [2] * 2, 2), np.tile([[0.0], [1.0]], (10, 1))
    expected = KaplanMeierFitter().fit(np.minimum(lasted + 1, 2), lasted < 2).predict([1, 2])
    assert survival.fit("cox", table, lasted, 2).curve(table[:1])[0] == pytest.approx([0.4, 0.2]) == expected.tolist()


def test_measures():
    found = measures(np.array([0.5, 0.0, 1.5, 1.0]), np.array([0, 1, 2, 2]), 2, np.array([1, 0, 0, 1], bool), True)
    expected = {"concordance": 4 / 5, "auroc_lasting": 1, "auroc_tie": 1 / 2, "mae": 3 / 4}
    assert found == pytest.approx(expected | {"pearson": 1.25 / np.sqrt(1.25 * 2.75)})


def test_walks_are_biased_by_p_and_q():
    edges = sparse.matrix([0, 0, 1, 1], [1, 2, 2, 3], [1, 1, 2, 1], (4, 4))
    path = node2vec.walks((edges + edges.T).tocsr(), 20_000)
    after = path[2, (path[0] == 0) & (path[1] == 1)]
    weights = np.array([1, 0, 2, 1 / 0.3])
    assert np.bincount(after) / len(after) == pytest.approx(weights / weights.sum(), abs=0.02)


def test_mutual_information_and_alignment():
    found = node2vec.mutual_information(np.array([[0, 0, 2], [1, 1, 1]]), 3).toarray()
    assert found == pytest.approx(np.log(2) * np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0]]))
    vectors = np.array([[1.0, 0], [0, 2], [3, 1]])
    assert node2vec.aligned(vectors @ [[0, 1], [-1, 0]], vectors) == pytest.approx(vectors)


def test_a_clickstream_is_scored_and_compared(network, graph):
    network.load(clickstream())
    signal = Duration(shot := snapshot(graph))
    busy, quiet = (signal.properties(pair(shot, f"from{page}", f"to{page}")) for page in (11, 2))
    assert 0 < quiet["expected_duration"] < busy["expected_duration"] <= 3 / 12
    assert 0 < quiet["chance_of_lasting"] < busy["chance_of_lasting"] <= 1
    table = compare(shot, node2vec=True)
    assert table.predicts.value_counts().to_dict() == {"duration": 7, "lasting": 5, "tie": 2}
    assert (table.concordance[list(survival.FORMS)] > 0.7).all()
    assert table.auroc_tie.isna().all()


@pytest.mark.parametrize("only_warns", [False, True])
def test_a_failed_fit_costs_only_the_scores(network, graph, monkeypatch, caplog, only_warns):
    def fail(*_, **__):
        if not only_warns:
            raise ConvergenceError("no")
        warnings.warn("Newton-Raphson failed to converge sufficiently.", ConvergenceWarning, stacklevel=1)

    network.load(clickstream())
    monkeypatch.setattr(CoxPHFitter, "fit", fail)
    caplog.clear()
    signal = Duration(shot := snapshot(graph))
    assert [one.getMessage() for one in caplog.records] == [
        "The duration signal gives no scores: the cox model did not converge."
    ]
    assert not len(signal.propose(Block(shot, np.arange(shot.size)), 5, "duration"))
    assert np.isnan(signal.score(pair(shot, "from11", "to11"), "duration")).all()


@pytest.mark.parametrize("rows", [[], [("a", "x", 2, 1)], [("a", "@b", month, 1) for month in (2, 3, 4)]])
def test_too_little_history_gives_no_scores(network, graph, rows):
    if rows:
        network.load(acts(*rows))
    shot = snapshot(graph)
    assert not len(Duration(shot).propose(Block(shot, np.arange(shot.size)), 5, "duration"))
    with pytest.raises(survival.NoFit):
        compare(shot, False)
