"""What a ranker is, and two of them: the learned model, and one signal."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine import calibration, model
from tiecast.engine.model import Model
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.panel import Panel
from tiecast.engine.signal import Features, Signal, subset

_SPARE = 200


@dataclass(frozen=True)
class Ranked:
    """Each person's best pairs, best first. `lifts` says how much each signal, by one of its methods, raised each."""

    pairs: Pairs
    scores: Array
    lifts: dict[tuple[Signal, str], Array]


class Ranker(Protocol):
    @property
    def description(self) -> str: ...

    def rank(self, block: Block, top: int, chosen: Pairs | None = None) -> Ranked:
        """The best `top` for each person, or else of the `chosen` pairs, which may be any."""


@dataclass(frozen=True)
class Learned:
    panel: Panel
    model: Model

    @property
    def description(self) -> str:
        return self.model.description

    def shortlist(self, candidates: Pairs, top: int, chosen: Pairs | None = None) -> tuple[Pairs, Features]:
        quick = self.panel.quick_features(candidates)
        return model.shortlist(self.panel, self.model.sieve, candidates, quick, top, chosen)

    def rank(self, block: Block, top: int, chosen: Pairs | None = None) -> Ranked:
        pairs, features = self.shortlist(self.panel.candidates(block, top, chosen), top, chosen)
        scores = self.model.scorer.predict(features, len(pairs))
        best = pairs.leading(scores, top, chosen)
        lifts = {signal.name: np.zeros(len(best)) for signal in self.panel.signals}
        for name, moved in self.model.scorer.contributions(subset(features, best), len(best)):
            if (signal := name.partition("/")[0]) in lifts:
                lifts[signal] += moved
        chances = self.model.calibration.chances(calibration.inputs(pairs, features, scores)[best])
        chances = _two_digits(chances)
        return Ranked(pairs[best], chances, {(one, one.main_method): lifts[one.name] for one in self.panel.signals})


@dataclass(frozen=True)
class ByMethod:
    """Lists only pairs for which the method has evidence."""

    signal: Signal
    method: str

    @property
    def description(self) -> str:
        return f"the method {self.method}"

    def rank(self, block: Block, top: int, chosen: Pairs | None = None) -> Ranked:
        snapshot, limits = block.snapshot, block.snapshot.limits
        more_barred = snapshot.crowds.nnz or snapshot.network.people.made.any() or (limits and limits.bar_any)
        count = top + _SPARE if more_barred or not self.signal.proposes_exactly else top
        pairs = self.signal.propose(block, count, self.method).allowed() if chosen is None else chosen
        if chosen is None and limits and "only" in (limits.rules.same_department, limits.rules.same_institution):
            pairs = block.union([pairs, block.foremost(np.argsort(-snapshot.ties.degree, kind="stable"), _SPARE)])
        scores = self.signal.score(pairs, self.method)
        best = pairs.ranking(scores, top)
        best = best[~np.isnan(scores[best])]
        return Ranked(pairs[best], scores[best], {(self.signal, self.method): np.ones(len(best))})


def _two_digits(chances: Array) -> Array:
    """More would say nothing, and every small load would change every edge."""
    unit = 10.0 ** (np.floor(np.log10(chances.clip(1e-30))) - 1)
    return np.asarray(np.round(chances / unit) * unit)
