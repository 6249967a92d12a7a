"""How active each of the two is, and at what stage. It also fills the lists of people with little other evidence."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.engine import clock
from tiecast.engine.connections import Connections
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Features, Signal
from tiecast.engine.snapshot import Snapshot

RECENT_YEARS = 3


class Activity(Signal):
    name = "activity"
    methods: ClassVar = {"activity": "how much the other person has lately published and taken new partners"}
    candidates = 10
    blend = 0.05
    about_pair = False

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._connections = snapshot.shared(Connections)
        self._traits = _traits(snapshot)
        self._pace = self._traits["records-1y"] + self._traits["new-ties-1y"]
        order = np.argsort(-self._pace, kind="stable")
        self._order = order[snapshot.present[order]]

        self._since = int(snapshot.now) - RECENT_YEARS + 1
        year = np.floor(snapshot.events.time[snapshot.wrote.paper])
        self._recent = np.bincount(snapshot.wrote.person[year >= self._since], minlength=snapshot.size)
        self._papers = np.bincount(snapshot.wrote.person, minlength=snapshot.size)

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        return block.foremost(self._order, count)

    def score(self, pairs: Pairs, method: str) -> Array:
        return missing_if_zero(self._pace[pairs.target])

    def quick_features(self, pairs: Pairs) -> Features:
        ends = {"source": pairs.source, "target": pairs.target}
        return {f"{end}:{name}": trait[people] for name, trait in self._traits.items() for end, people in ends.items()}

    def features(self, pairs: Pairs) -> Features:
        return {}

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        found = []
        columns = pairs.target.tolist(), self._recent[pairs.target].tolist(), self._papers[pairs.target].tolist()
        for target, recent, papers, ties in zip(*columns, self._connections.of_target(pairs), strict=True):
            wording = "{0} has 1 paper" if (recent or papers) == 1 else "{0} has {count} papers"
            if recent:
                found.append(Evidence(wording + " since {year}", (target,), recent, self._since))
            else:
                found.append(ties or Evidence(wording if papers else "{0} has no ties yet", (target,), papers))
        return found


def _traits(snapshot: Snapshot) -> Features:
    wrote, links, ties = snapshot.wrote, snapshot.links, snapshot.ties
    person = np.concatenate([wrote.person, links.source, links.target])
    age = np.concatenate([wrote.age, links.age, links.age])

    def total(people: Array, weights: Array) -> Array:
        return np.bincount(people, weights, snapshot.size).astype(np.float32)

    def extreme(how: np.ufunc) -> Array:
        found = np.full(snapshot.size, np.nan)
        how.at(found, person, age)
        return found.astype(np.float32)

    tie_age = ties.reduce(np.maximum, snapshot.age)
    traits = {"idle": extreme(np.fmin), "career": extreme(np.fmax), "ties": ties.degree.astype(np.float32)}
    for label, half_life in (("3m", 0.25), ("1y", 1), ("4y", 4)):
        traits[f"records-{label}"] = total(person, clock.decay(age, half_life))
        traits[f"new-ties-{label}"] = total(sparse.row_of_entries(ties.matrix), clock.decay(tie_age, half_life))
    if not wrote.empty:
        recency, several = clock.decay(wrote.age.to_numpy(), 2), wrote.team > 1
        habits = {"first": several & (wrote.position == 1), "last": several & (wrote.position == wrote.team)}
        for name, habit in (habits | {"team": np.log(wrote.team)}).items():
            traits[name] = sparse.ratio(total(wrote.person, recency * habit), total(wrote.person, recency))
    return traits
