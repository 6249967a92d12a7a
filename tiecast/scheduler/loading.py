"""The load job: check every source, then write."""

import glob
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import msgspec

from tiecast.core.errors import TiecastError
from tiecast.core.options import FileRule
from tiecast.core.progress import bar, log
from tiecast.core.results import LoadReport
from tiecast.cypher.graph import Graph
from tiecast.loaders import guards
from tiecast.loaders.rejects import rejects
from tiecast.loaders.settle import settle, tidy
from tiecast.loaders.sources import Source
from tiecast.loaders.spool import Spool
from tiecast.loaders.store import store


@dataclass(frozen=True)
class Checked:
    spool: Spool
    reports: list[LoadReport]

    def with_samples(self) -> list[LoadReport]:
        """Each report also shows its source's first record."""
        samples = (self.spool.sample(number) for number in range(len(self.reports)))
        notes = ([f"first record: {msgspec.json.encode(one).decode():.400}"] if one else [] for one in samples)
        return [replace(one, read_as=one.read_as + more) for one, more in zip(self.reports, notes, strict=True)]


def with_staff(rules: Sequence[FileRule], staff: Iterable[Path]) -> list[FileRule]:
    """The rules, after one for each staff list."""
    first = []
    for path in (one.expanduser().absolute() for one in staff):
        rule = next((rule for rule in rules if rule.matches(path)), FileRule("*"))
        first.append(msgspec.structs.replace(rule, pattern=glob.escape(str(path)), table="staff"))
    return [*first, *rules]


@contextmanager
def checked(sources: Iterable[Source], set_aside: Path | None = None) -> Iterator[Checked]:
    """Reads everything, without a database. Bad records go to the file `set_aside`, if there is one."""
    with rejects(set_aside) if set_aside else nullcontext() as reject, closing(Spool(reject)) as spool:
        try:
            reports = [spool.add(source) for source in sources]
        except sqlite3.OperationalError as error:
            raise TiecastError(f"The records do not fit in the temporary folder (TMPDIR): {error}") from error
        if set_aside and set_aside.exists():
            log.warning("What could not be read is in %s", set_aside)
        yield Checked(spool, reports)


def write(graph: Graph, spool: Spool, allow_renames: bool = False, retire: bool = True) -> None:
    """Retiring overtaken suggestions shortens lists, so a job that scores next leaves it until they are refilled."""
    guards.check_matches(graph, spool)
    if not allow_renames:
        guards.check_renames(graph, spool)
    with bar("Loading", len(spool), "records") as progress:
        for batch in spool.batches():
            graph.transact(partial(store, batch))
            progress.update(len(batch.records))
    settle(graph)
    if retire:
        tidy(graph)
