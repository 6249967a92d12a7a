"""Gradient-boosted trees over named features."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

import msgspec
import numpy as np
import xgboost

from tiecast.core.sparse import Array
from tiecast.engine.signal import Features


def table(features: Features, names: Sequence[str], rows: int) -> Array:
    """A row for each pair. A feature that the data lacks is missing."""
    columns = np.empty((len(names), rows), np.float32)
    for column, name in zip(columns, names, strict=True):
        column[:] = features.get(name, np.nan)
    return columns.T


class Trees(msgspec.Struct, dict=True):
    """They add to a `base`, on the scale of log odds."""

    features: list[str]
    stored: bytes

    @classmethod
    def fit(cls, features: Features, labels: Array, weights: Array, base: Array, rounds: int, **settings: Any) -> Self:
        names = sorted(features)
        data = xgboost.QuantileDMatrix(
            table(features, names, len(labels)), labels, weight=weights, base_margin=base, max_bin=64
        )
        settings |= {"objective": "binary:logistic", "max_bin": 64, "seed": 0}
        return cls(names, bytes(xgboost.train(settings, data, rounds).save_raw()))

    @cached_property
    def _booster(self) -> xgboost.Booster:
        return xgboost.Booster({"nthread": 1}, model_file=bytearray(self.stored))

    def predict(self, features: Features, base: Array) -> Array:
        if not len(base):
            return base
        rows = table(features, self.features, len(base))
        return np.asarray(self._booster.inplace_predict(rows, predict_type="margin", base_margin=base))

    def contributions(self, features: Features, rows: int) -> Features:
        """How much each feature moved each prediction."""
        if not rows:
            return {}
        data = xgboost.DMatrix(table(features, self.features, rows), nthread=1)
        moved = self._booster.predict(data, pred_contribs=True, approx_contribs=True)
        return dict(zip(self.features, moved.T[:-1], strict=True))
