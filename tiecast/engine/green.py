"""A kernel K that equals the Laplacian's pseudo-inverse up to centring, without inverting anything.

With the walk P = D⁻¹ A, K = (I + P + P² + P³) D⁻¹ + P² L⁺ (P²)ᵀ. The first part is local, and exact. The second is
smooth, and Z Zᵀ estimates it without bias: L⁺ = L⁺ Bᵀ B L⁺ for the incidence matrix B, so a column of Z is
P² L⁺ Bᵀ times random signs.
"""

import numpy as np
import scipy.sparse as sp
from scipy.sparse.linalg import cg

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.path_sums import PathSum, chunks
from tiecast.engine.routes import Routes, one_hot
from tiecast.engine.snapshot import Snapshot

MOST_DIMENSIONS = 256
LEAST_DIMENSIONS = 64
_SKETCH_CELLS = 2**25
_PAIRS_AT_ONCE = 512


class Local(PathSum):
    """(P + P² + P³) D⁻¹."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.step = sparse.shares(snapshot.ties.matrix)
        self.inverse_degree = sparse.ratio(1, snapshot.ties.degree, 0)
        super().__init__(snapshot, sparse.scale_columns(self.step, self.inverse_degree))

    def near(self, block: Block) -> Matrix:
        first = self.step[block.people]
        return one_hot(block.people, block.snapshot.size) + first + first @ self.step


class Green:
    def __init__(self, snapshot: Snapshot) -> None:
        self.local, component = snapshot.shared(Local), snapshot.shared(Routes).component
        degree, step, inverse = snapshot.ties.degree, self.local.step, self.local.inverse_degree
        members = one_hot(component, component.max(initial=0) + 1)

        def mean(values: Array, weights: Array) -> Array:
            """Over each person's component."""
            return np.asarray((sparse.shares(sparse.scale_columns(members.T.tocsr(), weights)) @ values)[component])

        self.volume: Array = np.bincount(component, degree)[component]
        """The sum of the degrees in each person's component."""
        self._sketch = step @ (step @ _potentials(snapshot.ties.matrix))
        self._sketch -= mean(self._sketch, degree)

        selves = (Pairs.between(snapshot, people, people) for people in chunks(snapshot.size))
        self.diagonal: Array = inverse + np.concatenate([self.between(pairs) for pairs in selves])

        ones = np.ones(snapshot.size, np.float32)
        local_sums = inverse + step @ (inverse + step @ (inverse + step @ inverse))
        smooth_means = np.einsum("ij,ij->i", self._sketch, mean(self._sketch, ones))
        row_means = local_sums / np.bincount(component)[component] + smooth_means
        self.offset: Array = row_means - mean(row_means, ones) / 2
        """L⁺(x, y) is K(x, y) − offset(x) − offset(y)."""

    def between(self, pairs: Pairs) -> Array:
        """K, for two different people of one component."""
        values = np.nan_to_num(self.local.score(pairs)).astype(np.float64)
        for start in range(0, len(pairs), _PAIRS_AT_ONCE):
            part = slice(start, start + _PAIRS_AT_ONCE)
            values[part] += np.einsum("ij,ij->i", self._sketch[pairs.source[part]], self._sketch[pairs.target[part]])
        return values


def _potentials(ties: Matrix) -> Array:
    """L⁺ Bᵀ times random signs. Only people with ties take part, so that nobody else changes a value."""
    degree = sparse.row_sizes(ties)
    tied = np.flatnonzero(degree)
    dimensions = int(np.clip(_SKETCH_CELLS // max(len(tied), 1), LEAST_DIMENSIONS, MOST_DIMENSIONS))
    found = np.zeros((len(degree), dimensions), np.float32)
    if not len(tied):
        return found
    ties, scale = ties[tied][:, tied], sp.diags_array(degree[tied] ** -0.5)
    normalised = (sp.eye_array(len(tied)) - scale @ ties @ scale).tocsr()
    edges, rng = sp.triu(ties, format="coo"), np.random.default_rng(0)
    for column in range(dimensions):
        signs = rng.choice([-1.0, 1.0], edges.nnz) / np.sqrt(dimensions)
        currents = np.bincount(edges.row, signs, len(tied)) - np.bincount(edges.col, signs, len(tied))
        found[tied, column] = scale @ cg(normalised, scale @ currents, rtol=1e-3, maxiter=1000)[0]
    return found
