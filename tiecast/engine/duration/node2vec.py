"""node2vec vectors of the interaction graph (Gundala 6.4.b).

The walks are node2vec's. Skip-gram is solved in closed form, by factorising the walks' positive pointwise mutual
information, which needs no further library and gives the same vectors every time.
"""

import numpy as np
import scipy.linalg

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix

DIMENSIONS = 40
LENGTH = 6
WALKS = 10
RETURN, IN_OUT = 1.0, 0.3
"""node2vec's p and q."""


def embed(graph: Matrix) -> Array:
    """A row for everyone, of zeros for those without an edge."""
    from sklearn.utils.extmath import randomized_svd

    graph = graph.maximum(graph.T).tocsr()
    found = np.zeros((graph.shape[0], DIMENSIONS), np.float32)
    if len(linked := np.flatnonzero(sparse.row_sizes(graph))):
        information = mutual_information(walks(graph[linked][:, linked], WALKS), len(linked))
        left, values, _ = randomized_svd(information, min(DIMENSIONS, len(linked)), random_state=0)
        found[linked, : len(values)] = left * np.sqrt(values)
    return found


def aligned(vectors: Array, like: Array) -> Array:
    """Each embedding has axes of its own, so a model of one window fits another's only after this rotation."""
    return np.asarray(vectors @ scipy.linalg.orthogonal_procrustes(vectors, like)[0])


def walks(graph: Matrix, each: int) -> Array:
    """A column for each walk. Every node has an edge. A step is drawn by weight, and accepted by p and q."""
    rng, total = np.random.default_rng(0), np.concatenate([[0], np.cumsum(graph.data, dtype=float)])

    def step(nodes: Array) -> Array:
        first, end = graph.indptr[nodes], graph.indptr[nodes + 1]
        places = np.searchsorted(total, rng.uniform(total[first], total[end]), "right") - 1
        return np.asarray(graph.indices[places.clip(first, end - 1)])

    path = np.zeros((LENGTH, graph.shape[0] * each), int)
    path[0] = np.repeat(np.arange(graph.shape[0]), each)
    path[1] = step(path[0])
    for place in range(2, LENGTH):
        waiting = np.arange(path.shape[1])
        while len(waiting):
            before, tried = path[place - 2, waiting], step(path[place - 1, waiting])
            bias = np.select([tried == before, sparse.at(graph, before, tried) > 0], [1 / RETURN, 1], 1 / IN_OUT)
            path[place, waiting] = tried
            waiting = waiting[rng.random(len(waiting)) * max(1, 1 / RETURN, 1 / IN_OUT) >= bias]
    return path


def mutual_information(path: Array, size: int) -> Matrix:
    """Positive and pointwise, of any two places on one walk."""
    earlier, later = np.triu_indices(len(path), 1)
    counts = sparse.matrix(path[earlier].ravel(), path[later].ravel(), 1, (size, size))
    counts = (counts + counts.T).tocsr()
    seen = sparse.row_sums(counts)
    by_chance = seen[sparse.row_of_entries(counts)] * seen[counts.indices] / seen.sum()
    return sparse.refilled(counts, np.log(counts.data / by_chance).clip(0))
