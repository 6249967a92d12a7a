"""Tiecast from Python. Each command of the command line is one call here.

>>> with Tiecast("my-network") as network:
...     network.run("papers.csv")
...     network.suggest("0000-0002-1825-0097").items

Importing this module is quick: each call imports what it needs.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self, TypedDict, Unpack

from tiecast.core.errors import InputError, TiecastError, UsageError
from tiecast.core.options import ReadOptions
from tiecast.core.results import (
    Authorship,
    Community,
    LoadReport,
    Person,
    RunReport,
    ScoreReport,
    Status,
    Suggestion,
    SuggestionList,
)
from tiecast.core.settings import MOST_SUGGESTIONS, Connection, Settings, default_home, demo_home

if TYPE_CHECKING:
    import pandas as pd

    from tiecast.cypher.graph import Graph
    from tiecast.engine.reading_list import Item
    from tiecast.engine.signal import Signal
    from tiecast.loaders.sources import Data
    from tiecast.scheduler.loading import Checked
    from tiecast.server.local import LocalServer

__all__ = [
    "Authorship", "Community",
    "Connection", "InputError", "LoadReport", "Person", "ReadOptions", "RunReport", "ScoreReport", "Status",
    "Suggestion", "SuggestionList", "Tiecast", "TiecastError", "UsageError", "demo", "methods",
]  # fmt: skip

Place = str | os.PathLike[str]


class Loading(TypedDict, total=False):
    options: ReadOptions | None
    source: str | None
    """Where the records come from, in place of each file's path."""
    staff: Place | Iterable[Place]
    """Staff lists, whose rows are attached to the authors whom they describe."""
    allow_renames: bool


