"""Indices that sum over the walks between two people, with every tie weighing 1 (Tang 2.4.2, 2.4.3)."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
import scipy.sparse as sp

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.routes import one_hot
from tiecast.engine.snapshot import Snapshot

KEEP = 200
"""A step keeps its heaviest entries."""
LOCAL_PATH_ALPHA = 0.01
KATZ_SHARE = 0.5
"""β as a share of the largest for which the series converges."""
KATZ_STEPS = 8
DAMPING = 0.85
PAGERANK_STEPS = 10
SIMRANK_DECAY = 0.6
SIMRANK_STEPS = 4

_ROWS_AT_ONCE = 2000
_BARRED = -1e30


class PathSum(ABC):
    """The index is `near(x) · arrival[y]`. Only `near` is ever cut short: the last step is exact for any pair."""

    def __init__(self, snapshot: Snapshot, arrival: Matrix) -> None:
        self._ties, self._arrival = snapshot.ties.matrix, arrival
        self._onward = sp.vstack([arrival.T.tocsr(), self._ties], format="csr")

    @abstractmethod
    def near(self, block: Block) -> Matrix: ...

    def likely(self, block: Block) -> Matrix:
        """A lower bound of the index, for the best of those who are not ties, which would crowd out a hub's list."""
        barred = one_hot(block.people, block.snapshot.size) * _BARRED
        left = sp.hstack([sparse.heaviest(block.shared(self.near), KEEP), barred], format="csr")
        return sparse.product(left, self._onward, 2 * KEEP)

    def score(self, pairs: Pairs) -> Array:
        return missing_if_zero(sparse.dots(pairs.block.shared(self.near), pairs.row, self._arrival, pairs.target))


class LocalPath(PathSum):
    """A² + α A³."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot, snapshot.ties.matrix)

    def near(self, block: Block) -> Matrix:
        first = self._ties[block.people]
        return first + LOCAL_PATH_ALPHA * (first @ self._ties)


class Katz(PathSum):
    """Σ βˡ Aˡ."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.beta = KATZ_SHARE / _spectral_radius(snapshot.ties.matrix)
        super().__init__(snapshot, snapshot.ties.matrix * self.beta)

    def near(self, block: Block) -> Matrix:
        return _series(block.people, self._arrival, [1.0] * KATZ_STEPS)


class RootedPageRank(PathSum):
    """(1 − d) Σ dˡ Pˡ. The last two steps stand in for all later ones: two, because a walk may alternate."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._step = sparse.shares(snapshot.ties.matrix)
        super().__init__(snapshot, self._step.T.tocsr())

    def near(self, block: Block) -> Matrix:
        weights = (1 - DAMPING) * DAMPING ** np.arange(1, PAGERANK_STEPS + 1)
        weights[-2:] /= 1 - DAMPING**2
        return _series(block.people, self._step, weights.tolist())


class SimRank(PathSum):
    """The linear form Σ γˡ Pˡ D (Pˡ)ᵀ, where the diagonal D gives everyone a similarity of 1 to themselves."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot, sparse.shares(snapshot.ties.matrix))
        self._back = self._arrival.T.tocsr()
        self._diagonal = np.ones(snapshot.size, np.float32)
        meetings = sp.vstack([self._meetings(people) for people in chunks(snapshot.size)], format="csr")
        for _ in range(30):
            self._diagonal /= self._diagonal + meetings @ self._diagonal

    def _walks(self, people: Array, keep: int) -> Iterator[tuple[float, Matrix]]:
        steps = islice(_steps(people, self._arrival, keep), 1, SIMRANK_STEPS + 1)
        return ((SIMRANK_DECAY**length, step) for length, step in enumerate(steps, 1))

    def _meetings(self, people: Array) -> Matrix:
        """Where two walks from one person meet. Squares fall off fast, so fewer entries do."""
        first, *later = (weight * step.power(2) for weight, step in self._walks(people, KEEP // 4))
        return sparse.heaviest(sum(later, first), KEEP // 4)

    def near(self, block: Block) -> Matrix:
        walks = self._walks(block.people, KEEP)
        *earlier, total = (sparse.scale_columns(step, weight * self._diagonal) for weight, step in walks)
        for step in reversed(earlier):
            total = step + sparse.product(total, self._back, KEEP)
        return total


def chunks(size: int) -> list[Array]:
    """Everyone's numbers, a few at a time."""
    return np.array_split(np.arange(size), size // _ROWS_AT_ONCE + 1)


def _steps(people: Array, step: Matrix, keep: int) -> Iterator[Matrix]:
    """After no step, one step, and so on. The first is whole, because all of a person's ties weigh alike."""
    yield one_hot(people, step.shape[0])
    reached = step[people]
    while True:
        yield reached
        reached = sparse.product(reached, step, keep)


def _series(people: Array, step: Matrix, weights: Sequence[float]) -> Matrix:
    terms = (weight * reached for weight, reached in zip(weights, _steps(people, step, KEEP), strict=False))
    return sum(terms, next(terms))


def _spectral_radius(ties: Matrix) -> float:
    """By power iteration; 1 without ties."""
    vector, radius = np.ones(ties.shape[0]), 1.0
    for _ in range(50 if ties.nnz else 0):
        vector = ties @ (vector / radius)
        radius = float(np.linalg.norm(vector))
    return radius
