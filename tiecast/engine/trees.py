"""Gradient-boosted trees over named features. They mend what a linear ranker's scores leave."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self

import msgspec
import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine.lessons import Lessons
from tiecast.engine.signal import Features

_SETTINGS = {"eta": 0.08, "min_child_weight": 5, "colsample_bytree": 0.4, "reg_lambda": 20, "base_score": 0, "seed": 0}
_BINS = 64


def _table(features: Features, names: Sequence[str], rows: int) -> Array:
    """A row for each pair. A feature that the data lacks is missing."""
    columns = np.empty((len(names), rows), np.float32)
    for column, name in zip(columns, names, strict=True):
        column[:] = features.get(name, np.nan)
    return columns.T


class Trees(msgspec.Struct, dict=True):
    features: list[str]
    stored: bytes

    @classmethod
    def fit(cls, lessons: Lessons, base: Array, rounds: int, depth: int) -> Self:
        import xgboost

        def objective(scores: Array, _: Any) -> tuple[Array, Array]:
            return lessons.loss(scores + base)[1:]

        names = list(lessons.features)
        data = xgboost.QuantileDMatrix(_table(lessons.features, names, len(base)), max_bin=_BINS, nthread=1)
        booster = xgboost.train(
            _SETTINGS | {"nthread": 1, "max_depth": depth, "max_bin": _BINS}, data, rounds, obj=objective
        )
        return cls(names, bytes(booster.save_raw()))

    @cached_property
    def _booster(self) -> Any:
        import xgboost

        return xgboost.Booster({"nthread": 1}, model_file=bytearray(self.stored))

    def predict(self, features: Features, rows: int) -> Array:
        if not rows:
            return np.zeros(0, np.float32)
        return np.asarray(self._booster.inplace_predict(_table(features, self.features, rows), predict_type="margin"))

    def contributions(self, features: Features, rows: int) -> list[tuple[str, Array]]:
        """How far each feature moved each score."""
        import xgboost

        if not rows:
            return []
        data = xgboost.DMatrix(_table(features, self.features, rows), nthread=1)
        moved = self._booster.predict(data, pred_contribs=True, approx_contribs=True)
        return list(zip(self.features, moved.T[:-1], strict=True))
