"""Scoring, by itself or after a load."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Unpack, cast

from tiecast.api.base import several
from tiecast.api.loading import Loading, Loads
from tiecast.core.plan import Plan, Scoring
from tiecast.core.results import LoadReport, RunReport, ScoreReport

if TYPE_CHECKING:
    from tiecast.cypher.graph import Graph
    from tiecast.loaders.sources import Data


class Running(Loading, Scoring, total=False):
    pass


class Jobs(Loads):
    def score(self, **how: Unpack[Scoring]) -> ScoreReport:
        """Ranks everyone, and writes the suggestion edges."""
        plan = self._plan(**how)
        with self._leased("score") as graph:
            return _score(graph, plan)

    def run(self, *data: Data, **how: Unpack[Running]) -> RunReport:
        """`load` and then `score` under one lease, with a few people's lists as samples."""
        given: dict[str, Any] = dict(how)
        plan = self._plan(**{name: given.pop(name) for name in Scoring.__annotations__ if name in given})
        loading = cast(Loading, given)
        with self._ready(data, loading) as checked, self._leased("run") as graph:
            return _run(graph, self._write(graph, checked, loading), plan)

    def fetch_openalex(
        self, institutions: Iterable[str] = (), authors: Iterable[str] = (), *, full: bool = False
    ) -> RunReport:
        """`run` on the works of these RORs and ORCIDs. A repeat fetches what is new, unless it is `full`."""
        from tiecast.loaders.openalex_service import Query
        from tiecast.scheduler import fetching, loading

        query = Query(tuple(several(institutions)), tuple(several(authors)))
        fetch = fetching.Fetch(self._graph, query, self.settings.openalex.url, full)
        with loading.checked([fetch.source], self._set_aside()) as checked, self._leased("fetch") as graph:
            loads = self._write(graph, checked, {})
            fetch.remember(graph)
            return _run(graph, loads, self._plan())

    def _plan(self, **how: Unpack[Scoring]) -> Plan:
        from tiecast.engine.choice import checked

        return checked(Plan.of(self.settings, **how))


def _score(graph: Graph, plan: Plan) -> ScoreReport:
    from tiecast.scheduler import recording, scoring

    with recording.recorded(graph, plan.method) as run:
        return scoring.score(graph, run, plan)


def _run(graph: Graph, loads: list[LoadReport], plan: Plan) -> RunReport:
    from tiecast.services import people

    return RunReport(loads, _score(graph, plan), people.samples(graph))
