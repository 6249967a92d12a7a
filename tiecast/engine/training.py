"""Learns a model from features as of earlier moments, with the ties that followed as labels."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.core.text import counted
from tiecast.engine import model, splits
from tiecast.engine.blocks import over_blocks
from tiecast.engine.model import Model
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.panel import Panel, applicable
from tiecast.engine.signal import Features
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.splits import Split
from tiecast.engine.trees import Trees

SPLITS = 4
PEOPLE_A_SPLIT = 6_000
PEOPLE_IN_ALL = 18_000
LEAST_FOUND = 300
"""With fewer later ties than this among the candidates, trees rank worse than the fixed blend."""
SIEVE_NEGATIVES = 0.2


@dataclass(frozen=True)
class _Lesson:
    panel: Panel
    split: Split
    pairs: Pairs
    quick: Features


@dataclass(frozen=True)
class _Examples:
    features: Features
    labels: Array
    weights: Array
    base: Array


def learn(whole: Snapshot) -> Model | None:
    """None where there is too little to learn from."""
    sieve, waiting, examples, people, used = None, list[_Lesson](), list[_Examples](), 0, 0
    for split in splits.splits(whole, SPLITS):
        chosen = split.sample(PEOPLE_A_SPLIT)
        if len(chosen):
            waiting += _lessons(Panel(split.snapshot, applicable(whole)), split, chosen)
            people, used = people + len(chosen), used + 1
        if people >= PEOPLE_A_SPLIT and (sieve := sieve or _sieve(waiting)):
            examples += [_shortlisted(sieve, waiting.pop(0)) for _ in range(len(waiting))]
        if people >= PEOPLE_IN_ALL:
            break
    if not (sieve := sieve or _sieve(waiting)):
        return None
    together = _joined([*examples, *(_shortlisted(sieve, lesson) for lesson in waiting)])
    examples.clear()
    ranker = _fit(together, 200, eta=0.06, max_depth=6, min_child_weight=5, colsample_bytree=0.5, reg_lambda=20)
    lessons = counted(used, "earlier cut-off" if splits.horizon(whole) else "set") + (
        "" if splits.horizon(whole) else " of hidden ties"
    )
    signals = [kind.name for kind in applicable(whole)]
    return Model(model.EDITION, signals, len(whole.ties), f"a model learned from {lessons}", sieve, ranker)


def _lessons(panel: Panel, split: Split, people: Array) -> Iterator[_Lesson]:
    return over_blocks("Learning", split.snapshot, people, partial(_lesson, panel, split))


def _lesson(panel: Panel, split: Split, block: Block) -> _Lesson:
    pairs = panel.candidates(block)
    quick = panel.quick_features(pairs)
    block.kept.clear()
    return _Lesson(panel, split, pairs, quick)


def _labelled(split: Split, pairs: Pairs, features: Features, base: Array) -> _Examples:
    """Someone with many new ties counts little more than someone with one."""
    labels = sparse.at(split.new, pairs.source, pairs.target)
    weights = np.where(labels > 0, 1 / np.sqrt(sparse.row_sizes(split.new)[pairs.source]), 1)
    return _Examples(features, labels, weights, base)


def _sieve(lessons: list[_Lesson]) -> Trees | None:
    random, parts = np.random.default_rng(0), []
    for one in lessons:
        every = _labelled(one.split, one.pairs, one.quick, np.full(len(one.pairs), model.PRIOR))
        kept = np.flatnonzero((every.labels > 0) | (random.random(len(one.pairs)) < SIEVE_NEGATIVES))
        weights = every.weights / np.where(every.labels > 0, 1, SIEVE_NEGATIVES)
        parts.append(_Examples(model.subset(one.quick, kept), every.labels[kept], weights[kept], every.base[kept]))
    if sum(part.labels.sum() for part in parts) < LEAST_FOUND:
        return None
    return _fit(_joined(parts), 30, eta=0.2, max_depth=4, min_child_weight=5, max_delta_step=2, reg_lambda=20)


def _shortlisted(sieve: Trees, lesson: _Lesson) -> _Examples:
    return _labelled(lesson.split, *model.shortlist(lesson.panel, sieve, lesson.pairs, lesson.quick, model.SHORTLIST))


def _joined(parts: Iterable[_Examples]) -> _Examples:
    parts = list(parts)
    features = {
        name: np.concatenate([one.features.get(name, np.full(len(one.labels), np.nan, np.float32)) for one in parts])
        for name in {name for one in parts for name in one.features}
    }
    return _Examples(
        features, *(np.concatenate([vars(one)[name] for one in parts]) for name in ("labels", "weights", "base"))
    )


def _fit(examples: _Examples, rounds: int, **settings: float) -> Trees:
    return Trees.fit(examples.features, examples.labels, examples.weights, examples.base, rounds, **settings)
