"""The path indices of Tang 2.4.2 and 2.4.3, and rooted PageRank."""

from collections.abc import Callable, Sequence
from typing import ClassVar

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine import path_sums
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.routes import Routes, beyond, one_hot
from tiecast.engine.signal import Signal
from tiecast.engine.snapshot import Snapshot

NEAREST = 400


class Distance:
    """1 / the length of a shortest path."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._ties, self._routes = snapshot.ties.matrix, snapshot.shared(Routes)

    def likely(self, block: Block) -> Matrix:
        """Breadth first, until a person has enough. Only their last level can be incomplete, so all are exact."""
        front = found = self._ties[block.people]
        selves, length = one_hot(block.people, block.snapshot.size), 1
        enough = sparse.row_sizes(front) + NEAREST
        while front.nnz:
            front, length = sparse.heaviest(beyond(front @ self._ties, found + selves), NEAREST), length + 1
            found = found + sparse.pattern(front) / length
            front = sparse.scale_rows(sparse.pattern(front), sparse.row_sizes(found) < enough)
            front.eliminate_zeros()
        return found

    def score(self, pairs: Pairs) -> Array:
        scores = pairs.look_up(pairs.block.shared(self.likely))
        far = np.isnan(scores) & self._routes.joined(pairs)
        scores[far] = [1 / (len(path) + 1) for path in self._routes.between(pairs.source[far], pairs.target[far])]
        return scores


_INDICES: dict[str, Callable[[Snapshot], path_sums.PathSum | Distance]] = {
    "local-path": path_sums.LocalPath,
    "katz": path_sums.Katz,
    "shortest-distance": Distance,
    "rooted-pagerank": path_sums.RootedPageRank,
    "simrank": path_sums.SimRank,
}


class Paths(Signal):
    """An index is fitted when it is first asked for. Threads that race to do so make the same one."""

    name = "paths"
    methods: ClassVar = {
        "local-path": "the number of paths of two steps, and a hundredth of those of three",
        "katz": "the number of paths of any length, where longer ones count less",
        "shortest-distance": "how few steps lead to the other person",
        "rooted-pagerank": "how often a walk that keeps returning home visits the other person",
        "simrank": "how soon two walks, one from each person, meet",
    }
    in_ranker = False
    candidates = 20
    proposes_exactly = False

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._routes = snapshot.shared(Routes)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return len(snapshot.ties) > 0

    def _index(self, method: str) -> path_sums.PathSum | Distance:
        return self.snapshot.shared(_INDICES[method])

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        return block.best(block.shared(self._index(method).likely), count)

    def score(self, pairs: Pairs, method: str) -> Array:
        return np.where(self._routes.joined(pairs), self._index(method).score(pairs), np.float32(np.nan))

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        return self._routes.evidence(pairs)
