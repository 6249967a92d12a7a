"""From a ranker to finished lists."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

import msgspec
import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.cypher.graph import PAGE
from tiecast.engine import cap, reasons
from tiecast.engine.blocks import over_blocks
from tiecast.engine.pairs import Block
from tiecast.engine.rankers import Ranked, Ranker
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.workers import Workers

EDGE_NUMBERS = ("expected_duration", "chance_of_lasting")


class Item(msgspec.Struct, frozen=True, gc=False):
    target: str
    score: float
    reason: str
    named: list[int] | None
    """The serials of the third people whom the reason names."""
    expected_duration: float | None
    chance_of_lasting: float | None


Lists = dict[str, list[Item]]
"""By each person's id, best first."""


@dataclass(frozen=True)
class ListMaker:
    """Turns a block into its people's lists. It can be pickled."""

    ranker: Ranker
    top: int
    chosen: Matrix | None = None
    """The pairs to list, if they are settled already."""

    def __call__(self, block: Block) -> Lists:
        rows = None if self.chosen is None else self.chosen[block.people]
        chosen = None if rows is None else block.pairs(sparse.row_of_entries(rows), rows.indices)
        return worded(self.ranker.rank(block, self.top, chosen))


def worded(ranked: Ranked) -> Lists:
    pairs = ranked.pairs
    ids, names, serials = pairs.block.snapshot.network.labels
    known = {name: values for signal, _ in ranked.lifts for name, values in signal.properties(pairs).items()}
    numbers = (rounded(known[name]) if name in known else [None] * len(pairs) for name in EDGE_NUMBERS)
    said, sources, targets = reasons.Speaker(names).sentence, pairs.source.tolist(), pairs.target.tolist()
    texts, thirds = [], list[list[int] | None]()
    for source, target, pieces in zip(sources, targets, reasons.evidence(ranked), strict=True):
        text, people = said(pieces)
        texts.append(text)
        thirds.append((people and [serials[one] for one in people if one != source and one != target]) or None)
    items = map(Item, map(ids.__getitem__, targets), rounded(ranked.scores), texts, thirds, *numbers)
    sizes = zip(pairs.block.people.tolist(), pairs.sizes.tolist(), strict=True)
    return {ids[person]: list(islice(items, size)) for person, size in sizes}


def rounded(values: Array) -> list[Any]:
    """So that noise in the last digits changes no edge."""
    distinct, places = np.unique(values, return_inverse=True)
    short = [None if math.isnan(value) else float(f"{value:.6g}") for value in distinct.tolist()]
    return list(map(short.__getitem__, places.tolist()))


def everyone(snapshot: Snapshot, ranker: Ranker, top: int, workers: Workers | None = None) -> Iterator[Lists]:
    """Those who are to have no list get an empty one."""
    limits = snapshot.limits
    served = snapshot.present & limits.receivers if limits else snapshot.present
    people, chosen = np.flatnonzero(served), None
    if limits and limits.rules.cap and len(people):
        chosen = cap.shared_out(snapshot, ranker, people, top, limits.rules.cap, workers)
    yield from over_blocks("Ranking", snapshot, people, ListMaker(ranker, top, chosen), workers)
    others = snapshot.network.people.id[~served].tolist()
    for start in range(0, len(others), PAGE):
        yield {id: [] for id in others[start : start + PAGE]}
