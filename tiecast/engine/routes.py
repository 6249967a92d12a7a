"""Shortest paths between any two people: the evidence of the path indices."""

from functools import cache

import numpy as np
from scipy.sparse.csgraph import connected_components

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.connections import Connections
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Pairs
from tiecast.engine.snapshot import Snapshot

_PAIRS_AT_ONCE = 1000
_MOST_NAMED = 4


class Routes:
    def __init__(self, snapshot: Snapshot) -> None:
        self._ties, self._degree = snapshot.ties.matrix, snapshot.ties.degree.astype(np.float32)
        self._connections = snapshot.shared(Connections)
        self.component: Array = connected_components(self._ties, directed=False)[1]

    def joined(self, pairs: Pairs) -> Array:
        """Which pairs are two people with a path between them."""
        return np.asarray(
            (self.component[pairs.source] == self.component[pairs.target]) & (pairs.source != pairs.target)
        )

    def between(self, source: Array, target: Array) -> list[list[int]]:
        """The people inside one shortest path, in order, for pairs that are `joined`."""
        parts = (slice(start, start + _PAIRS_AT_ONCE) for start in range(0, len(source), _PAIRS_AT_ONCE))
        return [path for part in parts for path in self._search(source[part], target[part])]

    def evidence(self, pairs: Pairs) -> list[Evidence | None]:
        found = self._connections.in_common(pairs)
        places = np.flatnonzero(self.joined(pairs) & np.array([one is None for one in found], bool))
        for place, path in zip(places.tolist(), self.between(pairs.source[places], pairs.target[places]), strict=True):
            named = path if len(path) <= _MOST_NAMED else [path[0], path[-1]]
            found[place] = Evidence(_wording(len(path)), tuple(named), len(path))
        return found

    def _search(self, source: Array, target: Array) -> list[list[int]]:
        """Breadth first from both ends, always on the side that has fewer ties to follow.

        Each side is a matrix of levels with a row for each pair: 1 at the end itself, 2 at its ties, and so on.
        """
        paths: list[list[int]] = [[] for _ in source]
        waiting = np.arange(len(source))
        levels = [one_hot(ends, self._ties.shape[0]) for ends in (source, target)]
        fronts = list(levels)
        while len(waiting):
            first = fronts[0] @ self._degree <= fronts[1] @ self._degree
            for side, moves in enumerate((first, ~first)):
                moving = _rows(fronts[side], moves)
                fresh = beyond(moving @ self._ties, levels[side])
                level = np.maximum.reduceat(levels[side].data, levels[side].indptr[:-1]) + 1
                levels[side] = levels[side] + sparse.scale_rows(sparse.pattern(fresh), level)
                fronts[side] = _rows(fronts[side], ~moves) + sparse.pattern(fresh)
            meeting = sparse.best_columns(fronts[0] * fronts[1])
            met, rest = np.flatnonzero(meeting >= 0), np.flatnonzero(meeting < 0)
            back, forth = (self._descend(side, met, meeting[met]) for side in levels)
            for place, one, other in zip(waiting[met].tolist(), back, forth, strict=True):
                paths[place] = (one[::-1] + other[1:])[1:-1]
            waiting, levels, fronts = waiting[rest], [one[rest] for one in levels], [one[rest] for one in fronts]
        return paths

    def _descend(self, levels: Matrix, rows: Array, start: Array) -> list[list[int]]:
        """From each start down to level 1."""
        nearness = sparse.refilled(levels, 1 / levels.data)[rows]
        lengths = sparse.at(levels, rows, start).astype(int)
        steps = [start]
        for _ in range(1, lengths.max(initial=0)):
            steps.append(sparse.best_columns(self._ties[steps[-1]] * nearness))
        return [path[:length] for path, length in zip(np.transpose(steps).tolist(), lengths.tolist(), strict=True)]


def one_hot(people: Array, size: int) -> Matrix:
    return sparse.matrix(np.arange(len(people)), people, 1, (len(people), size))


def beyond(reached: Matrix, known: Matrix) -> Matrix:
    """The entries of `reached` at which `known` has none."""
    return reached - reached * sparse.pattern(known)


def _rows(of: Matrix, kept: Array) -> Matrix:
    return sparse.matrix(np.flatnonzero(kept), np.flatnonzero(kept), 1, (len(kept),) * 2) @ of


@cache
def _wording(inside: int) -> str:
    if inside > _MOST_NAMED:
        return "connected through a chain of {count} people, from {0} to {1}"
    if not inside:
        return "directly connected"
    return f"connected through {', '.join(f'{{{place}}}' for place in range(inside - 1))} and {{{inside - 1}}}"
