"""From a ranker's scores to the chance of a tie. It keeps the order within each person's list."""

from typing import Self

import msgspec
import numpy as np
import scipy.special

from tiecast.core.sparse import Array
from tiecast.engine.pairs import Pairs
from tiecast.engine.signal import Features

_OF_SOURCE = ("records-fast", "records-usual", "new-ties-usual", "idle", "career", "ties")


def inputs(pairs: Pairs, features: Features, scores: Array) -> Array:
    """A pair's score against the person's other candidates, how strong those are, and how active the person is."""
    strength = np.log(np.bincount(pairs.row, np.exp(scores.astype(float)), len(pairs.block))[pairs.row])
    traits = (np.log(np.nan_to_num(features[f"activity/source:{name}"]) + 0.1) for name in _OF_SOURCE)
    return np.column_stack([scores - strength, strength, *traits])


class Calibration(msgspec.Struct):
    weights: list[float]
    offset: float

    @classmethod
    def fit(cls, rows: Array, labels: Array, weights: Array) -> Self:
        from sklearn.linear_model import LogisticRegression

        centre = rows.mean(axis=0)
        # Two light rows that say "a higher score is likelier" give even the barest sample both kinds of label.
        anchors = np.outer([1, -1], np.eye(rows.shape[1])[0])
        fitted = LogisticRegression(solver="newton-cholesky").fit(
            np.vstack([rows - centre, anchors]), np.append(labels, [1, 0]), np.append(weights, [0.1, 0.1])
        )
        slopes = fitted.coef_[0]
        slopes[0] = max(slopes[0], 0.05)
        return cls(slopes.tolist(), float(fitted.intercept_[0] - centre @ slopes))

    def chances(self, rows: Array) -> Array:
        return np.asarray(scipy.special.expit((rows * self.weights).sum(axis=1) + self.offset))
