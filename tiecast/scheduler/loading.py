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
from tiecast.core.records import Record
from tiecast.core.results import LoadReport
from tiecast.core.results.sources import LoadedSource
from tiecast.cypher.graph import Graph
from tiecast.loaders import guards, removed_papers
from tiecast.loaders.editions import editions_of
from tiecast.loaders.rejects import rejects
from tiecast.loaders.settle import settle, tidy
from tiecast.loaders.sources import Source
from tiecast.loaders.spool import Spool
from tiecast.loaders.store import store


@dataclass(frozen=True)
class Checked:
    spool: Spool
    reports: list[LoadReport]
    imported: tuple[type[Record], ...] = ()
    """The kinds of record that the offline importer has stored already."""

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


def write(
    graph: Graph, checked: Checked, allow_renames: bool = False, allow_shrink: bool = False, retire: bool = True
) -> list[LoadReport]:
    """Retiring overtaken suggestions shortens lists, so a job that scores next leaves it until they are refilled."""
    spool, editions = checked.spool, editions_of(None if checked.imported else graph, checked.spool)
    guards.check_matches(graph, spool)
    if not (allow_renames or checked.imported):
        guards.check_renames(graph, spool)
    for edition in () if allow_shrink else editions:
        edition.check_size(graph)
    removed, erased = removed_papers.leave_out(graph, spool), [0] * len(spool.sources)

    graph.write("load/describe_sources", rows=[one.declaration() for one in editions])
    for edition in editions:
        edition.drop_renewed_staff(graph)
    with bar("Loading", len(spool), "records") as progress:
        for batch in spool.batches(but=checked.imported):
            erased[spool.sources.index(batch.source)] += graph.transact(partial(store, batch))
            progress.update(len(batch.records))
    for edition in editions:
        edition.mark_leavers(graph)
    settle(graph)  # while the old records are there, so that people's ids and wishes pass to those that replace them
    if sum(edition.sweep(graph) for edition in editions):
        settle(graph)
    reports = list(map(_with_left_out, checked.reports, removed, erased))
    graph.write("load/describe_sources", rows=[one.report(reports) for one in editions])
    if retire:
        tidy(graph)
    return reports


def _with_left_out(report: LoadReport, removed: int, erased: int) -> LoadReport:
    counts = {"was taken out with `tiecast remove`": removed, "is about an erased person": erased}
    skipped = report.skipped | {reason: count for reason, count in counts.items() if count}
    return replace(report, loaded=report.loaded - removed - erased, skipped=skipped)


def loaded(graph: Graph) -> list[LoadedSource]:
    rows = (row | {"skipped": msgspec.json.decode(row["skipped"])} for row in graph.read("load/sources", ids=None))
    return [msgspec.convert(row, LoadedSource) for row in rows]
