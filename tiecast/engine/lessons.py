"""Candidates with their features and labels, and the loss that every learner here lowers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.engine.pairs import Pairs
from tiecast.engine.signal import Features, subset
from tiecast.engine.splits import Split


@dataclass(frozen=True)
class Lessons:
    """Each person's candidates lie together, and hold at least one later tie."""

    features: Features
    gains: Array
    """Above 0 for a later tie. Someone with many new ties counts little more than someone with one."""
    sizes: Array

    @classmethod
    def of(cls, split: Split, pairs: Pairs, features: Features) -> Self:
        labels = sparse.at(split.new, pairs.source, pairs.target)
        found = np.bincount(pairs.row, labels, len(pairs.block)) > 0
        places = np.flatnonzero(found[pairs.row])
        gains = labels[places] / np.sqrt(sparse.row_sizes(split.new)[pairs.source[places]])
        return cls(subset(features, places), gains, pairs[places].sizes[found])

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """It empties the parts as it goes, to save memory."""
        features = {
            name: np.concatenate([one.features.pop(name, np.full(len(one.gains), np.nan, np.float32)) for one in parts])
            for name in sorted({name for one in parts for name in one.features})
        }
        return cls(features, np.concatenate([one.gains for one in parts]), np.concatenate([one.sizes for one in parts]))

    @cached_property
    def _starts(self) -> Array:
        return np.asarray(np.cumsum(self.sizes) - self.sizes)

    def loss(self, scores: Array) -> tuple[float, Array, Array]:
        """The cross-entropy of a softmax over each person's candidates, with its slope and curvature by each score."""
        scores = scores.astype(float) - np.repeat(np.maximum.reduceat(scores, self._starts), self.sizes)
        totals, gains = (np.add.reduceat(values, self._starts) for values in (np.exp(scores), self.gains))
        chance = np.exp(scores) / np.repeat(totals, self.sizes)
        expected = chance * np.repeat(gains, self.sizes)
        return float(gains @ np.log(totals) - self.gains @ scores), expected - self.gains, expected * (1 - chance)
