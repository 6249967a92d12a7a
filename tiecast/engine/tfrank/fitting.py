"""From labelled queries to weights, with ρ chosen by cross-validation (Tang 5.6.3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine.tfrank.solver import solve

RHOS = (1, 2, 10, 20, 100, 200)
FOLDS = 3


@dataclass(frozen=True, eq=False)
class Query:
    """A row of features and a grade for each item. A grade above 0 is relevant."""

    features: Array
    grades: Array
    most_pairs: int | None = None
    """A query with more ordered pairs teaches by a seeded sample of them."""

    @cached_property
    def differences(self) -> Array:
        better, worse = np.nonzero(self.grades[:, None] > self.grades)
        kept = np.random.default_rng(0).permutation(len(better))[: self.most_pairs]
        return np.asarray(self.features[better[kept]] - self.features[worse[kept]], float)

    def average_precision(self, weights: Array) -> float:
        """0 where nothing is relevant."""
        ranks = np.flatnonzero(self.grades[np.argsort(-(self.features @ weights), kind="stable")] > 0) + 1
        return float(np.mean(np.arange(1, len(ranks) + 1) / ranks)) if len(ranks) else 0.0


def fit(queries: Sequence[Query], source: Array | None = None, rho: float | None = None, signed: bool = True) -> Array:
    """Without `rho` it cross-validates, which takes two queries or more."""
    source = np.zeros(queries[0].features.shape[1]) if source is None else source
    rho = rho or best_rho(queries, source, signed)
    return solve(np.concatenate([query.differences for query in queries]), rho, source, signed=signed)


def best_rho(queries: Sequence[Query], source: Array | None = None, signed: bool = True) -> float:
    """By average precision on the queries left out. The smallest wins a draw."""
    folds, precision = min(FOLDS, len(queries)), dict.fromkeys(RHOS, 0.0)
    for fold in range(folds):
        rest = [query for place, query in enumerate(queries) if place % folds != fold]
        for rho in RHOS:
            weights = fit(rest, source, rho, signed)
            precision[rho] += sum(query.average_precision(weights) for query in queries[fold::folds])
    return max(RHOS, key=precision.__getitem__)
