"""People as sparse vectors over words, venues, tags or items, compared by cosine."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.embedding import unit_points
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Features
from tiecast.engine.snapshot import Snapshot

ENTRIES = 128
"""A person's vector keeps its heaviest entries."""
_FIELD_SAMPLE = 20_000
SEARCH_ENTRIES = 24
SEARCH_PEOPLE = 200
"""A search follows a person's heaviest entries, each to those in whom it weighs most, so nothing is n × n."""


class Vectors:
    def __init__(self, snapshot: Snapshot, weights: Matrix) -> None:
        self.rows = sparse.unit(sparse.heaviest(weights, round(ENTRIES * snapshot.effort)))
        self._people = round(SEARCH_PEOPLE * snapshot.effort)
        self._champions = sparse.heaviest(snapshot.toward_eligible(self.rows.T.tocsr()), self._people)

    def nearest(self, block: Block) -> Matrix:
        """A lower bound of the cosine, for those most like each person."""
        return sparse.product(sparse.heaviest(self.rows[block.people], SEARCH_ENTRIES), self._champions, self._people)

    def propose(self, block: Block, count: int) -> Pairs:
        return block.best(block.shared(self.nearest), count)

    def estimate(self, pairs: Pairs) -> Array:
        return pairs.look_up(pairs.block.shared(self.nearest))

    def cosine(self, pairs: Pairs) -> Array:
        return missing_if_zero(pairs.dots(self.rows, self.rows))

    def with_circles(self, pairs: Pairs, circle: Matrix) -> Features:
        """The cosines in which one person's vector, or both, give way to that of their partners together."""
        sides = {"circles": (circle, circle), "their-circle": (self.rows, circle), "own-circle": (circle, self.rows)}
        return {name: missing_if_zero(pairs.dots(*both)) for name, both in sides.items()}

    def shared(self, pairs: Pairs, count: int, preference: Array | None = None) -> list[tuple[int, ...]]:
        """The columns that add most to each pair's cosine, and then -1."""
        both = self.rows[pairs.source] * self.rows[pairs.target]
        both = both if preference is None else sparse.scale_columns(both, preference)
        columns = []
        for _ in range(count):
            places, filled = sparse.largest(both)
            found = np.full(len(pairs), -1)
            found[filled] = np.where(both.data[places] > 0, both.indices[places], -1)
            both.data[places] = 0
            columns.append(found)
        return list(zip(*(one.tolist() for one in columns), strict=True))


class Fields:
    """A few dense dimensions in which people on one subject lie together, though they share no entry."""

    def __init__(self, rows: Matrix, dimensions: int = 48) -> None:
        from sklearn.utils.extmath import randomized_svd

        used = np.flatnonzero(sparse.column_sizes(rows) > 2)
        rows, people = rows[:, used], np.flatnonzero(sparse.row_sizes(rows))
        sample = rows[people[:: len(people) // _FIELD_SAMPLE + 1]]
        self._places = np.zeros((rows.shape[0], 0), np.float32)
        if min(sample.shape) > 2 * dimensions:
            places = rows @ randomized_svd(sample, dimensions + 1, n_iter=2, random_state=0)[2][1:].T
            self._places = unit_points(places).astype(np.float16)

    def cosine(self, pairs: Pairs) -> Array:
        return missing_if_zero(pairs.cosines(self._places))


def rarity(counts: Matrix) -> Array:
    """Each column's smoothed inverse document frequency, over the rows that hold anything."""
    holders = sparse.column_sizes(counts)
    return np.asarray(np.log((1 + np.count_nonzero(sparse.row_sizes(counts))) / (1 + holders)) + 1, np.float32)


def tf_idf(counts: Matrix) -> Matrix:
    return sparse.scale_columns(sparse.refilled(counts, np.log1p(counts.data)), rarity(counts))


def coded(labels: pd.Series, key: Callable[[str], str]) -> tuple[Array, list[str]]:
    """Numbers the labels that have one key alike, and gives each number's commonest spelling. An empty key gets -1."""
    codes, spellings = pd.factorize(labels, sort=True)
    table = pd.DataFrame({"spelling": spellings, "uses": np.bincount(codes)})
    table["key"] = pd.Series([key(spelling) or None for spelling in spellings], dtype=object)
    table["code"] = pd.factorize(table.key, sort=True)[0]
    usual = table[table.code >= 0].sort_values(["code", "uses"], ascending=[True, False]).drop_duplicates("code")
    return table.code.to_numpy()[codes], usual.spelling.tolist()


def uses(people: Any, codes: Array, weights: Any, size: int) -> Matrix:
    """People by codes, without the code -1."""
    known = codes >= 0
    weights = np.broadcast_to(weights, len(codes))[known]
    return sparse.matrix(np.asarray(people)[known], codes[known], weights, (size, codes.max(initial=-1) + 1))
