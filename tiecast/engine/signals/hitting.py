"""Hitting, commute and cosine time (Tang 2.4.3), within each connected part of the network.

The two times score their reciprocals, so that larger is likelier.
"""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.engine.evidence import Evidence
from tiecast.engine.green import Green
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.routes import Routes
from tiecast.engine.signal import Signal
from tiecast.engine.snapshot import Snapshot

NEAR = 150
CENTRAL = 60
"""A walk from anywhere soon hits the most central people, so they are tried for everyone in their component."""


class Hitting(Signal):
    name = "hitting"
    methods: ClassVar = {
        "cosine-time": "the cosine of two people in the space where distance is commute time",
        "hitting-time": "how few steps a random walk needs to reach the other person",
        "commute-time": "how few steps a random walk needs to reach the other person and return",
    }
    in_ranker = False
    candidates = 10
    proposes_exactly = False

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._routes, self._green = snapshot.shared(Routes), snapshot.shared(Green)
        ease, everyone = sparse.ratio(1, self._green.diagonal, 0), np.arange(snapshot.size)
        by_component = sparse.matrix(self._routes.component, everyone, ease, (snapshot.size, snapshot.size))
        self._central = sparse.heaviest(by_component, CENTRAL)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return len(snapshot.ties) > 0

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        near = block.best(block.shared(self._green.local.likely), max(NEAR, count - CENTRAL))
        tried = block.union([near, block.best(self._central[self._routes.component[block.people]], CENTRAL)])
        if tried.sizes.max(initial=0) <= count:
            return tried
        return tried[np.sort(tried.ranking(self.score(tried, method), count))]

    def score(self, pairs: Pairs, method: str) -> Array:
        green, source, target = self._green, pairs.source, pairs.target
        both, ours, theirs = green.between(pairs), green.diagonal[source], green.diagonal[target]
        there, back = (np.maximum(green.volume[source] * (end - both), 1) for end in (theirs, ours))
        lengths = np.sqrt(np.maximum((ours - 2 * green.offset[source]) * (theirs - 2 * green.offset[target]), 0))
        cosine = sparse.ratio(both - green.offset[source] - green.offset[target], lengths)
        found = {"cosine-time": cosine, "hitting-time": 1 / there, "commute-time": 1 / (there + back)}
        return np.where(self._routes.joined(pairs), found[method], np.nan).astype(np.float32)

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        return self._routes.evidence(pairs)
