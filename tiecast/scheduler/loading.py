"""The load job: check every source, then write."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from tiecast.core.errors import TiecastError
from tiecast.core.options import ReadOptions
from tiecast.core.progress import bar
from tiecast.core.results import LoadReport
from tiecast.cypher.graph import Graph
from tiecast.loaders.settle import settle, tidy
from tiecast.loaders.sources import Data, sources
from tiecast.loaders.spool import Spool
from tiecast.loaders.store import store


@contextmanager
def checked(data: Iterable[Data], options: ReadOptions, name: str | None) -> Iterator[tuple[Spool, list[LoadReport]]]:
    """Reads everything, without a database."""
    with closing(Spool()) as spool:
        try:
            reports = [spool.add(source) for source in sources(data, options, name)]
        except sqlite3.OperationalError as error:
            raise TiecastError(f"The records do not fit in the temporary folder (TMPDIR): {error}") from error
        yield spool, reports


def write(graph: Graph, spool: Spool, retire: bool = True) -> None:
    """Retiring overtaken suggestions shortens lists, so a job that scores next leaves it until they are refilled."""
    with bar("Loading", len(spool), "records") as progress:
        for batch in spool.batches():
            graph.transact(partial(store, batch))
            progress.update(len(batch.records))
    settle(graph)
    if retire:
        tidy(graph)
