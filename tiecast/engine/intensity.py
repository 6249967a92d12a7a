"""Interaction intensity (Tang 3.3.2): Σ min(i→j, j→i) / Σ max(i→j, j→i) over the kinds of interaction."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.engine.evidence import PRIVATE, Evidence
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Signal
from tiecast.engine.snapshot import Snapshot


class Intensity(Signal):
    """A factor of `Strength`, which offers its method."""

    name = "intensity"
    methods: ClassVar = {"intensity": "how evenly two people return each other's interactions"}

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        acts, shape = snapshot.interactions, (snapshot.size, snapshot.size)
        acts = acts[(acts.target >= 0) & (acts.source != acts.target)]
        sent = acts.groupby(["source", "target", "kind"], as_index=False)["count"].sum()
        both = sent.merge(sent.rename(columns={"source": "target", "target": "source", "count": "returned"}))
        least = sparse.matrix(both.source, both.target, np.minimum(both["count"], both.returned), shape)
        total = sparse.matrix(sent.source, sent.target, sent["count"], shape)
        most = sparse.at(total + total.T, sparse.row_of_entries(least), least.indices) - least.data
        self._values = sparse.refilled(least, sparse.ratio(least.data, most, 0))

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        acts = snapshot.interactions
        return bool(((acts.target >= 0) & (acts.source != acts.target)).any())

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        return block.best(self._values[block.people], count)

    def score(self, pairs: Pairs, method: str) -> Array:
        return missing_if_zero(sparse.at(self._values, pairs.source, pairs.target))

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        return [PRIVATE if mutual else None for mutual in self.score(pairs, method) > 0]
