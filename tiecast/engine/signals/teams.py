"""New ties come a paper at a time: a person works with a partner again, and meets that partner's current team."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine import clock
from tiecast.engine.connections import Connections
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Features, Signal
from tiecast.engine.snapshot import Snapshot

KEEP = 100
CLOSEST = 30
PACES = {"fast": 0.4, "usual": 1.2, "slow": 5.0}
"""Half-lives, in units of the network's `tempo`."""


class Teams(Signal):
    name = "teams"
    methods: ClassVar = {
        "teams": "recent work with partners, times the share of their work that is with the other person"
    }
    candidates = 30

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._connections = snapshot.shared(Connections)
        self._joint: dict[str, Matrix] = {}
        self._per_work: dict[str, Array] = {}
        for pace, half_life in PACES.items():
            weights = clock.decay(snapshot.age, half_life * snapshot.tempo)
            self._joint[pace] = snapshot.ties.weighted(weights / np.maximum(snapshot.events.team - 1, 1) ** 0.25)
            self._per_work[pace] = sparse.ratio(1, snapshot.totals(weights) + 0.2, 0)
        usual, per_work = self._joint["usual"], self._per_work["usual"]
        self._per_length = sparse.ratio(1, sparse.lengths(usual), 0)
        self._step = sparse.heaviest(sparse.scale_rows(usual, per_work), KEEP)
        self._last = snapshot.toward_eligible(self._step)
        self._closest = sparse.heaviest(sparse.scale_rows(usual, per_work), CLOSEST)
        self._closest_of = sparse.heaviest(sparse.scale_columns(usual, per_work), CLOSEST)
        self._circle = sparse.unit(_root(sparse.product(self._closest, self._closest, CLOSEST) + self._closest))

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return len(snapshot.ties) > 0

    def _met(self, block: Block) -> Matrix:
        return sparse.product(self._step[block.people], self._step, 2 * KEEP)

    def _reach(self, block: Block) -> Matrix:
        return (
            sparse.product(self._step[block.people], self._last, 2 * KEEP)
            if self.snapshot.narrow
            else block.shared(self._met)
        )

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        return block.best(block.shared(self._reach), count)

    def score(self, pairs: Pairs, method: str) -> Array:
        return pairs.look_up(pairs.block.shared(self._reach))

    def quick_features(self, pairs: Pairs) -> Features:
        return {"teams": self.score(pairs, "teams")}

    def features(self, pairs: Pairs) -> Features:
        ties, per_work, source, target = self.snapshot.ties, self._per_work, pairs.source, pairs.target
        pair, *entries = ties.in_common(source, target)
        ours, theirs = ({pace: joint.data[end] for pace, joint in self._joint.items()} for end in entries)
        between = ties.matrix.indices[entries[0]]
        share = {pace: theirs[pace] * per_work[pace][between] for pace in ("fast", "slow")}

        def total(one: Array, other: Array) -> Array:
            return np.bincount(pair, one * other, len(pairs)).astype(np.float32)

        usual = total(ours["usual"], theirs["usual"])
        found = {
            "fast": total(ours["fast"], share["fast"]),
            "slow": total(ours["slow"], share["slow"]),
            "slow-then-fast": total(ours["slow"], share["fast"]) * per_work["slow"][source],
            "fast-then-slow": total(ours["fast"], share["slow"]) * per_work["fast"][source],
            "both-close": usual * per_work["usual"][source] * per_work["usual"][target],
            "both-lately": total(ours["fast"], theirs["fast"]),
            "cosine": usual * self._per_length[source] * self._per_length[target],
        }
        found["circles"] = pairs.dots(self._circle, self._circle)
        found["three-steps"] = sparse.dots(pairs.block.shared(self._met), pairs.row, self._closest, pairs.target)
        found |= {f"{name}-relative": pairs.relative(found[name]) for name in ("fast", "both-close")}
        return {name: missing_if_zero(values) for name, values in found.items()}

    def second_features(self, pairs: Pairs, first: Matrix) -> Features:
        """Someone is likelier if their partners are."""
        return {
            "partners-likely": missing_if_zero(sparse.dots(first, pairs.row, self._closest, pairs.target)),
            "brought-along": missing_if_zero(sparse.dots(first, pairs.row, self._closest_of, pairs.target)),
        }

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        return self._connections.in_common(pairs)


def _root(of: Matrix) -> Matrix:
    return sparse.refilled(of, np.sqrt(of.data))
