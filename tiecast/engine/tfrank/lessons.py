"""Queries from a network's own past: a person's candidates at a split, of whom those who became ties are relevant."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from tiecast.core import sparse
from tiecast.engine.blocks import over_blocks
from tiecast.engine.pairs import Block
from tiecast.engine.panel import Panel, applicable
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.splits import Split, splits
from tiecast.engine.tfrank.features import features
from tiecast.engine.tfrank.fitting import Query

SPLITS = 4
PEOPLE = 600
PAIRS_A_PERSON = 100


def queries(whole: Snapshot, names: Sequence[str], people: int = PEOPLE) -> list[Query]:
    """Of a sample of `people`, the latest splits first. Someone whose candidates hold no later tie gives none."""
    found: list[Query] = []
    for split in splits(whole, SPLITS):
        if len(chosen := split.sample(people)):
            work = partial(_queries, Panel(split.snapshot, applicable(whole)), split, names)
            found += [query for block in over_blocks("Learning", split.snapshot, chosen, work) for query in block]
        if not (people := people - len(chosen)):
            break
    return found


def _queries(panel: Panel, split: Split, names: Sequence[str], block: Block) -> list[Query]:
    if not len(pairs := panel.candidates(block)):
        return []
    columns = features(panel, pairs, names).reshape(len(pairs), -1), sparse.at(split.new, pairs.source, pairs.target)
    by_person = zip(*(np.split(column, np.cumsum(pairs.sizes)[:-1]) for column in columns), strict=True)
    return [Query(values, tied, PAIRS_A_PERSON) for values, tied in by_person if tied.any() and not tied.all()]
