"""What TFRank sees of a pair: each signal's score as a share of the person's best, and the root of that share."""

from collections.abc import Sequence

import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine.pairs import Pairs
from tiecast.engine.panel import Panel
from tiecast.engine.signals.activity import Activity

POWERS = (1, 0.5)
_FILLING = 0.001


def features(panel: Panel, pairs: Pairs, names: Sequence[str]) -> Array:
    """Pairs by the named signals by `POWERS`, from 0 to 1. A signal that the panel lacks gives 0.

    Activity counts in proportion to the pair's strongest other evidence, so that on its own it only fills lists.
    """
    found = np.zeros((len(pairs), len(names), len(POWERS)), np.float32)
    for signal in panel.signals:
        share = np.nan_to_num(pairs.relative(signal.score(pairs, signal.main_method))).clip(0, 1)
        found[:, names.index(signal.name)] = share[:, None] ** POWERS
    activity = names.index(Activity.name)
    found[:, activity] *= np.delete(found, activity, axis=1).max(axis=(1, 2), initial=_FILLING)[:, None]
    return found
