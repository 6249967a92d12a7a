"""Ties as sparse matrices, from the records that make them: first the papers, then the links."""

from functools import cached_property

import numpy as np
import scipy.sparse as sp

from tiecast.core import sparse
from tiecast.core.records import MOST_TIED_AUTHORS
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.network import Network


class Events:
    """Every (person, partner, record), in both directions, sorted by the two people."""

    def __init__(self, network: Network) -> None:
        papers, links = network.papers, network.links
        self.size = network.size
        self.time = np.concatenate([papers.time, links.time])
        """Of each record."""
        self.team = np.concatenate([papers.team, np.full(len(links), 2)])

        wrote = network.wrote[self.team[network.wrote.paper] <= MOST_TIED_AUTHORS]
        members = sparse.matrix(wrote.paper, wrote.person, 1, (len(papers), self.size))[wrote.paper.to_numpy()]
        each, link = sparse.row_sizes(members), np.arange(len(papers), len(self.time))
        person = np.concatenate([np.repeat(wrote.person.to_numpy(), each), links.source, links.target])
        partner = np.concatenate([members.indices, links.target, links.source])
        record = np.concatenate([np.repeat(wrote.paper.to_numpy(), each), link, link], dtype=np.int32)
        order = np.argsort(person.astype(np.int64) * self.size + partner, kind="stable")
        order = order[(person != partner)[order]]
        self.person, self.partner, self.record = person[order], partner[order], record[order]


class Ties:
    """The ties that some of the records make. Each method takes one value for every record."""

    def __init__(self, events: Events, shown: Array) -> None:
        kept = shown[events.record]
        person, partner, self._record = events.person[kept], events.partner[kept], events.record[kept]
        self._starts = np.flatnonzero((np.diff(person, prepend=-1) != 0) | (np.diff(partner, prepend=-1) != 0))
        ends = np.searchsorted(person[self._starts], np.arange(events.size + 1)).astype(np.int32)
        ones = np.ones(len(self._starts), np.float32)
        self.matrix = sp.csr_array((ones, partner[self._starts].astype(np.int32), ends), shape=(events.size,) * 2)

    def __len__(self) -> int:
        return int(self.matrix.nnz // 2)

    @cached_property
    def degree(self) -> Array:
        return sparse.row_sizes(self.matrix)

    @cached_property
    def _keys(self) -> Array:
        return np.asarray(sparse.row_of_entries(self.matrix) * len(self.degree) + self.matrix.indices)

    def in_common(self, source: Array, target: Array) -> tuple[Array, Array, Array]:
        """For each tie that a pair has in common: the pair, and the entries of `matrix` from its two ends."""
        turned = self.degree[target] < self.degree[source]
        few, many = np.where(turned, target, source), np.where(turned, source, target).astype(np.int64)
        pair, entry = sparse.spans(self.matrix.indptr[few], self.degree[few])
        keys = (many * len(self.degree))[pair] + self.matrix.indices[entry]
        other = np.searchsorted(self._keys, keys).clip(max=len(self._keys) - 1)
        found = np.flatnonzero(self._keys[other] == keys)
        pair, entry, other = pair[found], entry[found], other[found]
        return pair, np.where(turned[pair], other, entry), np.where(turned[pair], entry, other)

    def reduce(self, how: np.ufunc, values: Array) -> Array:
        """One value for each entry of `matrix`."""
        return np.asarray(how.reduceat(values[self._record], self._starts))

    def weighted(self, weights: Array) -> Matrix:
        return sparse.refilled(self.matrix, self.reduce(np.add, weights))
