"""Joint non-negative factorisation of ties X ≈ H S Hᵀ and terms Y ≈ W Hᵀ (Tang 6.4.1).

It lowers J = ½ (α ‖X − H S Hᵀ‖² + (1 − α) ‖Y − W Hᵀ‖² + λ (‖H‖² + ‖S‖² + ‖W‖²)), the thesis' objective 6.1.
The updates come from J's gradient, because 6.2 and 6.4 are misprinted. X is symmetric, and so S stays symmetric.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tiecast.core.sparse import Array, Matrix

_FLOOR = 1e-9
"""No entry falls below it: a zero could never grow again, and subnormal numbers are slow."""


@dataclass(frozen=True)
class Factors:
    h: Array
    s: Array
    w: Array
    objective: float


@dataclass(frozen=True)
class _Products:
    """All that J needs of H, none of it n × n."""

    h: Array
    xh: Array
    yh: Array
    hh: Array
    hxh: Array


class JointNMF:
    def __init__(self, ties: Matrix, terms: Matrix, alpha: float, penalty: float) -> None:
        """`terms` is Yᵀ: people by terms. `penalty` is λ, and positive."""
        self._x, self._yt, self._alpha, self._penalty = ties, terms, alpha, penalty
        self._norms = alpha * _inner(ties.data, ties.data) + (1 - alpha) * _inner(terms.data, terms.data)

    def rounds(self, h: Array) -> Iterator[Factors]:
        """Ever better factors, from a positive first guess of H."""
        of, rank = self._products(h), h.shape[1]
        s = (np.eye(rank) + 0.01 / rank).astype(h.dtype)
        w = np.maximum(of.yh / of.hh.sum(axis=0), _FLOOR)
        del h
        while True:
            s = _scaled(s, self._alpha * of.hxh, self._alpha * of.hh @ s @ of.hh + self._penalty * s)
            s = (s + s.T) / 2
            w = _scaled(w, (1 - self._alpha) * of.yh, w @ self._ridge(of.hh))
            of = self._better_h(of, s, w)
            yield Factors(of.h, s, w, self._objective(of, s, w))

    def _better_h(self, of: _Products, s: Array, w: Array) -> _Products:
        """J is quartic in H, so the usual ratio of the gradient's two parts can overshoot.

        Where it does, H is scaled by the u that minimises quartic · u⁴/4 + square · u²/2 − pull · ln u, entry by
        entry. That sum bounds J from above and touches it at u = 1, so J cannot rise.
        """
        pull = of.xh @ (2 * self._alpha * s)
        pull += self._yt @ ((1 - self._alpha) * w)
        quartic, square = 2 * self._alpha * s @ of.hh @ s, self._ridge(w.T @ w)
        bold = self._products(_scaled(of.h, pull, of.h @ (quartic + square)))
        if self._objective(bold, s, w) <= self._objective(of, s, w):
            return bold
        del bold
        quartic, square = of.h @ quartic, of.h @ square
        u = np.sqrt(2 * pull / (square + np.sqrt(square**2 + 4 * quartic * pull)))
        return self._products(np.maximum(of.h * u, _FLOOR))

    def _ridge(self, gram: Array) -> Array:
        return np.asarray((1 - self._alpha) * gram + self._penalty * np.eye(len(gram), dtype=gram.dtype))

    def _products(self, h: Array) -> _Products:
        xh = self._x @ h
        return _Products(h, xh, self._yt.T @ h, h.T @ h, h.T @ xh)

    def _objective(self, of: _Products, s: Array, w: Array) -> float:
        ties = _inner(of.hh @ s, s @ of.hh) - 2 * _inner(of.hxh, s)
        terms = _inner(ww := w.T @ w, of.hh) - 2 * _inner(of.yh, w)
        sizes = float(np.trace(of.hh) + np.trace(ww)) + _inner(s, s)
        return (self._norms + self._alpha * ties + (1 - self._alpha) * terms + self._penalty * sizes) / 2


def _scaled(factor: Array, above: Array, below: Array) -> Array:
    """It overwrites `below`."""
    result = np.divide(above, below, out=below)
    result *= factor
    return np.asarray(np.maximum(result, _FLOOR, out=result))


def _inner(one: Array, other: Array) -> float:
    return float(np.sum(one * other, dtype=np.float64))
