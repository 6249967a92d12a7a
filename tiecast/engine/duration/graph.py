"""The graph of the interactions in a window, and its indices (Gundala 6.2 to 6.4, 6.5.a)."""

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.duration.periods import without_loops
from tiecast.engine.pairs import Pairs
from tiecast.engine.signal import Features

CROWD = 100
"""An item that more people act on in one period gives them hits, but no edges."""
NEIGHBOURS = 100
"""A person keeps their heaviest edges."""
DAMPING = 0.85
_ITERATIONS = 60


class Overlap:
    """Compares the sets that two rows hold: of neighbours, or of tags."""

    def __init__(self, sets: Matrix, holders: Array) -> None:
        self.sets, self.sizes = sparse.pattern(sets), sparse.row_sizes(sets)
        self._rare = sparse.scale_columns(self.sets, 1 / np.log(holders.clip(2)))

    def indices(self, pairs: Pairs) -> Features:
        common = pairs.dots(self.sets, self.sets)
        return {
            "common": common,
            "jaccard": sparse.ratio(common, self.sizes[pairs.source] + self.sizes[pairs.target] - common, 0),
            "adamic-adar": pairs.dots(self._rare, self.sets),
        }


class InteractionGraph:
    """An act on a person is an edge one way. Two people on one item have an edge each way."""

    def __init__(self, items: Matrix, sent: Matrix) -> None:
        small = sparse.pattern(items[:, sparse.column_sizes(items) <= CROWD])
        edges = without_loops(sent + sparse.product(small, small.T.tocsr(), NEIGHBOURS + 1))
        either = (edges + edges.T).tocsr()
        self.neighbours = sparse.heaviest(either, NEIGHBOURS)
        self._overlap = Overlap(self.neighbours, sparse.row_sizes(either))
        self.of_people = {
            "out-degree": sparse.row_sizes(edges),
            "in-degree": sparse.column_sizes(edges),
            "clustering": clustering(self._overlap.sets),
            "pagerank": pagerank(edges),
        }

    def indices(self, pairs: Pairs) -> Features:
        attachment = self.of_people["out-degree"][pairs.source] * self.of_people["in-degree"][pairs.target]
        return self._overlap.indices(pairs) | {"attachment": attachment}


def clustering(neighbours: Matrix) -> Array:
    rows, degree = sparse.row_of_entries(neighbours), sparse.row_sizes(neighbours)
    closed = np.bincount(rows, sparse.dots(neighbours, rows, neighbours, neighbours.indices), len(degree))
    return sparse.ratio(closed, degree * (degree - 1), 0)


def pagerank(edges: Matrix) -> Array:
    """Scaled to a mean of 1 over those who have an edge, so that windows of different sizes compare."""
    linked = (sparse.row_sizes(edges) > 0) | (sparse.column_sizes(edges) > 0)
    step, rank, count = sparse.shares(edges).T.tocsr(), linked.astype(float), max(linked.sum(), 1)
    for _ in range(_ITERATIONS):
        rank = DAMPING * (step @ rank)
        rank[linked] += 1 - rank[linked].sum() / count
    return np.asarray(rank)
