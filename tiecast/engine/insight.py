"""Where the learned ranker's accuracy comes from, whom it serves, and whether its scores are true chances."""

from typing import Any

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.engine import measures
from tiecast.engine.blocks import over_blocks
from tiecast.engine.pairs import Block
from tiecast.engine.rankers import Learned
from tiecast.engine.splits import Split, sampled

PEOPLE = 4_000
CHANCE_BINS = 8


def groups(lists: pd.DataFrame, split: Split, judged: Array, top: int) -> list[dict[str, Any]]:
    """A newcomer has one paper or link."""
    scores, records = (
        measures.by_person(lists, split, judged, top),
        split.snapshot.totals(np.ones(len(split.snapshot.age))),
    )
    by_group = scores.groupby(np.where(records[judged] <= 1, "newcomers", "established"))
    return [{"group": name, "people": len(part), **part.mean().to_dict()} for name, part in by_group]


def of_model(ranker: Learned, split: Split, top: int) -> dict[str, Any]:
    people = split.sample(PEOPLE)
    parts = pd.concat(
        over_blocks("Evaluating", split.snapshot, people, lambda block: _probed(ranker, split, top, block))
    )
    means = parts.mean()
    worth = (1 - means.drop(["candidates", "shortlist", "all"]) / max(means["all"], 1e-9)).sort_values(ascending=False)
    recalls = {"candidate_recall": means["candidates"], "shortlist_recall": means["shortlist"]}
    return recalls | {"worth": worth.to_dict(), "calibration": _calibration(ranker, split, top)}


def _probed(ranker: Learned, split: Split, top: int, block: Block) -> pd.DataFrame:
    """For each person: the two recalls, NDCG, and NDCG with each signal's features shuffled among their shortlist."""
    candidates = ranker.panel.candidates(block, top)
    pairs, features = ranker.shortlist(candidates, top)
    shuffled = np.lexsort((np.random.default_rng(0).random(len(pairs)), pairs.row))

    def ndcg(without: str) -> pd.Series:
        mixed = {name: values[shuffled] if name.startswith(without) else values for name, values in features.items()}
        scores = ranker.model.scorer.predict(mixed, len(pairs))
        best = pairs.ranking(scores, top)
        return measures.by_person(measures.tabled(pairs[best], scores[best], split), split, block.people, top).ndcg

    found = pd.DataFrame({"all": ndcg("/"), **{one.name: ndcg(f"{one.name}/") for one in ranker.panel.signals}})
    for name, some in (("candidates", candidates), ("shortlist", pairs)):
        hits = np.bincount(some.row, sparse.at(split.new, some.source, some.target), len(block))
        found[name] = hits / sparse.row_sizes(split.new)[block.people]
    return found


def _calibration(ranker: Learned, split: Split, top: int) -> list[dict[str, float]]:
    """Over a sample of everyone, whether or not they took a partner: the mean score and the share of ties, by score."""
    people = sampled(np.flatnonzero(split.snapshot.present), PEOPLE)
    lists = measures.listed(ranker, split, people, top).sort_values("score")
    expected = lists.score.cumsum() / lists.score.sum()  # each bin expects equally many ties
    bins = lists.groupby(np.minimum(expected * CHANCE_BINS, CHANCE_BINS - 1).astype(int))
    return list(bins.agg(score=("score", "mean"), ties=("hit", "mean"), pairs=("hit", "size")).to_dict("records"))
