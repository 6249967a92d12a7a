"""The source ranker that ships with Tiecast. `benchmarks/fit_tfrank.py` makes it."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine.tfrank.features import POWERS

FILE = Path(__file__).with_name("source.json")

KIN = {"profile": "tags", "affiliation": "tags", "items": "tags", "contact": "walk"}
"""Whose weights a signal borrows where the source gives it none."""

Weights = Mapping[str, Sequence[float]]
"""By signal, one for each of `POWERS`."""


def shipped() -> Weights:
    weights: Weights = json.loads(FILE.read_text(encoding="utf-8"))["weights"]
    return weights


def laid_out(weights: Weights, names: Sequence[str]) -> Array:
    """In the order of these signals' features, with a sum of 1. A signal without weights or kin starts at 0."""
    lenders = [name if any(weights.get(name, ())) else KIN.get(name, name) for name in names]
    found = np.array([weights.get(name, [0.0] * len(POWERS)) for name in lenders]).ravel()
    return np.asarray(found / (found.sum() or 1))


def by_signal(weights: Array, names: Sequence[str]) -> Weights:
    return dict(zip(names, weights.reshape(len(names), -1).tolist(), strict=True))
