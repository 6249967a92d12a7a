"""The three ways to rank: by the learned model, by the fixed blend, or by one signal."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
import scipy.special

from tiecast.core.sparse import Array
from tiecast.engine import model
from tiecast.engine.model import Model
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.panel import Panel
from tiecast.engine.signal import Signal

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

    def rank(self, block: Block, top: int) -> Ranked: ...


@dataclass(frozen=True)
class Learned:
    panel: Panel
    model: Model

    @property
    def description(self) -> str:
        return self.model.description

    def rank(self, block: Block, top: int) -> Ranked:
        pairs = self.panel.candidates(block, top)
        quick, count = self.panel.quick_features(pairs), max(model.SHORTLIST, top)
        pairs, features, base = model.shortlist(self.panel, self.model.sieve, pairs, quick, count)
        scores = self.model.ranker.predict(features, base)
        best, _ = pairs.ranking(scores, top)
        lifts = {signal.name: np.zeros(len(best)) for signal in self.panel.signals}
        for trees in (self.model.sieve, self.model.ranker):
            for name, moved in trees.contributions(model.subset(features, best), len(best)).items():
                if "/source:" not in name:  # what is true of all of a person's candidates lifts none of them
                    lifts[name.partition("/")[0]] += moved
        by_signal = {(signal, signal.main_method): lifts[signal.name] for signal in self.panel.signals}
        return Ranked(pairs[best], scipy.special.expit(scores[best]), by_signal)


@dataclass(frozen=True)
class Blend:
    """A weighted mean of the signals' scores, each as a share of the person's best."""

    panel: Panel
    description: str = "a fixed blend of the signals, because there is too little history to learn from"

    def rank(self, block: Block, top: int) -> Ranked:
        pairs, total = self.panel.candidates(block, top), sum(signal.blend for signal in self.panel.signals)
        parts = {
            (one, one.main_method): one.blend / total * np.nan_to_num(pairs.relative(one.score(pairs, one.main_method)))
            for one in self.panel.signals
        }
        scores = np.sum(list(parts.values()), axis=0)
        best, _ = pairs.ranking(scores, top)
        return Ranked(pairs[best], scores[best], {key: part[best] for key, part in parts.items()})


@dataclass(frozen=True)
class ByMethod:
    """Lists only pairs for which the method has evidence."""

    signal: Signal
    method: str

    @property
    def description(self) -> str:
        return f"the method {self.method}"

    def rank(self, block: Block, top: int) -> Ranked:
        more_barred = block.snapshot.crowds.nnz or block.snapshot.network.people.made.any()
        count = top + _SPARE if more_barred or not self.signal.proposes_exactly else top
        pairs = self.signal.propose(block, count, self.method).allowed()
        scores = self.signal.score(pairs, self.method)
        best, _ = pairs.ranking(scores, top)
        best = best[~np.isnan(scores[best])]
        return Ranked(pairs[best], scores[best], {(self.signal, self.method): np.ones(len(best))})
