"""How well a ranker's lists hold the ties that followed a snapshot."""

from functools import partial

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.engine.blocks import over_blocks
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.rankers import Ranker
from tiecast.engine.splits import Split


def listed(ranker: Ranker, split: Split, people: Array, top: int) -> pd.DataFrame:
    """A row for each suggestion to these people: `source`, `target`, `rank`, `score`, and whether it is a `hit`."""
    parts = over_blocks("Evaluating", split.snapshot, people, partial(_listed, ranker, split, top))
    return pd.concat(list(parts) or [_listed(ranker, split, top, Block(split.snapshot, people))], ignore_index=True)


def _listed(ranker: Ranker, split: Split, top: int, block: Block) -> pd.DataFrame:
    ranked = ranker.rank(block, top)
    return tabled(ranked.pairs, ranked.scores, split)


def tabled(pairs: Pairs, scores: Array, split: Split) -> pd.DataFrame:
    hit = sparse.at(split.new, pairs.source, pairs.target) > 0
    return pd.DataFrame(
        {"source": pairs.source, "target": pairs.target, "rank": pairs.places, "score": scores, "hit": hit}
    )


def by_person(lists: pd.DataFrame, split: Split, people: Array, top: int) -> pd.DataFrame:
    """`ndcg`, `precision` and `recall` at `top`, for people who took new partners. Someone without a list scores 0."""
    hits, discounts = lists[lists.hit & (lists["rank"] <= top)], 1 / np.log2(np.arange(top) + 2)
    found, gain = (
        np.bincount(hits.source, one, split.snapshot.size)[people] for one in (None, discounts[hits["rank"] - 1])
    )
    wanted = sparse.row_sizes(split.new)[people]
    ideal = discounts.cumsum()[np.minimum(wanted, top) - 1]
    return pd.DataFrame({"ndcg": gain / ideal, "precision": found / top, "recall": found / wanted}, index=people)


def accuracy(ranker: Ranker, split: Split, top: int = 10, most: int = 20_000) -> pd.DataFrame:
    """`by_person`, for a seeded sample of those who took new partners."""
    people = split.sample(most)
    return by_person(listed(ranker, split, people, top), split, people, top)
