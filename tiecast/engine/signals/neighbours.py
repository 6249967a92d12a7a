"""The neighbour indices, plain and time-weighted (Tang 2.4.1, 3.4.2). The formulas are in `indices/pairs.cypher`."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from tiecast.core.sparse import Array
from tiecast.engine.connections import Connections
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Features, Signal
from tiecast.engine.snapshot import Snapshot

COLUMNS = (
    *("common-neighbours", "adamic-adar", "resource-allocation", "tw-common-neighbours", "tw-adamic-adar"),
    *("jaccard", "salton", "tw-jaccard", "preferential-attachment", "tw-preferential-attachment"),
)
"""In the order in which the query returns them."""
_SUMS = 5
BREADTH = 20
"""For the ranker's candidates, each step follows only so many of a person's heaviest ties."""
_PEOPLE_AT_ONCE = 50_000
_PATHS_AT_ONCE = 1_500_000
"""Of two steps. It bounds a query's memory in the database."""


class Neighbours(Signal):
    name = "neighbours"
    methods: ClassVar = {
        "tw-adamic-adar": "Adamic-Adar in which recent and repeated ties count more",
        "tw-common-neighbours": "ties in common, recent and repeated ones counting more",
        "tw-jaccard": "the share of two people's recent work that is with their common ties",
        "tw-preferential-attachment": "the product of two people's time-weighted ties",
        "adamic-adar": "ties in common, each counting less the more ties it has",
        "common-neighbours": "the number of ties in common",
        "jaccard": "ties in common, as a share of all the ties of both",
        "salton": "ties in common, over the geometric mean of the two numbers of ties",
        "resource-allocation": "ties in common, each counting one over its number of ties",
        "preferential-attachment": "the product of two people's numbers of ties",
    }
    in_discovery = False
    candidates = 30

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._connections = snapshot.shared(Connections)
        self._ids, self._values = snapshot.network.labels[0], snapshot.shared(_as_of)
        self._eligible = snapshot.eligible.tolist() if snapshot.narrow else None

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return len(snapshot.ties) > 0

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        if method.endswith("attachment"):
            sizes = np.array(self.snapshot.shared(_sizes)["strength" if method.startswith("tw-") else "degree"])
            return block.foremost(np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)], count)
        return self._best(block, None, count, method, self._needs(method))

    def prepare(self) -> None:
        self.snapshot.shared(_sizes)

    def nominate(self, block: Block, count: int) -> Pairs:
        return self._best(block, BREADTH, count, self.main_method, self.snapshot.shared(_sizes))

    def score(self, pairs: Pairs, method: str) -> Array:
        values = _found(pairs, pairs.block.kept.get((self, None)))[COLUMNS.index(method)]
        if len(rest := pairs[unknown := np.isnan(values)]):
            people, starts = np.unique(rest.source, return_index=True)
            wanted = dict(zip(people.tolist(), np.split(rest.target, starts[1:]), strict=True))
            answer = self._ask(
                pairs.block, people, method, breadth=None, count=None, wanted=wanted, **self._needs(method)
            )
            values[unknown] = _found(rest, answer)[COLUMNS.index(method)]
        return missing_if_zero(values)

    def quick_features(self, pairs: Pairs) -> Features:
        """Missing for pairs outside this signal's own candidates."""
        return dict(zip(COLUMNS, _found(pairs, pairs.block.kept.get((self, BREADTH))), strict=True))

    def features(self, pairs: Pairs) -> Features:
        return {}

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        if method.endswith("attachment"):
            return self._connections.of_target(pairs)
        return self._connections.in_common(pairs)

    def _best(self, block: Block, breadth: int | None, count: int, method: str, sizes: dict[str, Any]) -> Pairs:
        """The block keeps the answer, under its breadth."""
        answer = self._ask(block, block.people, method, breadth=breadth, count=count, wanted={}, **sizes)
        block.kept[self, breadth] = answer
        return Pairs(block, *np.divmod(answer[0], self.snapshot.size))

    def _needs(self, method: str) -> dict[str, Any]:
        """Without everyone's degree and strength, the query gives only the sums."""
        return self.snapshot.shared(_sizes) if COLUMNS.index(method) >= _SUMS else dict.fromkeys(("degree", "strength"))

    def _ask(self, block: Block, people: Array, method: str, **question: Any) -> tuple[Array, Array]:
        """The sorted keys of the pairs, and a row of values for each index."""
        ties = self.snapshot.ties
        question |= {"by": COLUMNS.index(method), "weighted": method.startswith("tw-")}
        paths = ties.matrix[people] @ ties.degree.clip(max=question["breadth"] or self.snapshot.size)
        if wanted := question["wanted"]:
            paths = np.minimum(paths, ties.degree[people] * np.array([len(one) for one in wanted.values()]))
        lots = np.flatnonzero(np.diff(np.cumsum(paths, dtype=int) // _PATHS_AT_ONCE)) + 1
        keys, values = zip(*(self._ask_once(block, lot, **question) for lot in np.split(people, lots)), strict=True)
        return np.concatenate(keys), np.hstack(values)

    def _ask_once(self, block: Block, people: Array, wanted: dict[int, Array], **question: Any) -> tuple[Array, Array]:
        numbers = people.tolist()
        question |= {"ids": [self._ids[number] for number in numbers], "numbers": numbers, "everyone": len(self._ids)}
        question["eligible"] = self._eligible if question["count"] else None
        question["wanted"] = {str(number): wanted[number].tolist() for number in numbers if wanted}
        answer = self.snapshot.network.graph.columns("indices/pairs", **question, **self._values)
        keys = np.searchsorted(block.people, answer["source"]) * self.snapshot.size + np.array(answer["target"], int)
        order = np.argsort(keys)
        return keys[order], np.array(answer["columns"], np.float32)[:, order]


def _as_of(snapshot: Snapshot) -> dict[str, Any]:
    """What tells `indices/ties` the snapshot."""
    values = {"number": snapshot.network.number.tolist(), "hidden": _hidden(snapshot)}
    values["undated"] = bool(np.isnan(snapshot.events.time).any())
    return values | {"cutoff": float(snapshot.cutoff), "now": snapshot.now}


def _sizes(snapshot: Snapshot) -> dict[str, Any]:
    found: dict[str, list[float]] = {"degree": [], "strength": []}
    for start in range(0, snapshot.size, _PEOPLE_AT_ONCE):
        ids = snapshot.network.labels[0][start : start + _PEOPLE_AT_ONCE]
        for name, column in snapshot.network.graph.columns(
            "indices/degrees", ids=ids, **snapshot.shared(_as_of)
        ).items():
            found[name] += column
    return found


def _found(pairs: Pairs, answer: tuple[Array, Array] | None) -> Array:
    values = np.full((len(COLUMNS), len(pairs)), np.nan, np.float32)
    if answer and len(keys := answer[0]):
        wanted = pairs.row * pairs.block.snapshot.size + pairs.target
        places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
        known = keys[places] == wanted
        values[:, known] = answer[1][:, places[known]]
    return values


def _hidden(snapshot: Snapshot) -> list[list[int]]:
    """By each person's serial, the partner of each of their hidden events."""
    if not len(snapshot.hidden):
        return []
    events = snapshot.events
    hidden = np.isin(events.record, snapshot.hidden)
    ends = np.searchsorted(events.person[hidden], np.arange(1, snapshot.size))
    partners = np.split(events.partner[hidden], ends)
    return [partners[number].tolist() if number >= 0 else [] for number in snapshot.network.number]
