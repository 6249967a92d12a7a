"""The path indices against exact values on small graphs."""

from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from helpers import links, snapshot

from tiecast.api import Tiecast
from tiecast.engine import path_sums
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signals import signal_of
from tiecast.engine.signals.hitting import Hitting
from tiecast.engine.signals.paths import Paths

METHODS = [*Paths.methods, *Hitting.methods]
PARTS = [
    nx.karate_club_graph(),
    nx.powerlaw_cluster_graph(300, 3, 0.5, seed=1),  # more people than a step keeps
    nx.lollipop_graph(6, 9),
    nx.complete_bipartite_graph(2, 5),
    nx.path_graph(2),
]
WHOLE = nx.Graph(list(nx.disjoint_union_all(PARTS).edges))
TIES = nx.to_numpy_array(WHOLE, range(len(WHOLE)))
COMPONENTS = [np.ix_(sorted(part), sorted(part)) for part in nx.connected_components(WHOLE)]
DISTANCE = nx.floyd_warshall_numpy(WHOLE, range(len(WHOLE)))
JOINED = np.isfinite(DISTANCE) & (DISTANCE > 0)


@pytest.fixture(scope="module")
def shot(server, wipe, graph):
    wipe()
    with Tiecast(server.home) as network:
        network.load(links(*(f"n{one:03} n{other:03}" for one, other in WHOLE.edges)))
    return snapshot(graph)


def every_pair(shot):
    return Pairs.between(shot, *np.indices(TIES.shape).reshape(2, -1))


def scores(shot, method):
    return shot.shared(signal_of(method)).score(every_pair(shot), method).reshape(TIES.shape)


def by_component(index):
    values = np.zeros(TIES.shape)
    for part in COMPONENTS:
        values[part] = index(TIES[part])
    return values


def hitting_times(ties):
    times, step = np.zeros(ties.shape), ties / ties.sum(axis=1)[:, None]
    for target in range(len(ties)):
        rest = np.arange(len(ties)) != target
        times[rest, target] = np.linalg.solve(np.eye(rest.sum()) - step[rest][:, rest], np.ones(rest.sum()))
    return times


def cosines(ties):
    inverse = np.linalg.pinv(np.diag(ties.sum(axis=1)) - ties, hermitian=True, rtol=1e-10)
    return inverse / np.sqrt(np.outer(inverse.diagonal(), inverse.diagonal()))


def test_local_path_and_distance_are_exact(shot):
    exact = TIES @ TIES + path_sums.LOCAL_PATH_ALPHA * TIES @ TIES @ TIES
    np.testing.assert_allclose(np.nan_to_num(scores(shot, "local-path"))[JOINED], exact[JOINED], rtol=1e-5)
    np.testing.assert_allclose(1 / scores(shot, "shortest-distance")[JOINED], DISTANCE[JOINED], rtol=1e-6)


def test_katz_is_within_3_percent_of_each_persons_best(shot):
    beta = path_sums.KATZ_SHARE / np.linalg.eigvalsh(TIES)[-1]
    exact = np.linalg.inv(np.eye(len(TIES)) - beta * TIES) * JOINED
    error = np.abs(np.nan_to_num(scores(shot, "katz")) - exact)
    assert (error / exact.max(axis=1)[:, None]).max() < 0.03


def test_rooted_pagerank_is_within_a_hundredth(shot):
    found = np.nan_to_num(scores(shot, "rooted-pagerank"))
    for root in range(0, len(TIES), 7):
        exact = nx.pagerank(WHOLE, path_sums.DAMPING, {root: 1}, max_iter=500, tol=1e-10)
        np.testing.assert_allclose(found[root], [exact[one] for one in range(len(TIES))] * JOINED[root], atol=0.01)


def test_simrank_is_within_four_hundredths(shot):
    exact = nx.simrank_similarity(WHOLE, importance_factor=path_sums.SIMRANK_DECAY, tolerance=1e-7)
    exact = np.array([[exact[one][other] for other in range(len(TIES))] for one in range(len(TIES))])
    np.testing.assert_allclose(np.nan_to_num(scores(shot, "simrank")), exact * JOINED, atol=0.04)


def test_hitting_and_commute_times_are_within_1_percent_on_average(shot):
    times = by_component(hitting_times)
    for method, exact in (("hitting-time", times), ("commute-time", times + times.T)):
        error = np.abs(1 / scores(shot, method)[JOINED] / exact[JOINED] - 1)
        assert error.mean() < 0.01
        assert np.quantile(error, 0.99) < 0.05


def test_cosine_time_is_within_a_tenth(shot):
    error = np.abs(scores(shot, "cosine-time") - by_component(cosines))[JOINED]
    assert error.mean() < 0.01
    assert error.max() < 0.1


@pytest.mark.parametrize("method", METHODS)
def test_without_a_path_there_is_no_score(shot, method):
    assert np.isnan(scores(shot, method)[~JOINED]).all()


@pytest.mark.parametrize("method", METHODS)
def test_the_proposals_hold_nearly_everyones_best(shot, method):
    pairs = shot.shared(signal_of(method)).propose(Block(shot, np.arange(shot.size)), 210, method)
    every = np.where(DISTANCE > 1, np.nan_to_num(scores(shot, method), nan=-9), -9)
    proposed = np.full(shot.size, -9.0)
    np.maximum.at(proposed, pairs.source, every[pairs.source, pairs.target])
    assert np.mean(proposed == every.max(axis=1)) > 0.98


def test_a_reason_names_a_shortest_path(shot):
    pairs = every_pair(shot)
    pairs = pairs[(DISTANCE > 1).ravel() & (pairs.source % 5 == 0)]
    for source, target, found in zip(pairs.source, pairs.target, Paths(shot).evidence(pairs, "katz"), strict=True):
        if not JOINED[source, target]:
            assert found is None
        elif "chain" in found.wording:
            assert found.count == DISTANCE[source, target] - 1
            assert DISTANCE[found.people] == found.count - 1
            assert TIES[source, found.people[0]] == TIES[found.people[1], target] == 1
        else:
            assert len(found.people) == DISTANCE[source, target] - 1
            assert all(TIES[step] for step in pairwise([source, *found.people, target]))
            assert all(f"<{one}>" in found.say([f"<{one}>" for one in range(shot.size)]) for one in found.people)


@pytest.mark.parametrize("method", METHODS)
def test_a_network_without_ties_gives_nothing(shot, graph, method):
    bare = snapshot(graph, hidden=np.arange(len(shot.links)))
    assert len(signal_of(method)(bare).propose(Block(bare, np.arange(3)), 5, method)) == 0
