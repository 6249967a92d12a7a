"""Brings the graph's authorships, staff and former ids into line with who is who."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from tiecast.core.progress import bar, log
from tiecast.cypher.graph import Graph, Transaction
from tiecast.identity import census as censuses
from tiecast.identity import papers, stored
from tiecast.identity.census import Census, StoredPaper
from tiecast.identity.resolution import Resolution, resolve

_AUTHORSHIPS_AT_ONCE = 15_000


class _Overtaken(Exception):
    """Someone was erased since the records were read."""


def identify(graph: Graph) -> None:
    """It starts from the records each time, so the order of loading decides nothing but made-up ids."""
    log.info("Working out who is who")
    while True:
        with suppress(_Overtaken):
            return _identify(graph)


def _identify(graph: Graph) -> None:
    def write(work: Callable[[Transaction], object]) -> None:
        def checked(tx: Transaction) -> None:
            if tx.run("erase/state") != erasures:
                raise _Overtaken
            work(tx)

        graph.transact(checked)

    erasures = graph.read("erase/state")
    papers.merge(graph, write)
    census = censuses.take(graph)
    found = resolve(census)
    write(partial(_write_ids, census, found))
    with bar("Attaching authors", len(census.papers), "papers") as progress:
        batch: list[StoredPaper] = []
        for paper in census.papers:
            batch.append(paper)
            if paper.first - batch[0].first >= _AUTHORSHIPS_AT_ONCE or paper is census.papers[-1]:
                write(partial(_write_authorships, batch, found, census))
                progress.update(len(batch))
                batch = []
    write(lambda tx: tx.run("identity/done"))


def _write_ids(census: Census, found: Resolution, tx: Transaction) -> None:
    """Before any authorship moves, so that a killed job loses no id."""
    alive = {*found.scholars, *(match.scholar for match in found.staff.values())}
    tx.run("identity/revive", ids=sorted(alive & census.former.keys()))
    keys = {row.key for row in census.staff.values()}
    gone = [
        [old, now, old in keys]
        for old, now in found.former.items()
        if old not in alive and census.former.get(old) != now
    ]
    tx.run("identity/retire", pairs=gone)

    described = dict.fromkeys(census.staff_scholars, stored.about("staff", {}))
    for row, match in found.staff.items():
        record = census.staff[row].record
        values = msgspec.structs.asdict(record) | {"department": "; ".join(record.departments)}
        described[match.scholar] = stored.about("staff", values)
    changed = [{"id": id} | values for id, values in described.items() if values != census.staff_scholars.get(id)]
    stored.ensure_scholars(tx, (row["id"] for row in changed), made=True)
    tx.run("load/scholars", rows=changed)
    matches = [[census.staff[row].key, vars(match)] for row, match in found.staff.items()]
    tx.run("identity/staff_matches", rows=matches)


def _write_authorships(batch: Sequence[StoredPaper], found: Resolution, census: Census, tx: Transaction) -> None:
    attach: list[list[Any]] = []
    detach, touched = [], set()
    for paper in batch:
        wanted = dict(enumerate(found.scholars[paper.first : paper.first + len(paper.printed)]))
        for edge in paper.edges:
            if edge.current and edge.at is not None and wanted.get(edge.at) == edge.scholar:
                del wanted[edge.at]
            else:
                detach.append(edge.id)
                touched.add(paper.id)
        for at, scholar in wanted.items():
            attach.append([scholar, paper.id, stored.authorship(paper.printed[at], paper.positions[at])])
            touched.add(paper.id)
    if touched:
        tx.run("identity/touch_papers", ids=sorted(touched))
        tx.run("identity/detach", edges=detach)
        stored.ensure_scholars(tx, (row[0] for row in attach if row[0] not in census.known), made=True)
        tx.run("identity/attach", rows=attach)
        tx.run("wishes/inherit", pairs=_heirs(batch, found, census))


def _heirs(batch: Sequence[StoredPaper], found: Resolution, census: Census) -> list[tuple[str, str]]:
    """Each scholar with the new ones who take their papers. After a kill, a former id has handed its wishes on."""
    moved = {
        (census.former.get(edge.scholar, edge.scholar), found.scholars[paper.first + edge.at])
        for paper in batch
        for edge in paper.edges
        if edge.at is not None
    }
    return sorted((old, new) for old, new in moved if old != new and (new in census.fresh or new not in census.known))
