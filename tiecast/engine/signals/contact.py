"""Interactions between people: directly, or through a third person. Recent ones count more."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine import clock
from tiecast.engine.evidence import PRIVATE, Evidence
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Features, Signal
from tiecast.engine.snapshot import Snapshot

KEEP = 100


class Contact(Signal):
    name = "contact"
    methods: ClassVar = {"contact": "interactions between two people, or of both with a third"}
    candidates = 30
    about_pair = False
    from_interactions = True

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        acts = snapshot.interactions.query("target >= 0 and source != target")
        weights = acts["count"].to_numpy() * clock.decay(acts.age.to_numpy(), 0.5)
        self._sent = sparse.matrix(acts.source, acts.target, weights, (snapshot.size,) * 2)
        either = self._sent + self._sent.T
        self._total = sparse.row_sums(either)
        self._step = sparse.heaviest(sparse.shares(sparse.refilled(either, np.log1p(either.data))), KEEP)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return bool((snapshot.interactions.target >= 0).any())

    def _reach(self, block: Block) -> Matrix:
        first = self._step[block.people]
        return first + sparse.product(first, self._step, KEEP)

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        return block.best(block.shared(self._reach), count)

    def score(self, pairs: Pairs, method: str) -> Array:
        return pairs.look_up(pairs.block.shared(self._reach))

    def quick_features(self, pairs: Pairs) -> Features:
        return {
            "contact": self.score(pairs, "contact"),
            "contact-sent": missing_if_zero(sparse.at(self._sent, pairs.source, pairs.target)),
            "contact-received": missing_if_zero(sparse.at(self._sent, pairs.target, pairs.source)),
            "source:contacts": self._total[pairs.source],
            "target:contacts": self._total[pairs.target],
        }

    def features(self, pairs: Pairs) -> Features:
        return {}

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        return [PRIVATE if near else None for near in self.score(pairs, method) > 0]
