"""Ranks by the source's weights, adapted to whatever later ties the network's own past holds."""

from dataclasses import dataclass

import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.panel import Panel, applicable
from tiecast.engine.rankers import Ranked, Ranker
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.tfrank import fitting, lessons, source
from tiecast.engine.tfrank.features import features

LEAST_QUERIES = 5
"""The fewest that Tang 5.6.3 adapts to."""
SOURCE_SHARE = 0.2
"""Adapting zeroes evidence that the few lessons do not need, and a newcomer may have no other."""


@dataclass(frozen=True, eq=False)
class TFRank:
    panel: Panel
    weights: Array
    """None is negative, so shared evidence never counts against a pair."""
    description: str

    def rank(self, block: Block, top: int, chosen: Pairs | None = None) -> Ranked:
        pairs, signals = self.panel.candidates(block, top, chosen), self.panel.signals
        values = features(self.panel, pairs, [signal.name for signal in signals])
        parts = (values * self.weights.reshape(len(signals), -1)).sum(axis=2)
        scores = parts.sum(axis=1)
        best = pairs.leading(scores, top, chosen)
        lifts = {(signal, signal.main_method): part for signal, part in zip(signals, parts[best].T, strict=True)}
        return Ranked(pairs[best], scores[best], lifts)


def adapted(whole: Snapshot, origin: source.Weights | None = None) -> Ranker:
    """`origin` takes the place of the shipped source ranker."""
    kinds = applicable(whole)
    names = [kind.name for kind in kinds]
    weights, queries = source.laid_out(origin or source.shipped(), names), lessons.queries(whole, names)
    description = "TFRank's source ranker alone, because there is too little history to adapt it to"
    if len(queries) >= LEAST_QUERIES:
        fitted = fitting.fit(queries, weights, signed=False)
        weights = SOURCE_SHARE * weights + (1 - SOURCE_SHARE) * fitted / (fitted.sum() or 1)
        ties = sum(np.count_nonzero(query.grades) for query in queries)
        description = f"TFRank's source ranker, adapted to {ties:,} examples of ties in this network"
    return TFRank(Panel(whole, kinds), weights, description)
