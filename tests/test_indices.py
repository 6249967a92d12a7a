"""The indices that Cypher computes, against networkx and against sums worked on paper."""

import itertools
from math import log, sqrt

import networkx as nx
import numpy as np
import pytest
from helpers import links, lists, numbers, papers, snapshot

from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signals.neighbours import Neighbours
from tiecast.engine.signals.walk import Walk


def values(shot, method, pairs, kind=Neighbours):
    number = numbers(shot)
    asked = Pairs.between(shot, *zip(*((number[a], number[b]) for a, b in pairs), strict=True))
    return np.nan_to_num(kind(shot).score(asked, method)).tolist()


def by_networkx(g):
    def common(a, b):
        return len(nx.common_neighbors(g, a, b))

    def of(index):
        return lambda a, b: next(index(g, [(a, b)]))[2]

    return {
        "common-neighbours": common,
        "jaccard": of(nx.jaccard_coefficient),
        "salton": lambda a, b: common(a, b) / sqrt(g.degree[a] * g.degree[b]),
        "adamic-adar": of(nx.adamic_adar_index),
        "resource-allocation": of(nx.resource_allocation_index),
        "preferential-attachment": of(nx.preferential_attachment),
    }


@pytest.mark.parametrize("seed", range(2))
def test_plain_indices_equal_networkx(network, graph, cypher, seed):
    g = nx.relabel_nodes(nx.powerlaw_cluster_graph(40, 2, 0.4, seed), "n{:02}".format)
    network.load(links(*map(" ".join, g.edges)))
    shot, pairs = snapshot(graph), list(itertools.permutations(sorted(g), 2))
    for method, index in by_networkx(g).items():
        assert values(shot, method, pairs) == pytest.approx([index(*pair) for pair in pairs], rel=1e-6), method
        network.score(method=method, top=3)
        written = lists(cypher)
        for person in g:
            best = sorted(filter(None, (index(person, other) for other in nx.non_neighbors(g, person))), reverse=True)
            assert [item[2] for item in written.get(person, [])] == pytest.approx(best[:3], rel=1e-5), method


HISTORY = papers(("x z", 2022), ("x z", 2020), ("y z", 2021), ("x v", 2019), ("y v", None), ("y u", 2022))


def test_time_weighted_indices_equal_sums_worked_on_paper(network, graph):
    network.load(HISTORY)
    xz, yz, xv, yv, yu = 1 + 1 / 3, 1 / 2, 1 / 4, 1, 1
    worked = {
        "tw-common-neighbours": xz + yz + xv + yv,
        "tw-jaccard": (xz + yz + xv + yv) / ((xz + xv) + (yz + yv + yu)),
        "tw-adamic-adar": (xz + yz) / log(1 + xz + yz) + (xv + yv) / log(1 + xv + yv),
        "tw-preferential-attachment": (xz + xv) * (yz + yv + yu),
    }
    for method, value in worked.items():
        assert values(snapshot(graph), method, ["xy", "yx"]) == pytest.approx([value] * 2), method


def test_indices_work_as_of_a_cut_off_and_without_hidden_records(network, graph):
    network.load(HISTORY)
    assert values(snapshot(graph, 2020), "tw-common-neighbours", ["xy"]) == pytest.approx([1 / 2 + 1])
    assert values(snapshot(graph, 2020), "jaccard", ["xy"]) == pytest.approx([1 / 2])
    without = snapshot(graph, hidden=np.array([0, 4]))
    assert values(without, "tw-common-neighbours", ["xy"]) == pytest.approx([1 / 3 + 1 / 2])


def test_a_hub_does_not_cost_the_square_of_its_ties(network, graph):
    """If each of its partners carried all its ties, the query would pass the server's limit of memory."""
    network.load(links(*(f"hub p{n}" for n in range(4000))))
    shot = snapshot(graph)
    found = Neighbours(shot).nominate(Block(shot, np.arange(shot.size)), 5)
    assert found.sizes.tolist() == [0] + [5] * 4000


def test_one_mistyped_year_does_not_age_the_rest(network, graph):
    network.load(HISTORY)
    before = values(snapshot(graph), "tw-adamic-adar", ["xy"])
    network.load(papers(("q r", 2202)).assign(id="typo"))
    assert values(snapshot(graph), "tw-adamic-adar", ["xy"]) == before


def test_the_walk_equals_powers_of_its_transition_matrix(network, graph):
    network.load(papers(("a b c", 2022), ("c d", 2021), ("d e", 2020)))
    weights = np.zeros((5, 5))
    weights[[0, 0, 1, 2, 3], [1, 2, 2, 3, 4]] = [1 / 2, 1 / 2, 1 / 2, 1 / 2, 1 / 4]
    step = (weights + weights.T) / (weights + weights.T).sum(axis=1, keepdims=True)
    reach = sum(np.linalg.matrix_power(step, length) for length in (2, 3, 4))
    assert values(snapshot(graph), "walk", ["ad", "ae"], Walk) == pytest.approx(reach[0, 3:])
