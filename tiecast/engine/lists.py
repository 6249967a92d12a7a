"""From a ranker to finished lists."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine import reasons
from tiecast.engine.blocks import over_blocks
from tiecast.engine.pairs import Block
from tiecast.engine.rankers import Ranker
from tiecast.engine.snapshot import Snapshot

EDGE_NUMBERS = ("expected_duration", "chance_of_lasting")

Item = tuple[str, float, str, *tuple[float | None, ...]]
"""The other person's id, the score, the reason, and the `EDGE_NUMBERS`."""
Lists = dict[str, list[Item]]
"""By each person's id, best first."""


@dataclass(frozen=True)
class ListMaker:
    """Turns a block into its people's lists. It can be pickled."""

    ranker: Ranker
    top: int
    ids: list[str]
    names: list[str]

    def __call__(self, block: Block) -> Lists:
        ranked = self.ranker.rank(block, self.top)
        lists: Lists = {self.ids[person]: [] for person in block.people.tolist()}
        known = {name: values for signal, _ in ranked.lifts for name, values in signal.properties(ranked.pairs).items()}
        numbers = (_rounded(known[name]) if name in known else [None] * len(ranked.pairs) for name in EDGE_NUMBERS)
        targets = [self.ids[target] for target in ranked.pairs.target.tolist()]
        sentences = [reasons.sentence(found, self.names) for found in reasons.evidence(ranked)]
        items = zip(targets, _rounded(ranked.scores), sentences, *numbers, strict=True)
        for source, item in zip(ranked.pairs.source.tolist(), items, strict=True):
            lists[self.ids[source]].append(item)
        return lists


def _rounded(values: Array) -> list[Any]:
    """So that noise in the last digits changes no edge."""
    return [None if math.isnan(value) else float(f"{value:.6g}") for value in values.tolist()]


def everyone(snapshot: Snapshot, ranker: Ranker, top: int) -> Iterator[Lists]:
    people = snapshot.network.people
    maker = ListMaker(ranker, top, people.id.tolist(), people.name.tolist())
    return over_blocks("Ranking", snapshot, np.flatnonzero(snapshot.present), maker)
