"""Where the data ends. Ages count back from there, not from today."""

import numpy as np

from tiecast.core.sparse import Array

OLDEST = 60.0
"""Older records decay no further, so that their weights stay above zero."""


def end_of(times: Array) -> float:
    """The latest time, leaving out a few records that lie far beyond the rest, as a mistyped year does."""
    times = np.sort(times[~np.isnan(times)])
    for first in np.flatnonzero(np.diff(times) >= 1) + 1:
        late, gap = len(times) - first, times[first] - times[first - 1]
        year_before = first - np.searchsorted(times, times[first - 1] - 1, "right")
        far = gap > 25 or (gap > 5 and first >= 5)
        if late <= max(1, len(times) // 100) and ((far and first > late) or late * 100 < year_before):
            return float(times[first - 1])
    return float(times[-1]) if len(times) else 0.0


def ages(times: Array, now: float | None = None) -> Array:
    """In years. A record without a time, or past the end, counts as new."""
    return np.asarray(np.nan_to_num((end_of(times) if now is None else now) - times).clip(0))


def decay(age: Array, half_life: float) -> Array:
    return np.asarray(0.5 ** np.minimum(age / half_life, OLDEST), np.float32)
