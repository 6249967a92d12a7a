"""Diffusion over items and tags (Tang 4.2.1): s(u,v) = Σ 1 / deg(i) over what both have, divided by deg(v)."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
import scipy.sparse as sp

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.evidence import PRIVATE, Evidence
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Signal
from tiecast.engine.signals.items import Items
from tiecast.engine.signals.tags import Tags
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.tagging import Tagging

ITEM_SHARE = 0.5
"""λ of equation 4.5, as the thesis found best on Last.fm."""
SEARCH_PEOPLE = 500
"""A search follows a tag or an item only to those who get most from it, so a crowd does not cost its square."""


def _received(held: Matrix) -> Matrix:
    """What each person gets from each of their tags or items."""
    return sparse.scale_columns(sparse.shares(held), sparse.ratio(1, np.bincount(held.indices), 0))


class Diffusion(Signal):
    name = "diffusion"
    methods: ClassVar = {"tag-diffusion": "tags and items in common, each counting less the more people have it"}
    in_ranker = False
    candidates = 20
    proposes_exactly = False

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._tagging = snapshot.shared(Tagging)
        items, tags = self._tagging.items, sparse.pattern(self._tagging.counts)
        self._gets = sp.hstack([ITEM_SHARE * _received(items), (1 - ITEM_SHARE) * _received(tags)], format="csr")
        self._has = sparse.pattern(self._gets)
        self._champions = sparse.heaviest(self._gets.T.tocsr(), SEARCH_PEOPLE)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return Tags.applies(snapshot) or Items.applies(snapshot)

    def nearest(self, block: Block) -> Matrix:
        """A lower bound of the score, for those who get most from each person."""
        return sparse.product(self._has[block.people], self._champions, SEARCH_PEOPLE)

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        return block.best(block.shared(self.nearest), count)

    def score(self, pairs: Pairs, method: str) -> Array:
        return missing_if_zero(pairs.dots(self._has, self._gets))

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        found = zip(self._tagging.in_common(pairs), self.score(pairs, method) > 0, strict=True)
        return [tags or (PRIVATE if near else None) for tags, near in found]
