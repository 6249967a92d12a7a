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
        self._circle = sparse.unit(_root(sparse.product(self._step, self._step, 40) + self._step))

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return len(snapshot.ties) > 0

    def _met(self, block: Block) -> Matrix:
        return sparse.product(self._step[block.people], self._step, 2 * KEEP)

    def _reach(self, block: Block) -> Matrix:
        return (
            sparse.product(self._step[block.people], self._last, 2 * KEEP)
            if self.snapshot.narrow
            else block.once(self._met)
        )

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        return block.best(block.once(self._reach), count)

    def score(self, pairs: Pairs, method: str) -> Array:
        return pairs.look_up(pairs.block.once(self._reach))

    def quick_features(self, pairs: Pairs) -> Features:
        return {"teams": self.score(pairs, "teams")}

    def features(self, pairs: Pairs) -> Features:
        joint, share, share_of = self._joint, self._share, self._share_of
        found = {
            "fast": pairs.dots(joint["fast"], share_of["fast"]),
            "slow": pairs.dots(joint["slow"], share_of["slow"]),
            "slow-then-fast": pairs.dots(share["slow"], share_of["fast"]),
            "fast-then-slow": pairs.dots(share["fast"], share_of["slow"]),
            "both-close": pairs.dots(share["usual"], share["usual"]),
            "both-lately": pairs.dots(joint["fast"], joint["fast"]),
            "cosine": pairs.dots(self._unit, self._unit),
            "circles": pairs.dots(self._circle, self._circle),
            "three-steps": sparse.dots(pairs.block.once(self._met), pairs.row, share["usual"], pairs.target),
        }
        found |= {f"{name}-relative": pairs.relative(found[name]) for name in ("fast", "both-close")}
        return {name: missing_if_zero(values) for name, values in found.items()}

    def second_features(self, pairs: Pairs, first: Matrix) -> Features:
        """Someone is likelier if their partners are."""
        return {
            "partners-likely": missing_if_zero(sparse.dots(first, pairs.row, self._share["usual"], pairs.target)),
            "brought-along": missing_if_zero(sparse.dots(first, pairs.row, self._share_of["usual"], pairs.target)),
        }

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        return self._connections.in_common(pairs)


def _root(of: Matrix) -> Matrix:
    return sparse.refilled(of, np.sqrt(of.data))
