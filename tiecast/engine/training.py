"""Learns a model from features as of earlier moments, with the ties that followed as labels."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import msgspec
import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.core.text import counted
from tiecast.engine import calibration, measures, model, splits
from tiecast.engine.blocks import over_blocks
from tiecast.engine.calibration import Calibration
from tiecast.engine.lessons import Lessons
from tiecast.engine.linear import Linear
from tiecast.engine.model import Model, Scorer
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.panel import Panel, applicable
from tiecast.engine.rankers import Learned
from tiecast.engine.signal import Features, subset
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.splits import Split
from tiecast.engine.trees import Trees
from tiecast.engine.workers import THREADS

SPLITS = 6
PEOPLE_IN_ALL = 13_000
PEOPLE_FOR_SIEVE = 4_000
LEAST_FOUND = 300
"""The fewest later ties among the candidates from which a model is learned."""
CALIBRATED_PEOPLE = 1_500
"""Of those who took a new partner, and again of those who did not."""
CALIBRATED_RANKS = 10
JUDGES, JUDGES_SHARE = 1_500, 0.15
"""The most people of the latest split, and their largest share, who are set aside to measure the model."""


@dataclass(frozen=True)
class _Proposed:
    panel: Panel
    split: Split
    pairs: Pairs
    quick: Features


def learn(whole: Snapshot) -> Model | None:
    """None where there is too little to learn from."""
    return renewed(whole, splits.splits(whole, SPLITS), None)[0]


def renewed(whole: Snapshot, past: Iterable[Split], last: Model | None) -> tuple[Model | None, bool]:
    """A new model, or the last one if the new one is clearly worse; and whether it is the last one."""
    sieve, waiting, lessons, people, used = None, list[_Proposed](), list[Lessons](), 0, 0
    latest = None
    for split in past:
        judges = split.sample(0 if latest else min(JUDGES, int(JUDGES_SHARE * len(split.people))))
        if len(chosen := splits.sampled(np.setdiff1d(split.people, judges), PEOPLE_IN_ALL - people)):
            panel = Panel(split.snapshot, applicable(whole))
            waiting += over_blocks("Learning", split.snapshot, chosen, partial(_proposed, panel, split))
            people, used, latest = people + len(chosen), used + 1, latest or (panel, split, judges)
        if people >= PEOPLE_FOR_SIEVE and (sieve := sieve or _sieve(waiting)):
            lessons += _shortlisted(sieve, waiting)
        if people > 0.8 * PEOPLE_IN_ALL:  # a few more do not repay another snapshot
            break
    if not (latest and (sieve := sieve or _sieve(waiting))):
        return None, False
    scorer = _scorer(Lessons.joined([*lessons, *_shortlisted(sieve, waiting)]))
    panel, split, judges = latest
    calibrated, lists = _calibration(panel, split, judges, sieve, scorer)
    ndcg = measures.by_person(lists, split, judges, CALIBRATED_RANKS).ndcg
    if last and last.same_signals(whole):
        lists = measures.listed(Learned(panel, last), split, judges, CALIBRATED_RANKS)
        if clearly_worse(ndcg, before := measures.by_person(lists, split, judges, CALIBRATED_RANKS).ndcg):
            return msgspec.structs.replace(last, ties=len(whole.ties), accuracy=_mean(before)), True
    signals, described = [kind.name for kind in applicable(whole)], _described(whole, used)
    return Model(model.EDITION, signals, len(whole.ties), described, sieve, scorer, calibrated, _mean(ndcg)), False


def clearly_worse(new: pd.Series, old: pd.Series) -> bool:
    """By more than a twentieth, and by more than two standard errors of the difference for the same people."""
    loss = old - new
    return bool(loss.mean() > max(2 * loss.sem(), old.mean() / 20))


def _mean(ndcg: pd.Series) -> float | None:
    return round(float(ndcg.mean()), 4) if len(ndcg) else None


def _proposed(panel: Panel, split: Split, block: Block) -> _Proposed:
    pairs = panel.candidates(block)
    return _Proposed(panel, split, pairs, panel.quick_features(pairs))


def _sieve(proposed: list[_Proposed]) -> Linear | None:
    step = max(sum(len(one.pairs.block) for one in proposed) // PEOPLE_FOR_SIEVE, 1)
    places = [np.flatnonzero(one.pairs.row % step == 0) for one in proposed]
    parts = [
        Lessons.of(one.split, one.pairs[some], subset(one.quick, some))
        for one, some in zip(proposed, places, strict=True)
    ]
    if sum(int(np.count_nonzero(part.gains)) for part in parts) < LEAST_FOUND:
        return None
    return Linear.fit(Lessons.joined(parts))


def _shortlisted(sieve: Linear, waiting: list[_Proposed]) -> list[Lessons]:
    """It empties `waiting`."""

    def lessons(one: _Proposed) -> Lessons:
        return Lessons.of(one.split, *model.shortlist(one.panel, sieve, one.pairs, one.quick))

    with ThreadPoolExecutor(THREADS) as pool:
        found = list(pool.map(lessons, waiting))
    waiting.clear()
    return found


def _scorer(lessons: Lessons) -> Scorer:
    linear, people = Linear.fit(lessons), len(lessons.sizes)
    base = linear.predict(lessons.features, len(lessons.gains))
    return Scorer(linear, Trees.fit(lessons, base, rounds=min(people // 50 + 1, 20), depth=3 if people < 5_000 else 4))


def _calibration(
    panel: Panel, split: Split, judges: Array, sieve: Linear, scorer: Scorer
) -> tuple[Calibration, pd.DataFrame]:
    """On the best suggestions for a sample of everyone, weighted back to the whole. It also gives those lists."""
    took = sparse.row_sizes(split.new) > 0
    weights = np.zeros(split.snapshot.size)
    for group, sure in ((took, judges), (split.snapshot.present & ~took, judges[:0])):
        more = splits.sampled(np.setdiff1d(np.flatnonzero(group), sure), CALIBRATED_PEOPLE - len(sure), seed=1)
        weights[sure] = weights[more] = group.sum() / max(len(sure) + len(more), 1)

    def best(block: Block) -> tuple[Array, pd.DataFrame]:
        proposed = _proposed(panel, split, block)
        pairs, features = model.shortlist(panel, sieve, proposed.pairs, proposed.quick)
        scores = scorer.predict(features, len(pairs))
        places = pairs.ranking(scores, CALIBRATED_RANKS)
        return calibration.inputs(pairs, features, scores)[places], measures.tabled(
            pairs[places], scores[places], split
        )

    rows, tables = zip(*over_blocks("Calibrating", split.snapshot, np.flatnonzero(weights), best), strict=True)
    lists = pd.concat(tables, ignore_index=True)
    return Calibration.fit(np.concatenate(rows), lists.hit.to_numpy(), weights[lists.source]), lists


def _described(whole: Snapshot, used: int) -> str:
    if (span := splits.horizon(whole)) is None:
        return f"a model learned from {counted(used, 'set')} of hidden ties; a score is the chance of being such a tie"
    cutoffs = counted(used, "earlier cut-off")
    return f"a model learned from {cutoffs}; a score is the chance of a tie within {splits.HORIZONS[span]}"
