"""How active each of the two is, and at what stage. It also fills the lists of people with little other evidence."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine.connections import Connections
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Features, Signal
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.traits import traits

RECENT_YEARS = 3
_QUICK_OF_TARGET = (
    "idle",
    "career",
    "ties",
    "records-fast",
    "records-usual",
    "new-ties-fast",
    "new-ties-usual",
    "team",
)


class Activity(Signal):
    name = "activity"
    methods: ClassVar = {"activity": "how much the other person has lately published and taken new partners"}
    candidates = 10
    about_pair = False

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._connections = snapshot.shared(Connections)
        self._traits = traits(snapshot)
        self._pace = self._traits["records-usual"] + self._traits["new-ties-usual"]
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
        return {f"target:{name}": self._traits[name][pairs.target] for name in _QUICK_OF_TARGET if name in self._traits}

    def features(self, pairs: Pairs) -> Features:
        ends = {"source": pairs.source, "target": pairs.target}
        found = {f"{end}:{name}": trait[people] for name, trait in self._traits.items() for end, people in ends.items()}
        alike = [name for name in ("career", "team", "idle") if name in self._traits]
        found |= {f"gap:{name}": found[f"target:{name}"] - found[f"source:{name}"] for name in alike}
        found["gap:ties"] = np.log1p(found["target:ties"]) - np.log1p(found["source:ties"])
        return found | {"pace": self.score(pairs, "activity")}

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
