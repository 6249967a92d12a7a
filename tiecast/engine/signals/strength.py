"""Relationship strength, URSMF (Tang 3.3): α · profile cosine + β · Jaccard + λ · interaction intensity."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine.evidence import Evidence
from tiecast.engine.intensity import Intensity
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Signal
from tiecast.engine.signals.neighbours import Neighbours
from tiecast.engine.signals.profile import Profile
from tiecast.engine.signals.text import Text
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.splits import Split, splits

DEFAULTS = {"profile": 0.32, "jaccard": 0.37, "intensity": 0.31}
"""The weights that the thesis found on SCHOLAT."""
SAMPLE = 1000
TOP = 10
LEAST_HITS = 30
"""With fewer later ties than this in the factors' lists, the shares of their F-scores are mostly chance."""


def profiles(snapshot: Snapshot) -> type[Profile] | type[Text]:
    """The signal that gives the profile cosine. Where nobody has a profile, what people wrote stands in."""
    return Profile if Profile.applies(snapshot) else Text


def factors(snapshot: Snapshot) -> dict[str, tuple[type[Signal], str]]:
    """The signal and the method of each factor that the data holds."""
    alike = profiles(snapshot)
    every: dict[str, tuple[type[Signal], str]] = {
        "profile": (alike, alike.name),
        "jaccard": (Neighbours, "jaccard"),
        "intensity": (Intensity, "intensity"),
    }
    return {name: (kind, method) for name, (kind, method) in every.items() if kind.applies(snapshot)}


def f_score(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision else 0.0


def fitted_weights(snapshot: Snapshot, latest: Split | None = None) -> dict[str, float]:
    """Each factor's share of the F-scores that the factors reach alone (3.3.3), or else of the defaults."""
    worth = _f_scores(snapshot, latest) or {name: DEFAULTS[name] for name in factors(snapshot)}
    return {name: value / sum(worth.values()) for name, value in worth.items()}


def _f_scores(snapshot: Snapshot, latest: Split | None) -> dict[str, float] | None:
    """On the latest split of the snapshot's own past. None where that tells too little."""
    from tiecast.engine import measures, rankers  # they import every signal

    if len(wanted := factors(snapshot)) < 2 or len(snapshot.ties) < LEAST_HITS:
        return None
    split = latest or next(splits(snapshot, 1))
    if split.new.nnz < LEAST_HITS or factors(split.snapshot) != wanted:
        return None
    alone = {
        name: measures.accuracy(rankers.ByMethod(split.snapshot.shared(kind), method), split, TOP, SAMPLE)
        for name, (kind, method) in wanted.items()
    }
    if round(sum(one.precision.sum() for one in alone.values()) * TOP) < LEAST_HITS:
        return None
    return {name: f_score(float(one.precision.mean()), float(one.recall.mean())) for name, one in alone.items()}


class Strength(Signal):
    name = "strength"
    methods: ClassVar = {
        "ursmf": "relationship strength: alike profiles, ties in common and mutual interactions, with fitted weights",
        **Intensity.methods,
    }
    in_ranker = False
    candidates = 0  # other signals already propose by each of its factors
    proposes_exactly = False

    def __init__(self, snapshot: Snapshot, weights: dict[str, float] | None = None) -> None:
        super().__init__(snapshot)
        self.weights = weights or fitted_weights(snapshot)
        self._intensity = snapshot.shared(Intensity)
        self._factors = [
            (snapshot.shared(kind), method, self.weights[name])
            for name, (kind, method) in factors(snapshot).items()
            if self.weights[name]
        ]

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return bool(factors(snapshot))

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        if method == "intensity":
            return self._intensity.propose(block, count, method)
        quotas = [len(range(turn, count, len(self._factors))) for turn in range(len(self._factors))]
        asked = zip(self._factors, quotas, strict=True)
        return block.union(signal.propose(block, quota, by) for (signal, by, _), quota in asked if quota)

    def score(self, pairs: Pairs, method: str) -> Array:
        if method == "intensity":
            return self._intensity.score(pairs, method)
        return missing_if_zero(self._parts(pairs).sum(axis=0))

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        """That of the factor which adds most."""
        if method == "intensity":
            return self._intensity.evidence(pairs, method)
        found: list[Evidence | None] = [None] * len(pairs)
        parts = self._parts(pairs)
        for (signal, by, _), part in zip(self._factors, parts, strict=True):
            if len(places := np.flatnonzero((part > 0) & (part == parts.max(axis=0)))):
                for place, one in zip(places.tolist(), signal.evidence(pairs[places], by), strict=True):
                    found[place] = found[place] or one
        return found

    def _parts(self, pairs: Pairs) -> Array:
        """A row of weighted values for each factor."""
        parts, ties = np.zeros((len(self._factors), len(pairs)), np.float32), self.snapshot.ties.matrix
        for part, (signal, by, weight) in zip(parts, self._factors, strict=True):
            # Asking the database is dear, and needless for two people without a tie in common.
            asked = np.flatnonzero(pairs.dots(ties, ties)) if by == "jaccard" else np.arange(len(pairs))
            part[asked] = weight * np.nan_to_num(signal.score(pairs[asked], by))
        return parts