class Tiecast:
    """One network. It lives on the server that `connection` or else NEO4J_URI names, and otherwise on a local
    server in `home`, which starts when it is first needed and stays up. `local` ignores NEO4J_URI.
    """

    def __init__(self, home: Place | None = None, connection: Connection | None = None, *, local: bool = False) -> None:
        self.home = Path(home or default_home()).expanduser().resolve()
        self.settings = Settings.read(self.home)
        self._remote = connection or (None if local else Connection.from_environment())
        self.started_server = False
        """Whether a call on this object started the local server."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Closes the connection, and leaves the server up."""
        if graph := vars(self).pop("_graph", None):
            graph.close()

    def load(self, *data: Data, **how: Unpack[Loading]) -> list[LoadReport]:
        """Loads files, folders, DataFrames or networkx graphs. If one is bad, nothing changes."""
        from tiecast.scheduler import loading

        with self._read(data, how) as checked, self._leased("load") as graph:
            loading.write(graph, checked.spool, how.get("allow_renames", False))
        return checked.reports

    def dry_run(self, *data: Data, **how: Unpack[Loading]) -> list[LoadReport]:
        """How `load` would read these. It needs no database."""
        with self._read(data, how) as checked:
            return checked.with_samples()

    def score(
        self, *, top: int | None = None, method: str = "ranker", retrain: bool = False, discover: bool = False
    ) -> ScoreReport:
        """Ranks everyone, and writes the suggestion edges. `discover` suggests only people with no tie in common."""
        from tiecast.scheduler import scoring

        top = self._checked(top, method)
        with self._leased("score") as graph:
            return scoring.score(graph, top, method, retrain, discover)

    def run(
        self,
        *data: Data,
        top: int | None = None,
        method: str = "ranker",
        retrain: bool = False,
        discover: bool = False,
        **how: Unpack[Loading],
    ) -> RunReport:
        """`load` and then `score` under one lease, with a few people's lists as samples."""
        from tiecast.scheduler import loading, scoring
        from tiecast.services import people

        top = self._checked(top, method)
        with self._read(data, how) as checked, self._leased("run") as graph:
            loading.write(graph, checked.spool, how.get("allow_renames", False), retire=False)
            return RunReport(
                checked.reports, scoring.score(graph, top, method, retrain, discover), people.samples(graph)
            )

    def fetch_openalex(
        self, institutions: Iterable[str] = (), authors: Iterable[str] = (), *, full: bool = False
    ) -> RunReport:
        """`run` on the works of these RORs and ORCIDs. A repeat fetches what is new, unless it is `full`."""
        from tiecast.loaders.openalex_service import Query
        from tiecast.scheduler import fetching, loading, scoring
        from tiecast.services import people

        query = Query(tuple(_several(institutions)), tuple(_several(authors)))
        fetch = fetching.Fetch(self._graph, query, self.settings.openalex.url, full)
        with loading.checked([fetch.source], self._set_aside()) as checked, self._leased("fetch") as graph:
            loading.write(graph, checked.spool, retire=False)
            fetch.remember(graph)
            report = scoring.score(graph, self.settings.score.top, "ranker", retrain=False)
            return RunReport(checked.reports, report, people.samples(graph))

    def merge(self, who: str, *others: str) -> Person:
        """Makes one scholar of these. The first id that is from your tables stays, and otherwise `who`'s."""
        from tiecast.scheduler import correcting

        with self._leased("merge") as graph:
            return correcting.merge(graph, who, others)

    def split(self, who: str, *papers: str, to: str | None = None) -> Person:
        """Gives these papers of `who`, by id or DOI, to another scholar or to a new one, whom it returns."""
        from tiecast.scheduler import correcting

        with self._leased("split") as graph:
            return correcting.split(graph, who, papers, to)

    def papers(self, who: str) -> list[Authorship]:
        from tiecast.services import people

        return people.papers(self._graph, people.find(self._graph, who))

    def suggest(self, who: str) -> SuggestionList:
        """The stored list of the person with this id, ORCID or name."""
        from tiecast.services import people

        return people.suggestions(self._graph, people.find(self._graph, who))

    def reading_list(self, who: str, count: int = 10) -> list[Item]:
        """Papers or resources that similar people chose."""
        from tiecast.services import people, studies

        return studies.items(self._graph, people.find(self._graph, who), count)

    def communities(self) -> list[Community]:
        """The topic communities that the last run to learn a model found, the largest first."""
        from tiecast.services import communities

        return communities.listed(self._graph)

    def evaluate(
        self,
        *,
        methods: Iterable[str] | None = None,
        signals: Iterable[type[Signal]] = (),
        cutoff: str | int | None = None,
        top: int | None = None,
        sample: int = 20_000,
        discover: bool = False,
        report: Place | None = None,
    ) -> pd.DataFrame:
        """Hides the latest ties, and tables how well each method finds them. It changes nothing in the graph.

        `signals` are your own subclasses of `Signal`. `attrs` of the table holds the split, and more about the ranker.
        """
        from tiecast.services import studies

        names = None if methods is None else _several(methods)
        top = max(self._checked(top, name) for name in names or ["ranker"])
        page = None if report is None else Path(report).expanduser()
        return studies.evaluate(self._graph, names, list(signals), cutoff, top, sample, discover, page)

    def compare_durations(self, *, node2vec: bool = False) -> pd.DataFrame:
        """How well each model foretells how long indirect interactions last."""
        from tiecast.services import studies

        return studies.durations(self._graph, node2vec)

    def export(self, table: Literal["suggestions", "authorships", "matches"], path: Place) -> int:
        """Writes CSV, Excel or Parquet, by the extension, and returns the number of rows."""
        from tiecast.services import exports

        if table not in exports.TABLES:
            raise UsageError(f"There is no export called {table!r}. The exports are {', '.join(exports.TABLES)}.")
        exports.writer_for(path := Path(path).expanduser())
        return exports.export(self._graph, table, path)

    def status(self) -> Status:
        return Status(**self._graph.columns("runs/status"))

    def connection(self) -> Connection:
        """How apps reach the graph. It starts the local server, unless another is in use."""
        if self._remote:
            return self._remote
        self.started_server |= self._server.start()
        return self._server.connection()

    def stop_server(self) -> bool:
        """Stops this home's local server. False if it was not running."""
        self.close()
        self.started_server = False
        return self._server.stop()

    @property
    def is_local(self) -> bool:
        return self._remote is None

    @cached_property
    def _server(self) -> LocalServer:
        from tiecast.server.local import LocalServer

        return LocalServer(self.home, self.settings.server)

    @cached_property
    def _graph(self) -> Graph:
        from tiecast.cypher import schema

        return schema.opened(self.connection())

    def _read(self, data: Iterable[Data], how: Loading) -> AbstractContextManager[Checked]:
        from tiecast.loaders.sources import sources
        from tiecast.scheduler import loading

        if unknown := how.keys() - Loading.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        options, staff = how.get("options") or ReadOptions(), [Path(one) for one in _several(how.get("staff", ()))]
        if not (data or staff):
            raise UsageError("Name a file or a folder.")
        found = sources([*staff, *data], options, how.get("source"), loading.with_staff(self.settings.files, staff))
        return loading.checked(found, self._set_aside() if options.skip_bad else None)

    def _set_aside(self) -> Path:
        return self.home / "rejected" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.csv"

    def _leased(self, job: str) -> AbstractContextManager[Graph]:
        from tiecast.scheduler.lease import leased

        return leased(self._graph, self.settings.lease, job)

    def _checked(self, top: int | None, method: str) -> int:
        from tiecast.engine.signals import RANKER, TFRANK, signal_of

        if method not in (RANKER, TFRANK):
            signal_of(method)
        if top is not None and not 1 <= top <= MOST_SUGGESTIONS:
            raise UsageError(f"top must be from 1 to {MOST_SUGGESTIONS}, not {top}.")
        return top or self.settings.score.top


def _several(given: Place | Iterable[Place]) -> list[str]:
    return [os.fspath(one) for one in ([given] if isinstance(given, str | os.PathLike) else given)]


def methods() -> dict[str, str]:
    """The names that `method` takes, each with one line about it."""
    from tiecast.engine import signals

    return signals.methods()


def demo() -> tuple[Path, RunReport]:
    """Runs on a fictional network in a home of its own, which it returns, and stops that home's server."""
    from tiecast.scheduler import fiction

    network = Tiecast(demo_home(), local=True)
    try:
        return network.home, network.run(*fiction.write(network.home / "data"))
    finally:
        network.stop_server()
