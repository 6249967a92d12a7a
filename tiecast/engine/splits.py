"""Lessons from the network's own past: a snapshot, and the ties that followed it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.ties import Ties

HORIZONS = {
    2: "two years",
    1: "a year",
    1 / 2: "six months",
    1 / 4: "three months",
    1 / 12: "a month",
    1 / 52: "a week",
    1 / 365: "a day",
}
MOST_NEW = 0.3
"""The horizon is the longest one in which no more than this share of all ties formed."""
HIDDEN_SHARE = 0.15
LARGEST_TEAM = 25
"""The authors of a larger paper have not chosen each other, so their ties are nothing to learn or to find."""


@dataclass(frozen=True)
class Split:
    snapshot: Snapshot
    new: Matrix
    """The later ties between people whom the snapshot has."""

    @property
    def people(self) -> Array:
        return np.flatnonzero(sparse.row_sizes(self.new))

    def sample(self, most: int) -> Array:
        """Of the people who took a new partner."""
        return sampled(self.people, most)


def sampled(of: Array, most: int, seed: int = 0) -> Array:
    """In order."""
    return np.sort(np.random.default_rng(seed).permutation(of)[:most])


def horizon(whole: Snapshot) -> float | None:
    """How far ahead the ranker learns to look, or None if the ties' times do not tell their order."""
    first = whole.ties.reduce(np.minimum, np.nan_to_num(whole.events.time, nan=-np.inf))
    dated = first[np.isfinite(first)]
    if len(dated) * 2 <= len(first):
        return None
    by_year = bool((dated % 1 == 0).all())
    shares = {span: np.sum(dated > _before(whole.now, span)) / len(first) for span in HORIZONS if span >= by_year}
    usable = [span for span, share in shares.items() if 0 < share < 0.9]
    return next((span for span in usable if shares[span] <= MOST_NEW), usable[-1] if usable else None)


def splits(whole: Snapshot, count: int) -> Iterator[Split]:
    """The latest first."""
    if (span := horizon(whole)) is None:
        yield from (hold_out(whole, seed) for seed in range(count))
        return
    step = span / 2 if span > 1 or (np.nan_to_num(whole.events.time[whole.shown]) % 1).any() else span
    for back in range(count):
        yield cut(whole, _before(whole.now, span + back * step), span)


def cut(whole: Snapshot, cutoff: float, span: float) -> Split:
    later = whole.shown & ~(whole.events.time > cutoff + span)
    return _split(Snapshot(whole.network, cutoff, whole.hidden, whole.discover), later)


def hold_out(whole: Snapshot, seed: int) -> Split:
    """Hides some of the newest and undated records."""
    newest = np.flatnonzero(whole.shown & (whole.age == 0))
    hidden = newest[np.random.default_rng(seed).random(len(newest)) < HIDDEN_SHARE]
    return _split(
        Snapshot(whole.network, whole.cutoff, np.concatenate([whole.hidden, hidden]), whole.discover), whole.shown
    )


def _before(now: float, span: float) -> float:
    return now - span + min(span / 10, 0.01)  # months and years are not all of one length


def _split(snapshot: Snapshot, later: Array) -> Split:
    new = (
        Ties(snapshot.events, later & ~snapshot.shown & (snapshot.events.team <= LARGEST_TEAM)).matrix
        - snapshot.ties.matrix
    )
    source, target = sparse.row_of_entries(new), new.indices
    counts = (new.data > 0) & snapshot.present[source] & snapshot.allows(source, target)
    return Split(snapshot, sparse.matrix(source, target, counts, new.shape))
