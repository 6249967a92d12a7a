"""People as points that lie together when long walks from them end alike: fast random projection (Chen et al. 2019)."""

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.network import Network

STEPS = 6
STAY = np.float32(0.3)


def _signs(network: Network) -> Array:
    """64 for each person, drawn from their id, so that nobody's point depends on who else is loaded."""
    hashes = pd.util.hash_array(network.people.id.to_numpy(object), categorize=False).astype("<u8")
    return np.asarray(np.unpackbits(hashes.view(np.uint8)).reshape(-1, 64).astype(np.int8) * 2 - 1)


def embedded(network: Network, ties: Matrix) -> Array:
    """A row of length 1 for each person."""
    step = sparse.shares(ties)
    points = network.shared(_signs) / np.sqrt(sparse.row_sums(ties) + np.float32(0.3))[:, None]
    for _ in range(STEPS):
        moved = step @ points
        points *= STAY
        points += moved
        unit_points(points)
    return np.asarray(points, np.float16)


def unit_points(points: Array) -> Array:
    """Gives each row length 1, in place."""
    points /= np.sqrt(np.einsum("ij,ij->i", points, points)).clip(1e-9)[:, None]
    return points
