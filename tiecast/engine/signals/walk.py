"""A random walk of two to four steps that prefers recent ties in small teams.

A record weighs 0.5^age / (authors − 1), and each step keeps only its heaviest entries.
"""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine import clock
from tiecast.engine.connections import Connections
from tiecast.engine.embedding import embedded
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signal import Features, Signal
from tiecast.engine.snapshot import Snapshot

KEEP = 100
STEPS = 4


class Walk(Signal):
    name = "walk"
    methods: ClassVar = {"walk": "the chance that a short walk over recent ties ends at the other person"}
    candidates = 120

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        weights = snapshot.ties.weighted(clock.decay(snapshot.age, 1) / np.maximum(snapshot.events.team - 1, 1))
        self._strength = sparse.row_sums(weights)
        self._step = sparse.heaviest(sparse.shares(weights), KEEP)
        self._last = (
            sparse.heaviest(snapshot.toward_eligible(sparse.shares(weights)), KEEP) if snapshot.narrow else None
        )
        self._back = (self._step if self._last is None else self._step.maximum(self._last)).T.tocsr()
        self._connections = snapshot.shared(Connections)
        kinds = {"recent": weights, "ever": snapshot.ties.matrix}
        self._points = {name: embedded(snapshot.network, ties) for name, ties in kinds.items()}

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return len(snapshot.ties) > 0

    def _steps(self, block: Block) -> list[Matrix]:
        steps = [self._step[block.people]]
        while len(steps) < STEPS:
            steps.append(sparse.product(steps[-1], self._step, KEEP))
        return steps

    def _arrivals(self, block: Block) -> list[Matrix]:
        """After two steps, three and so on."""
        steps = block.shared(self._steps)
        return steps[1:] if self._last is None else [sparse.product(one, self._last, KEEP) for one in steps[:-1]]

    def _reach(self, block: Block) -> Matrix:
        second, *later = block.shared(self._arrivals)
        return sum(later, second)

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        return block.best(block.shared(self._reach), count)

    def score(self, pairs: Pairs, method: str) -> Array:
        return pairs.look_up(pairs.block.shared(self._reach))

    def quick_features(self, pairs: Pairs) -> Features:
        arrivals, reach = pairs.block.shared(self._arrivals), self.score(pairs, "walk")
        back = reach * sparse.ratio(self._strength[pairs.source], self._strength[pairs.target])
        found = {"walk": reach, "walk-back": back, "walk-both": np.sqrt(reach * back)}
        return found | {f"walk-{length}": pairs.look_up(one) for length, one in enumerate(arrivals, 2)}

    def features(self, pairs: Pairs) -> Features:
        found = {f"gap:embedding-{name}": pairs.cosines(points) for name, points in self._points.items()}
        return found | {"walk-relative": pairs.relative(self.score(pairs, "walk"))}

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        """Common ties, or else the people on the heaviest of the shortest paths."""
        found, steps = self._connections.in_common(pairs), pairs.block.shared(self._steps)
        for length in range(3, STEPS + 1):
            reached = sparse.at(pairs.block.shared(self._arrivals)[length - 2], pairs.row, pairs.target) > 0
            places = np.flatnonzero(reached & np.array([one is None for one in found], bool))
            path = [pairs.target[places]]
            for step in reversed(steps[: length - 1]):
                path.insert(0, sparse.best_columns(step[pairs.row[places]] * self._back[path[0]]))
            wording = "connected through {0} and {1}" if length == 3 else "connected through {0}, {1} and {2}"
            for place, people in zip(places.tolist(), np.transpose(path[:-1]).tolist(), strict=True):
                ends = (pairs.source[place], pairs.target[place])
                if len({*people, *ends}) == length + 1 and min(people) >= 0:
                    found[place] = Evidence(wording, tuple(people))
        return found
