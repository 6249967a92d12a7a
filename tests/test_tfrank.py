"""TFRank: its solver against a general one, and its ranker on small networks."""

import pickle

import numpy as np
import pandas as pd
import pytest
from helpers import links, papers, snapshot
from scipy.optimize import minimize

from tiecast.engine import lists
from tiecast.engine.pairs import Block
from tiecast.engine.tfrank import fitting, source
from tiecast.engine.tfrank.fitting import Query
from tiecast.engine.tfrank.ranker import adapted
from tiecast.engine.tfrank.solver import solve


def loss(weights, differences, rho):
    return np.mean(np.maximum(1 - rho * differences @ weights, 0) ** 2)


def general_optimum(differences, rho, origin, signed):
    """Over the weights, bounds on their sizes, and bounds on their distances from the source."""
    size = len(origin)

    def room(x):
        weights, sizes, distances = x.reshape(3, size)
        moved, totals = weights - origin, [1 - sizes.sum(), 1 - distances.sum()]
        return np.concatenate([sizes - weights, sizes + weights, distances - moved, distances + moved, totals])

    found = minimize(
        lambda x: loss(x[:size], differences, rho),
        np.concatenate([origin, abs(origin), np.zeros(size)]),
        method="SLSQP",
        bounds=[(None if signed else 0, None)] * 3 * size,
        constraints={"type": "ineq", "fun": room},
        options={"ftol": 1e-10, "maxiter": 500},
    )
    assert room(found.x).min() > -1e-6
    return found.fun


@pytest.mark.parametrize("signed", [True, False])
@pytest.mark.parametrize("rho", [1, 2, 20])
@pytest.mark.parametrize("norm", [0, 0.4, 1])
@pytest.mark.parametrize("seed", range(4))
def test_the_solver_reaches_the_optimum_within_both_balls(seed, norm, rho, signed):
    random = np.random.default_rng(seed)
    differences = random.normal(size=(60, 6)) + random.normal(scale=0.4, size=6)
    origin = random.normal(size=6) * (np.arange(6) < 4)
    origin = (origin if signed else abs(origin)) * norm / abs(origin).sum()
    for iterations in (1, 5, 5000):
        weights = solve(differences, rho, origin, signed=signed, iterations=iterations, accuracy=1e-5)
        assert max(abs(weights).sum(), abs(weights - origin).sum()) <= 1 + 1e-9
        assert signed or weights.min() >= 0
    best = general_optimum(differences, rho, origin, signed)
    assert loss(weights, differences, rho) == pytest.approx(best, abs=1e-4)


def test_the_source_holds_back_a_target_that_disagrees():
    differences = np.array([[0.0, 1.0]])
    assert solve(differences, 1, np.zeros(2)) == pytest.approx([0, 1])
    assert solve(differences, 1, np.array([1.0, 0])) == pytest.approx([0.5, 0.5])


def test_average_precision():
    query = Query(np.array([[4.0], [3], [2], [1]]), np.array([0, 2, 0, 1]))
    assert query.average_precision(np.ones(1)) == pytest.approx((1 / 2 + 2 / 4) / 2)
    assert sorted(query.differences.ravel()) == [-3, -1, -1, 1, 2]


def test_cross_validation_finds_a_rho_that_lets_a_faint_feature_count():
    random = np.random.default_rng(0)
    values = random.normal(size=(6, 30, 2)) * [1, 0.05]
    queries = [Query(one, (one @ [1, 20] > 0).astype(int)) for one in values]
    assert fitting.best_rho(queries) > 2
    assert min(query.average_precision(fitting.fit(queries)) for query in queries) > 0.97


def test_the_shipped_source_weighs_every_kind_of_evidence():
    names = ["neighbours", "walk", "text", "venue", "tags", "activity", *source.KIN]
    weights = source.laid_out(source.shipped(), names)
    assert weights.min() >= 0
    assert weights.sum() == pytest.approx(1)
    assert all(map(any, source.by_signal(weights, names).values()))


def ranked(shot, ranker=None):
    return {who: items for block in lists.everyone(shot, ranker or adapted(shot), 10) for who, items in block.items()}


def test_without_history_the_source_ranks_alone_and_says_so(network, graph):
    rows = [("a z", 2020, "Speech translation"), ("b z", 2022, "Speech translation"), ("c", 2022, "Moss")]
    network.load(papers(*rows))
    assert "alone" in adapted(snapshot(graph)).description
    assert [(one.target, one.reason) for one in ranked(snapshot(graph))["a"]] == [
        ("b", "1 co-author in common, Z, most recently in 2022; both write on speech translation."),
        ("c", "C has 1 paper since 2020."),
    ]


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame({"id": ["a", "b"], "name": ["A", "B"], "profile": "Coral bleaching"}),
        pd.DataFrame({"id": ["a", "b"], "name": ["A", "B"], "affiliation": "Reef Institute"}),
        pd.DataFrame({"source": ["a", "b"], "kind": "viewed", "item": "diary"}),
        pd.DataFrame({"source": ["a"], "kind": "wrote", "target": "b"}),
        pd.DataFrame({"source": ["a", "b"], "tag": "coral"}),
    ],
)
def test_any_shared_evidence_ranks_above_activity(network, graph, table):
    network.load(table, links("c d", "c e"))
    assert [item.target for item in ranked(snapshot(graph))["a"][:2]] == ["b", "c"]


def test_the_barest_network_gets_full_lists(network, graph):
    network.load(pd.DataFrame({"id": ["a", "b"], "name": ["A", "B"]}))
    assert [len(items) for items in ranked(snapshot(graph)).values()] == [1, 1]


def test_adapting_repeats_itself_and_never_sees_the_future(network, graph, fiction_files):
    written = pd.read_csv(fiction_files[1])
    network.load(fiction_files[0], written[written.year < 2022])
    before = adapted(snapshot(graph))
    network.load(written[written.year >= 2022])
    past = snapshot(graph, 2021.99)
    ranker = adapted(past)
    assert "adapted to" in ranker.description
    assert ranker.weights == pytest.approx(before.weights)

    found = ranker.rank(Block(past, np.flatnonzero(past.present)), 10)
    assert (found.pairs.sizes == 10).all()
    assert min(lift.min() for lift in found.lifts.values()) >= 0
    assert sum(found.lifts.values()) == pytest.approx(found.scores)
    copy = pickle.loads(pickle.dumps(ranker))
    assert ranked(copy.panel.snapshot, copy) == ranked(past, ranker)
