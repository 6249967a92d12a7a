"""A person's topics (Tang 4.3.2): the Louvain communities of the graph of tags that they put on one item together."""

from collections import Counter
from functools import lru_cache
from itertools import chain, combinations

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.tagging import Tagging

MOST_TAGS = 50
"""On one item, only so many of the most used tags are joined to each other. The rest are joined to the first."""


def topics(tagging: Tagging, people: Array) -> Matrix:
    """The places of `tagging.counts[people]`, each with its topic. Topics are numbered from 1 through all the rows."""
    person, item, tag = (tagging.uses[name].to_numpy() for name in ("person", "item", "tag"))
    found, count = [np.zeros(0, int)], 1
    for start, end in zip(np.searchsorted(person, people), np.searchsorted(person, people, "right"), strict=True):
        if start < end:
            found.append(count + _of_person(item[start:end], tag[start:end]))
            count = found[-1].max() + 1
    return sparse.refilled(tagging.counts[people], np.concatenate(found))


def _of_person(item: Array, tag: Array) -> Array:
    """Tags are numbered afresh, so that equal graphs are worked out once and nobody else's tags sway the result."""
    tags, tag = np.unique(tag, return_inverse=True)
    item, tag = item[item >= 0], tag[item >= 0]
    together = np.split(tag, np.flatnonzero(np.diff(item)) + 1)
    return _communities(len(tags), tuple(sorted(tuple(one.tolist()) for one in together if len(one) > 1)))


@lru_cache(maxsize=2**15)
def _communities(size: int, together: tuple[tuple[int, ...], ...]) -> Array:
    topic = np.arange(size)
    for tags in _louvain(together) if len(set(together)) > 1 else together[:1]:  # no split of a clique is better
        topic[list(tags)] = min(tags)
    return np.unique(topic, return_inverse=True)[1]


def _louvain(together: tuple[tuple[int, ...], ...]) -> list[tuple[int, ...]]:
    import networkx as nx

    uses, edges = Counter(chain.from_iterable(together)), Counter[tuple[int, int]]()
    for tags in together:
        ranked = sorted(tags, key=lambda tag: -uses[tag])
        edges.update(combinations(sorted(ranked[:MOST_TAGS]), 2))
        edges.update((min(ranked[0], tag), max(ranked[0], tag)) for tag in ranked[MOST_TAGS:])
    graph = nx.Graph()
    graph.add_weighted_edges_from((*edge, weight) for edge, weight in edges.items())
    return [tuple(tags) for tags in nx.community.louvain_communities(graph, seed=0)]
