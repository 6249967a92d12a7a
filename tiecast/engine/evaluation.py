"""Hides the latest ties, and measures how well each method finds them from what came before."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.errors import TiecastError
from tiecast.core.progress import log
from tiecast.core.sparse import Array
from tiecast.core.times import as_date
from tiecast.engine import choice, insight, measures, splits, training
from tiecast.engine.blocks import over_blocks
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.rankers import ByMethod, Learned, Ranker
from tiecast.engine.signal import Signal
from tiecast.engine.signals import RANKER, SIGNALS, TFRANK
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.splits import Split

HOLD_OUTS = 3
AUC_PEOPLE = 1_000
AUC_DEPTH = 200
_MEASURES = ("ndcg", "precision", "recall")


def evaluate(
    whole: Snapshot,
    methods: Sequence[str] | None,
    own: Sequence[type[Signal]],
    cutoff: float | None,
    top: int,
    sample: int,
) -> pd.DataFrame:
    """A row for each method, the best first. Without `methods`, all for which the data holds evidence."""
    people: dict[str, list[pd.DataFrame]] = {}
    overall: dict[str, list[dict[str, float]]] = {}
    about: dict[str, Any] = {"top": top}
    for split, described in _splits(whole, cutoff):
        judged = split.sample(sample)
        if not len(judged):
            raise TiecastError(f"There is nothing to find: {described} leaves no new tie between known people.")
        about |= {"split": described, "people": len(judged)}
        for name, make in _rankers(split.snapshot, methods, own):
            log.info("Evaluating %s", name)
            began = time.monotonic()
            lists = measures.listed(ranker := make(), split, judged, top)
            seconds = time.monotonic() - began
            people.setdefault(name, []).append(measures.by_person(lists, split, judged, top))
            spread = {"served": lists.source.nunique() / len(judged), "concentration": _concentration(lists, split)}
            overall.setdefault(name, []).append({"auc": _auc(ranker, split), **spread, "seconds": seconds})
            if name == RANKER and "ranker" not in about:
                about["ranker"] = {"ranked_by": ranker.description, "groups": insight.groups(lists, split, judged, top)}
                if isinstance(ranker, Learned):
                    about["ranker"] |= insight.of_model(ranker, split, top)
    rows = {name: _summary(pd.concat(people[name])) | pd.DataFrame(overall[name]).mean().to_dict() for name in people}
    table = pd.DataFrame.from_dict(rows, orient="index").rename_axis("method")
    if table.empty:
        raise TiecastError("The data holds nothing for those methods.")
    table = table.sort_values("ndcg", ascending=False, kind="stable")
    table.attrs = about
    return table


def _splits(whole: Snapshot, cutoff: float | None) -> Iterator[tuple[Split, str]]:
    if cutoff is not None:
        yield splits.cut(whole, cutoff, np.inf), f"a cut-off at the end of {as_date(cutoff)}"
    elif span := splits.horizon(whole):
        yield next(splits.splits(whole, 1)), f"hiding the last {splits.HORIZONS[span].removeprefix('a ')}"
    else:
        described = f"hiding {splits.HIDDEN_SHARE:.0%} of the newest or undated ties, {HOLD_OUTS} times"
        yield from ((splits.hold_out(whole, 1000 + seed), described) for seed in range(HOLD_OUTS))


def _rankers(
    past: Snapshot, methods: Sequence[str] | None, own: Sequence[type[Signal]]
) -> Iterator[tuple[str, Callable[[], Ranker]]]:
    if methods is None or RANKER in methods:
        yield RANKER, lambda: choice.default(past, training.learn(past))
    if methods is None or TFRANK in methods:
        yield TFRANK, partial(choice.named, past, TFRANK)
    for kind in (*SIGNALS, *own):
        for method in kind.methods if kind.applies(past) else ():
            if methods is None or method in methods or kind in own:
                yield method, partial(_by_method, past, kind, method)


def _by_method(past: Snapshot, kind: type[Signal], method: str) -> Ranker:
    return ByMethod(past.shared(kind), method)


def _summary(scores: pd.DataFrame) -> dict[str, float]:
    """Means, with 95 % intervals over the people."""
    means, margins = scores.mean(), 1.96 * scores.groupby(level=0).mean().sem().fillna(0)
    ends = {"": means, "_low": (means - margins).clip(lower=0), "_high": (means + margins).clip(upper=1)}
    return {f"{name}{end}": float(values[name]) for name in _MEASURES for end, values in ends.items()}


def _concentration(lists: pd.DataFrame, split: Split) -> float:
    """The share of the suggestions that go to the most suggested hundredth of all people."""
    counts = np.sort(np.bincount(lists.target))[::-1]
    return float(sparse.ratio(counts[: max(split.snapshot.present.sum() // 100, 1)].sum(), len(lists)))


def _auc(ranker: Ranker, split: Split) -> float:
    """The chance that a new partner outscores a random other person. Pairs without a score tie in last place."""
    everyone = np.flatnonzero(split.snapshot.present)

    def wins(block: Block) -> Array:
        new = split.new[block.people]
        row = sparse.row_of_entries(new)
        drawn = np.random.default_rng(0).choice(everyone, new.nnz)
        fair = split.snapshot.allows(block.people[row], drawn) & (sparse.at(new, row, drawn) == 0)
        pairs = Pairs(block, np.repeat(row[fair], 2), np.column_stack([new.indices, drawn])[fair].ravel())
        if isinstance(ranker, ByMethod):
            scores = ranker.signal.score(pairs, ranker.method)
        else:
            best = ranker.rank(block, AUC_DEPTH).pairs
            scores = pairs.look_up(sparse.matrix(best.row, best.target, 1 / best.places, new.shape))
        ours, theirs = np.nan_to_num(scores, nan=-np.inf).reshape(-1, 2).T
        return np.asarray((ours > theirs) + (ours == theirs) / 2)

    found = np.concatenate(list(over_blocks("Evaluating", split.snapshot, split.sample(AUC_PEOPLE), wins)))
    return float(sparse.ratio(found.sum(), len(found)))
