"""A linear ranker over the logarithms of the features. It learns well from few ties, where trees alone overfit."""

from typing import Self

import msgspec
import numpy as np
import scipy.optimize

from tiecast.core.sparse import Array
from tiecast.engine.lessons import Lessons
from tiecast.engine.signal import Features

PENALTY = 60.0
_KNEES = (0.1, 3.0)
"""A feature x gives a term ln(1 + x / k) for each k, as a multiple of its usual value. Together they can bend."""


class Term(msgspec.Struct, array_like=True):
    feature: str
    shape: str
    knee: float
    weight: float = 0.0

    def values(self, features: Features) -> Array:
        """0 without evidence."""
        values = features[self.feature]
        if self.shape in ("signed", "distance"):
            return np.nan_to_num(values if self.shape == "signed" else np.abs(values))
        values = np.fmax(values, np.float32(0), dtype=np.float32)
        values *= np.float32(1 / self.knee)
        values += 1
        return np.asarray(np.log(values, out=values))


class Linear(msgspec.Struct):
    terms: list[Term]

    @classmethod
    def fit(cls, lessons: Lessons) -> Self:
        terms = [term for name, values in lessons.features.items() for term in _terms(name, values)]
        columns, spreads = np.empty((len(terms), len(lessons.gains)), np.float32), np.empty(len(terms))
        for place, term in enumerate(terms):
            values = term.values(lessons.features)
            spreads[place] = values.std() + 1e-4
            columns[place] = (values - values.mean()) / spreads[place]
        penalty = min(PENALTY, 0.3 * lessons.gains.sum())

        def objective(weights: Array) -> tuple[float, Array]:
            loss, slope, _ = lessons.loss(weights.astype(np.float32) @ columns)
            return float(loss + penalty * weights @ weights / 2), columns @ slope.astype(np.float32) + penalty * weights

        found = scipy.optimize.minimize(
            objective, np.zeros(len(terms)), jac=True, method="L-BFGS-B", options={"maxiter": 40}
        )
        for term, weight in zip(terms, found.x / spreads, strict=True):
            term.weight = float(weight)
        return cls(terms)

    def predict(self, features: Features, rows: int) -> Array:
        scores = np.zeros(rows, np.float32)
        for term in self.terms:
            if term.feature in features:
                scores += np.float32(term.weight) * term.values(features)
        return scores

    def contributions(self, features: Features) -> list[tuple[str, Array]]:
        """How far each feature moved each score from that of a pair without such evidence."""
        return [(term.feature, term.weight * term.values(features)) for term in self.terms if term.feature in features]


def _terms(name: str, values: Array) -> list[Term]:
    if "/source:" in name or not np.nan_to_num(values).any():
        return []
    if "/gap:" in name:
        return [Term(name, "signed", 1), Term(name, "distance", 1)]
    positive = values[values > 0]
    usual = max(float(np.median(positive[:: len(positive) // 20_000 + 1])), 1e-20) if len(positive) else 1
    return [Term(name, "log", usual * knee) for knee in _KNEES]
