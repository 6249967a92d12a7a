"""Minimises the mean of max(0, 1 − ρ Φω)² where ‖ω‖₁ ≤ 1 and ‖ω − source‖₁ ≤ 1 (Tang 5.4, Algorithm 1).

Algorithm 1 steps towards the steepest feature and then towards one of the source's. Taken in turn, the first step
is blocked wherever the second ball binds, and the stopping test, which knows only the first ball, is never met. Here
both make one step, towards the best corner of the two balls' intersection, so that the test bounds the true error.
"""

import numpy as np

from tiecast.core.sparse import Array

ITERATIONS = 200
ACCURACY = 1e-3


def solve(
    differences: Array,
    rho: float,
    source: Array,
    *,
    signed: bool = True,
    iterations: int = ITERATIONS,
    accuracy: float = ACCURACY,
) -> Array:
    """`differences` is Φ: a better item's features less a worse one's, in each row.

    `source` lies in the unit ball, and zeros mean that there is none. Unless `signed`, no weight is negative.
    """
    weights = np.zeros(len(source))
    corners, shares = weights[None].copy(), np.ones(1)
    slack = np.ones(len(differences))
    for _ in range(iterations if len(differences) else 0):
        descent = 2 * rho / len(slack) * (np.maximum(slack, 0) @ differences)
        best = _best_corner(descent, source, signed)
        if descent @ (best - weights) <= accuracy:
            break
        # Taking only from the worst corner so far, not from all alike, avoids a slow zigzag near the optimum.
        worst = np.argmin(corners @ descent)
        gain = differences @ (rho * (best - corners[worst]))
        step = _step(slack, gain, shares[worst])
        slack -= step * gain
        shares[worst] -= step
        known = (corners == best).all(axis=1)
        corners, shares = np.vstack([corners, best]), np.append(shares * ~known, step + shares[known].sum())
        corners, shares = corners[shares > 0], shares[shares > 0]
        weights = shares @ corners
    return weights


def _best_corner(descent: Array, source: Array, signed: bool) -> Array:
    """The half of the source's mass that `descent` favours most, and the remaining room on the steepest feature."""
    steepness = np.abs(descent) if signed else np.maximum(descent, 0)
    steepest, favour, half = np.argmax(steepness), descent * np.sign(source), np.abs(source).sum() / 2
    order = np.argsort(-favour, kind="stable")
    sizes = np.where(favour + steepness[steepest] >= 0, np.abs(source), 0)[order]
    kept = np.minimum(sizes, np.maximum(half - (sizes.cumsum() - sizes), 0))
    corner = np.zeros(len(source))
    corner[order] = kept * np.sign(source[order])
    if steepness[steepest] > 0:
        corner[steepest] += np.sign(descent[steepest]) * (1 - 2 * half + kept.sum())
    return corner


def _step(slack: Array, gain: Array, most: float) -> float:
    """The step, up to `most`, with the least loss."""
    from scipy.optimize import brentq

    def fall(step: float) -> float:
        return float(gain @ np.maximum(slack - step * gain, 0))

    if fall(most) >= 0:
        return most
    return float(brentq(fall, 0, most, rtol=1e-4, disp=False)) if fall(0) > 0 else 0.0
