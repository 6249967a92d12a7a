"""A block of people who are ranked together, and pairs that start from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.memo import Memo
from tiecast.engine.snapshot import Snapshot

_DUPLICATES, _NEAR = 5, 200
"""Room, among those who are tried, for a person's probable duplicates, or for those with a tie in common."""


@dataclass(eq=False)
class Block(Memo):
    """`people` are sorted numbers. A person's results never depend on who else is in the block."""

    snapshot: Snapshot
    people: Array

    def __len__(self) -> int:
        return len(self.people)

    def pairs(self, row: Array, target: Array) -> "Pairs":
        """In order, and each once."""
        found = sparse.matrix(row, target, 1, (len(self), self.snapshot.size))
        return Pairs(self, sparse.row_of_entries(found), found.indices)

    def union(self, parts: Iterable["Pairs"]) -> "Pairs":
        rows, targets = zip((np.zeros(0, int),) * 2, *((part.row, part.target) for part in parts), strict=True)
        return self.pairs(np.concatenate(rows), np.concatenate(targets))

    def best(self, scores: Matrix, count: int) -> "Pairs":
        """The allowed pairs with the largest scores in a matrix that has a row for each of these people."""
        row = sparse.row_of_entries(scores)
        allowed = self.snapshot.allows(self.people[row], scores.indices)
        found = sparse.heaviest(sparse.refilled(scores, scores.data * allowed), count)
        return Pairs(self, sparse.row_of_entries(found), found.indices)

    def foremost(self, order: Array, count: int) -> "Pairs":
        """For each person, the first `count` in `order` who are allowed."""
        snapshot, limits = self.snapshot, self.snapshot.limits
        groups: dict[tuple[bytes, bytes], list[int]] = {}
        for row, person in enumerate(self.people.tolist()):
            crowds = sparse.columns_of(snapshot.crowds, person).tobytes()
            groups.setdefault((crowds, limits.alike(person) if limits else b""), []).append(row)
        wanted = snapshot.ties.degree[self.people] + count + (_NEAR if snapshot.discover else _DUPLICATES)
        wanted += sparse.row_sizes(limits.barred)[self.people] if limits else 0
        parts, order = [], order[snapshot.eligible[order]]
        rank = np.full(snapshot.size, -1)
        rank[order] = np.arange(len(order))
        for (crowds, units), rows in groups.items():
            fellows = snapshot.shared(_crowd_members)[np.frombuffer(crowds, np.int32)].indices
            most = wanted[rows].max() + len(fellows)
            pool = limits.partners(self.people[rows[0]], order, rank, most) if limits and units else order[:most]
            pool = pool[~np.isin(pool, fellows)]
            tried = np.minimum(wanted[rows], len(pool))
            turn, place = sparse.spans(np.zeros_like(tried), tried)
            found = Pairs(self, np.array(rows)[turn], pool[place]).allowed()
            parts.append(found[found.places <= count])
        return self.union(parts)


@dataclass(frozen=True, eq=False)
class Pairs:
    """`row` is the source's place in the block, and never falls."""

    block: Block
    row: Array
    target: Array

    @classmethod
    def between(cls, snapshot: Snapshot, source: Any, target: Any) -> Self:
        """Any pairs, given in the order of their sources."""
        people, row = np.unique(np.asarray(source, int), return_inverse=True)
        if (np.diff(row) < 0).any():
            raise ValueError("the pairs must be sorted by source")
        return cls(Block(snapshot, people), row, np.asarray(target, int))

    def __len__(self) -> int:
        return len(self.row)

    def __getitem__(self, which: Array) -> Self:
        return type(self)(self.block, self.row[which], self.target[which])

    @cached_property
    def source(self) -> Array:
        return np.asarray(self.block.people[self.row])

    @cached_property
    def sizes(self) -> Array:
        """How many pairs each of the block's people has."""
        return np.bincount(self.row, minlength=len(self.block))

    @cached_property
    def places(self) -> Array:
        """Each pair's place among its source's, from 1."""
        return np.asarray(np.arange(1, len(self) + 1) - np.repeat(np.cumsum(self.sizes) - self.sizes, self.sizes))

    def among(self, others: "Pairs") -> Array:
        """Which of these are also among other pairs of the same block."""
        size = self.block.snapshot.size
        return np.isin(self.row * size + self.target, others.row * size + others.target)

    def allowed(self) -> Self:
        return self[self.block.snapshot.allows(self.source, self.target)]

    def look_up(self, scores: Matrix) -> Array:
        """From a matrix with a row for each of the block's people; NaN where it has nothing."""
        return missing_if_zero(sparse.at(scores, self.row, self.target))

    def dots(self, left: Matrix, right: Matrix) -> Array:
        """For two matrices with a row for everyone: the source's left row times the target's right row."""
        return sparse.dots(left[self.block.people], self.row, right, self.target)

    def cosines(self, points: Array) -> Array:
        """For an array with a row of length 1 for everyone."""
        ours, theirs = points.take(self.block.people, 0).astype(np.float32), points.take(self.target, 0)
        return np.asarray(np.einsum("ij,ij->i", ours.take(self.row, 0), theirs.astype(np.float32, copy=False)))

    def relative(self, values: Array) -> Array:
        """Each value as a share of the source's largest."""
        sizes = self.sizes[self.sizes > 0]
        return sparse.ratio(values, np.repeat(np.fmax.reduceat(values, np.cumsum(sizes) - sizes), sizes))

    def leading(self, scores: Array, count: int, chosen: "Pairs | None") -> Array:
        """The places of each source's `count` best pairs, best first, among the `chosen` ones if there are such."""
        places = np.arange(len(self)) if chosen is None else np.flatnonzero(self.among(chosen))
        return np.asarray(places[self[places].ranking(scores[places], count)])

    def ranking(self, scores: Array, count: int) -> Array:
        """The places of each source's `count` best pairs, best first. NaN comes last."""
        return np.asarray(np.lexsort((-scores, self.row))[self.places <= count])


def missing_if_zero(values: Array) -> Array:
    return np.where(values == 0, np.float32(np.nan), values)


def _crowd_members(snapshot: Snapshot) -> Matrix:
    return snapshot.crowds.T.tocsr()
