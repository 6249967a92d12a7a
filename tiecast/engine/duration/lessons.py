"""Pairs observed in one window of the past, and how long they went on in the next (Gundala 5)."""

from dataclasses import dataclass

import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine.duration.periods import Periods, run_of
from tiecast.engine.duration.predictors import SEARCH, Observation
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.splits import sampled

MOST_PEOPLE = 2000


@dataclass(frozen=True)
class Lesson:
    observation: Observation
    pairs: Pairs
    lasted: Array
    """In periods. One that reaches the end of the watch is censored, and counts as lasting."""


def lesson(snapshot: Snapshot, periods: Periods, back: int, observed: int, watched: int, most: int) -> Lesson:
    """A seeded sample of the pairs without a tie whose observation ended `back` periods ago.

    As in the thesis (3.1.a), an interaction goes on whether or not the two take a tie meanwhile.
    """
    cutoff = periods.end(back)
    past = Snapshot(snapshot.network, cutoff, snapshot.hidden[~(snapshot.events.time[snapshot.hidden] > cutoff)])
    observation = Observation(past, periods.latest[back : back + observed])
    block = Block(past, sampled(np.flatnonzero(observation.active & past.present), MOST_PEOPLE))
    pairs = block.best(observation.reach(block), SEARCH)
    pairs = pairs[sampled(np.flatnonzero(observation.interacting(pairs)), most)]
    hits = [periods.latest[back - step].hits(pairs) for step in range(1, watched + 1)]
    return Lesson(observation, pairs, run_of(np.array(hits)))
