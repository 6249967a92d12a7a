"""Who is in which department and at which institution."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.core.text import key
from tiecast.engine.network import Network


@dataclass(frozen=True)
class Units:
    names: pd.Index
    members: Matrix
    """People by units."""

    @classmethod
    def of(cls, people: Array, labels: pd.Series, size: int) -> Self:
        codes, names = pd.factorize(labels, sort=True)
        return cls(names, sparse.pattern(sparse.matrix(people, codes, 1, (size, len(names)))))

    @cached_property
    def by_unit(self) -> Matrix:
        return self.members.T.tocsr()

    def within(self, names: Iterable[str]) -> Array:
        return sparse.row_sums(self.members[:, np.flatnonzero(self.names.isin(list(names)))]) > 0

    def same(self, source: Array, target: Array) -> Array:
        return sparse.row_sizes(self.members[source] * self.members[target]) > 0

    def different(self, source: Array, target: Array) -> Array:
        """An unknown unit is not a different one."""
        ends = self.members.indptr
        return np.asarray(
            (ends[source + 1] > ends[source]) & (ends[target + 1] > ends[target]) & ~self.same(source, target)
        )


def departments(network: Network) -> Units:
    """By name, as rules give them. A stored department is narrower: one name at one institution."""
    listed = network.people.department[network.people.department != ""].str.split(";").explode().map(key)
    return Units.of(listed.index[listed != ""], listed[listed != ""], network.size)


def institutions(network: Network) -> Units:
    return Units.of(network.institutions.person, network.institutions.institution, network.size)
