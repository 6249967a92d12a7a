"""OpenAlex as a source. The graph remembers the day of each query's last whole fetch."""

import os
from datetime import UTC, date, datetime

from tiecast.cypher.graph import Graph
from tiecast.loaders import openalex_service
from tiecast.loaders.openalex_service import Query
from tiecast.loaders.sources import Source


def saved(graph: Graph) -> list[Query]:
    """The queries that were ever fetched whole."""
    return [Query(tuple(row["institutions"]), tuple(row["authors"])) for row in graph.read("nightly/saved_queries")]


class Fetch:
    def __init__(self, graph: Graph, query: Query, url: str | None, full: bool) -> None:
        self._query, self._day = query, datetime.now(UTC).date()
        self.source = Source(query.name, query.name, "openalex", iter(()))
        last = graph.columns("load/last_fetch", id=self.source.id)["day"]
        since = date.fromisoformat(last) if last and not full else None
        key = os.environ.get("OPENALEX_API_KEY") or None
        self.source.entries = openalex_service.entries(query, since, url or openalex_service.URL, key)

    def remember(self, graph: Graph) -> None:
        """Once its records are written."""
        query = {"institutions": list(self._query.institutions), "authors": list(self._query.authors)}
        graph.write("load/fetched", id=self.source.id, name=self.source.name, day=self._day.isoformat(), **query)
