"""Answers from the network as it is now, which is held in memory between questions."""

import gc
import threading
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
import numpy as np

from tiecast.core.errors import NotFound, UsageError
from tiecast.core.plan import Plan
from tiecast.core.results import Person, Suggestion, SuggestionList
from tiecast.core.results.pairs import Explanation
from tiecast.core.settings import Settings
from tiecast.cypher.graph import Graph
from tiecast.cypher.schema import DROPPED
from tiecast.engine import choice, explanation, lists, model, network, reading_list
from tiecast.engine.limits import Limits
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.rankers import Ranker
from tiecast.engine.runtime import tuned
from tiecast.engine.signals import RANKER
from tiecast.engine.signals.duration import Duration
from tiecast.engine.snapshot import Snapshot
from tiecast.services import honouring

SHOWN = 12


@dataclass
class _View:
    """The network under the last run's plan. `mark` changes when the stored graph does."""

    mark: list[Any]
    plan: Plan
    snapshot: Snapshot

    @cached_property
    def ranker(self) -> Ranker:
        with tuned():
            if self.plan.method != RANKER:
                return choice.named(self.snapshot, self.plan.method)
            return choice.default(self.snapshot, model.stored(self.snapshot.network.graph, self.plan.discover))

    def number(self, id: str) -> int | None:
        ids = self.snapshot.network.people.id
        place = int(ids.searchsorted(id))
        found = [place] if place < len(ids) and ids.iat[place] == id else np.flatnonzero(ids == id)
        return int(found[0]) if len(found) else None


class Live:
    def __init__(self, graph: Graph, settings: Settings) -> None:
        self._graph, self._settings = graph, settings
        self._last: _View | None = None
        self._reading = threading.Lock()

    def prepare(self) -> None:
        if view := self._view():
            _ = view.ranker, Duration.applies(view.snapshot) and view.snapshot.shared(Duration)

    def suggestions(self, person: Person) -> SuggestionList:
        view, (number,) = self._found(person)
        stored, top = view.snapshot.network, view.plan.top
        if (limits := view.snapshot.limits) and not (limits.receivers[number] and view.snapshot.present[number]):
            return SuggestionList(person, [])
        dismissed = self._graph.columns("live/dismissed", id=person.id)["count"]
        spare = max(dismissed - int((stored.dismissed.source == number).sum()), 0)
        ranked = lists.worded(view.ranker.rank(Block(view.snapshot, np.array([number])), top + spare))
        items = honouring.honoured(ranked, stored, self._graph.read)[person.id]
        now = {
            row["id"]: row for row in self._graph.read("live/others", id=person.id, ids=[one.target for one in items])
        }
        kept = [one for one in items if one.target in now][:top]
        found = [
            Suggestion(rank=rank, score=one.score, reason=one.reason, **now[one.target])
            for rank, one in enumerate(kept, 1)
        ]
        return SuggestionList(person, found)

    def reading_list(self, person: Person, count: int) -> list[reading_list.Item]:
        view, (number,) = self._found(person)
        return reading_list.items(view.snapshot, number, count)

    def explanation(self, one: Person, other: Person) -> Explanation:
        if one == other:
            raise UsageError("Name two different people.")
        view, (source, target) = self._found(one, other)
        stored = self._graph.columns("live/pair", id=one.id, other=other.id, count=SHOWN, dropped=DROPPED)
        found = explanation.explained(view.ranker, Pairs.between(view.snapshot, [source], [target]), view.plan.top)
        found |= {"score": None, "shares": []} if stored["tied"] else {}
        people = {"one": one, "other": other, "ranked_by": view.ranker.description}
        return msgspec.convert(stored | found | people, Explanation)

    def _found(self, *people: Person) -> tuple[_View, list[int]]:
        view, numbers = self._view(*(one.id for one in people)), []
        for one in people:
            number = view.number(one.id) if view else None
            if view is None or number is None:
                raise NotFound(f"No record names {one}.")
            if view.snapshot.network.people.hidden.iat[number]:
                raise NotFound(f"{one} is hidden.")
            numbers.append(number)
        assert view
        return view, numbers

    def _view(self, *ids: str) -> _View | None:
        """While a job or another thread is at work, the last view does, if it knows these people and who is hidden."""
        state, last = self._graph.columns("live/state"), self._last
        mark = [state["unnamed"], state["counts"], state["plan"]]
        usable = last and last.mark[0] == mark[0] and all(last.number(id) is not None for id in ids)
        if last and (last.mark == mark or (usable and (state["busy"] or self._reading.locked()))):
            return last
        with self._reading:
            if last and self._last is last:
                gc.collect()  # earlier views are cycles of a few large objects, for which the collector may never run
            if self._last is last and (stored := network.read(self._graph)).size:
                plan = msgspec.json.decode(state["plan"], type=Plan) if state["plan"] else Plan.of(self._settings)
                snapshot = Snapshot(stored, discover=plan.discover, limits=Limits(stored, plan.rules))
                self._last = _View(mark, plan, snapshot)
        return self._last if self._last is last or not last else self._view(*ids)
