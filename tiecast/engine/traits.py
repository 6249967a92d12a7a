"""What can be said of one person: their pace, their stage and their habits, and those of their partners."""

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.engine import clock
from tiecast.engine.signal import Features
from tiecast.engine.snapshot import Snapshot

PACES = {"fast": 0.35, "usual": 1.0, "slow": 4.0}
"""Half-lives, in units of the network's `tempo`."""


def traits(snapshot: Snapshot) -> Features:
    wrote, ties = snapshot.wrote, snapshot.ties
    person, record = snapshot.participants

    def total(people: Array, weights: Array) -> Array:
        return np.bincount(people, weights, snapshot.size).astype(np.float32)

    def extreme(how: np.ufunc) -> Array:
        found = np.full(snapshot.size, np.nan)
        how.at(found, person, snapshot.age[record])
        return found.astype(np.float32)

    tie_age, tied = ties.reduce(np.maximum, snapshot.age), sparse.row_of_entries(ties.matrix)
    found = {"idle": extreme(np.fmin), "career": extreme(np.fmax), "ties": ties.degree.astype(np.float32)}
    for pace, half_life in PACES.items():
        found[f"records-{pace}"] = snapshot.totals(clock.decay(snapshot.age, half_life * snapshot.tempo))
        found[f"new-ties-{pace}"] = total(tied, clock.decay(tie_age, half_life * snapshot.tempo))
    found["trend"] = sparse.ratio(found["records-fast"], found["records-slow"])
    found["openness"] = sparse.ratio(found["new-ties-usual"], found["records-usual"])
    if not wrote.empty:
        recency, several = clock.decay(wrote.age.to_numpy(), 2), wrote.team > 1
        habits = {"first": several & (wrote.position == 1), "last": several & (wrote.position == wrote.team)}
        for name, habit in (habits | {"team": np.log(wrote.team)}).items():
            found[name] = sparse.ratio(total(wrote.person, recency * habit), total(wrote.person, recency))

    partners = sparse.shares(
        ties.weighted(clock.decay(snapshot.age, snapshot.tempo) / np.maximum(snapshot.events.team - 1, 1))
    )
    found["partners-pace"] = partners @ np.log1p(found["records-usual"])
    found["partners-career"] = partners @ np.log1p(np.nan_to_num(found["career"]))
    found["focus"] = sparse.row_sums(partners * partners)
    return found
