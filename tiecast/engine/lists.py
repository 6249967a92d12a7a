"""From a ranker to finished lists."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tiecast.engine import reasons
from tiecast.engine.blocks import over_blocks
from tiecast.engine.pairs import Block
from tiecast.engine.rankers import Ranker
from tiecast.engine.snapshot import Snapshot

Item = tuple[str, float, str]
"""The other person's id, the score and the reason."""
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
        columns = ranked.pairs.source.tolist(), ranked.pairs.target.tolist(), ranked.scores.tolist()
        for source, target, score, found in zip(*columns, reasons.evidence(ranked), strict=True):
            lists[self.ids[source]].append(
                (self.ids[target], float(f"{score:.6g}"), reasons.sentence(found, self.names))
            )
        return lists


def everyone(snapshot: Snapshot, ranker: Ranker, top: int) -> Iterator[Lists]:
    people = snapshot.network.people
    maker = ListMaker(ranker, top, people.id.tolist(), people.name.tolist())
    return over_blocks("Ranking", snapshot, np.flatnonzero(snapshot.present), maker)
