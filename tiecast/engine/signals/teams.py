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
        self._share: dict[str, Matrix] = {}
        self._share_of: dict[str, Matrix] = {}
        for pace, half_life in PACES.items():
            weights = clock.decay(snapshot.age, half_life * snapshot.tempo)
            joint = snapshot.ties.weighted(weights / np.maximum(snapshot.events.team - 1, 1) ** 0.25)
            whole = sparse.ratio(1, snapshot.totals(weights) + 0.2, 0)
            self._joint[pace] = joint
            self._share[pace], self._share_of[pace] = (
                sparse.scale_rows(joint, whole),
                sparse.scale_columns(joint, whole),
            )
        self._unit = sparse.unit(self._joint["usual"])
        self._step = sparse.heaviest(self._share["usual"], KEEP)
        self._last = snapshot.toward_eligible(self._step)
        self._closest = sparse.heaviest(self._share["usual"], CLOSEST)
        self._closest_of = sparse.heaviest(self._share_of["usual"], CLOSEST)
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
        joint, share, share_of = self._joint, self._share, self._share_of
        pair, ours, theirs = self.snapshot.ties.in_common(pairs.source, pairs.target)
        sides = {
            "fast": (joint["fast"], share_of["fast"]),
            "slow": (joint["slow"], share_of["slow"]),
            "slow-then-fast": (share["slow"], share_of["fast"]),
            "fast-then-slow": (share["fast"], share_of["slow"]),
            "both-close": (share["usual"], share["usual"]),
            "both-lately": (joint["fast"], joint["fast"]),
            "cosine": (self._unit, self._unit),
        }
        found = {
            name: np.bincount(pair, left.data[ours] * right.data[theirs], len(pairs)).astype(np.float32)
            for name, (left, right) in sides.items()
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
