"""Learns a model from features as of earlier moments, with the ties that followed as labels."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.core.text import counted
from tiecast.engine import calibration, model, splits
from tiecast.engine.blocks import THREADS, over_blocks
from tiecast.engine.calibration import Calibration
from tiecast.engine.lessons import Lessons
from tiecast.engine.linear import Linear
from tiecast.engine.model import Model, Scorer
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.panel import Panel, applicable
from tiecast.engine.signal import Features
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.splits import Split
from tiecast.engine.trees import Trees

SPLITS = 6
PEOPLE_IN_ALL = 13_000
PEOPLE_FOR_SIEVE = 4_000
LEAST_FOUND = 300
"""The fewest later ties among the candidates from which a model is learned."""
CALIBRATED_PEOPLE = 1_500
"""Of those who took a new partner, and again of those who did not."""
CALIBRATED_RANKS = 10


@dataclass(frozen=True)
class _Proposed:
    panel: Panel
    split: Split
    pairs: Pairs
    quick: Features


def learn(whole: Snapshot) -> Model | None:
    """None where there is too little to learn from."""
    sieve, waiting, lessons, people, used = None, list[_Proposed](), list[Lessons](), 0, 0
    latest = None
    for split in splits.splits(whole, SPLITS):
        if len(chosen := split.sample(PEOPLE_IN_ALL - people)):
            panel = Panel(split.snapshot, applicable(whole))
            waiting += over_blocks("Learning", split.snapshot, chosen, partial(_proposed, panel, split))
            people, used, latest = people + len(chosen), used + 1, latest or (panel, split)
        if people >= PEOPLE_FOR_SIEVE and (sieve := sieve or _sieve(waiting)):
            lessons += _shortlisted(sieve, waiting)
        if people > PEOPLE_IN_ALL - 100:
            break
    if not (latest and (sieve := sieve or _sieve(waiting))):
        return None
    scorer = _scorer(Lessons.joined([*lessons, *_shortlisted(sieve, waiting)]))
    signals, calibrated = [kind.name for kind in applicable(whole)], _calibration(*latest, sieve, scorer)
    return Model(model.EDITION, signals, len(whole.ties), _described(whole, used), sieve, scorer, calibrated)


def _proposed(panel: Panel, split: Split, block: Block) -> _Proposed:
    pairs = panel.candidates(block)
    return _Proposed(panel, split, pairs, panel.quick_features(pairs))


def _sieve(proposed: list[_Proposed]) -> Linear | None:
    parts: list[Lessons] = []
    for one in proposed:
        if sum(len(part.sizes) for part in parts) < PEOPLE_FOR_SIEVE / 2:
            parts.append(Lessons.of(one.split, one.pairs, one.quick))
    if sum(int(np.count_nonzero(part.gains)) for part in parts) < LEAST_FOUND:
        return None
    return Linear.fit(Lessons.joined(parts))


def _shortlisted(sieve: Linear, waiting: list[_Proposed]) -> list[Lessons]:
    """It empties `waiting`."""

    def lessons(one: _Proposed) -> Lessons:
        return Lessons.of(one.split, *model.shortlist(one.panel, sieve, one.pairs, one.quick, model.SHORTLIST))

    with ThreadPoolExecutor(THREADS) as pool:
        found = list(pool.map(lessons, waiting))
    waiting.clear()
    return found


def _scorer(lessons: Lessons) -> Scorer:
    linear, people = Linear.fit(lessons), len(lessons.sizes)
    base = linear.predict(lessons.features, len(lessons.gains))
    return Scorer(linear, Trees.fit(lessons, base, rounds=min(people // 50 + 1, 20), depth=3 if people < 5_000 else 4))


def _calibration(panel: Panel, split: Split, sieve: Linear, scorer: Scorer) -> Calibration:
    """On the best suggestions for a sample of everyone, weighted back to the whole."""
    took = sparse.row_sizes(split.new) > 0
    weights = np.zeros(split.snapshot.size)
    for group in (took, split.snapshot.present & ~took):
        chosen = splits.sampled(np.flatnonzero(group), CALIBRATED_PEOPLE, seed=1)
        weights[chosen] = group.sum() / max(len(chosen), 1)

    def best(block: Block) -> tuple[Array, Array, Array]:
        proposed = _proposed(panel, split, block)
        pairs, features = model.shortlist(panel, sieve, proposed.pairs, proposed.quick, model.SHORTLIST)
        scores = scorer.predict(features, len(pairs))
        top = pairs[places := pairs.ranking(scores, CALIBRATED_RANKS)[0]]
        rows = calibration.inputs(pairs, features, scores)[places]
        return rows, sparse.at(split.new, top.source, top.target), weights[top.source]

    parts = over_blocks("Calibrating", split.snapshot, np.flatnonzero(weights), best)
    return Calibration.fit(*map(np.concatenate, zip(*parts, strict=True)))


def _described(whole: Snapshot, used: int) -> str:
    if (span := splits.horizon(whole)) is None:
        return f"a model learned from {counted(used, 'set')} of hidden ties; a score is the chance of being such a tie"
    cutoffs = counted(used, "earlier cut-off")
    return f"a model learned from {cutoffs}; a score is the chance of a tie within {splits.HORIZONS[span]}"
