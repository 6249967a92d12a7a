"""All ties at once, as `settle/scholars` derives them."""

from array import array
from collections.abc import Collection, Iterator
from itertools import pairwise

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

PAIRS_AT_ONCE = 2_000_000


class Ties:
    """Collects events, each a paper or a link, with the nodes of its people."""

    def __init__(self) -> None:
        self._people, self._sizes, self._times, self._papers = array("q"), array("q"), array("d"), array("b")

    def add(self, people: Collection[int], time: float | None, is_paper: bool) -> None:
        self._people.extend(people)
        self._sizes.append(len(people))
        self._times.append(np.nan if time is None else time)
        self._papers.append(is_paper)

    def columns(self, by_id: list[int]) -> Iterator[dict[str, pa.Array]]:
        """`by_id` has all scholars' nodes in the order of their ids, as a tie runs from the smaller one."""
        if not self._people:
            return
        nodes, sizes = np.array(by_id), np.asarray(self._sizes)
        rank = np.zeros(nodes.max() + 1, int)
        rank[nodes] = np.arange(len(nodes))
        event, person = np.repeat(np.arange(len(sizes)), sizes), rank[np.asarray(self._people)]
        person = np.sort(event * len(nodes) + person) % len(nodes)
        later = np.cumsum(sizes)[event] - np.arange(len(event)) - 1  # how many of its event follow each entry

        order = np.argsort(person, kind="stable")
        pairs = np.cumsum(later[order])
        firsts = person[order[np.searchsorted(pairs, np.arange(0, pairs[-1], PAIRS_AT_ONCE), "right")]]
        for start, end in pairwise([*np.unique(np.searchsorted(person[order], firsts)), len(order)]):
            counts = later[order[start:end]]
            ones = np.repeat(order[start:end], counts)
            others = ones + 1 + np.arange(len(ones)) - np.repeat(np.cumsum(counts) - counts, counts)
            yield self._summed(person[ones] * len(nodes) + person[others], event[ones], nodes)

    def _summed(
        self, pair: NDArray[np.int64], event: NDArray[np.int64], nodes: NDArray[np.int64]
    ) -> dict[str, pa.Array]:
        order = np.lexsort((np.asarray(self._times)[event], pair))
        pair, event = pair[order], event[order]
        time, starts = np.asarray(self._times)[event], np.flatnonzero(np.diff(pair, prepend=-1))
        undated = np.isnan(time)
        offsets = np.append(0, np.cumsum(np.add.reduceat(~undated, starts, dtype=int)))
        return {
            ":START_ID": pa.array(nodes[pair[starts] // len(nodes)]),
            ":END_ID": pa.array(nodes[pair[starts] % len(nodes)]),
            "times": pa.ListArray.from_arrays(offsets, time[~undated]),
            "undated": pa.array(np.add.reduceat(undated, starts, dtype=int)),
            "papers": pa.array(np.add.reduceat(np.asarray(self._papers)[event], starts, dtype=int)),
        }
