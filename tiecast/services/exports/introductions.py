"""The suggested pairs by department or institution, as a file to send to deans."""

import json
import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, date, datetime, time
from functools import partial
from pathlib import Path

from tiecast.core.errors import TiecastError
from tiecast.core.results.units import UnitKind
from tiecast.core.text import fold
from tiecast.cypher.graph import Graph
from tiecast.cypher.schema import DROPPED
from tiecast.services import units
from tiecast.services.exports.introduction_files import Group, Letter, Pair, writer_for
from tiecast.services.files import written

log = logging.getLogger(__name__)

MOST_PAIRS = 1_000_000


def write(graph: Graph, path: Path, by: UnitKind, new_since: date | None) -> int:
    """Returns the number of pairs."""
    since, writer = _moment(new_since) if new_since else None, writer_for(path)
    return written(graph, path, lambda draft: _sorted(graph, by, since, partial(writer, draft)))


def _sorted(graph: Graph, by: UnitKind, since: datetime | None, take: Callable[[Letter], None]) -> int:
    """Sorts the pairs in a temporary database, which spills to disk."""
    with closing(sqlite3.connect("")) as spool:
        spool.execute("CREATE TABLE pairs (unit, name, id, score, pair)")
        total = 0
        for rows in _pages(graph, by, since):
            if (total := total + len(rows)) > MOST_PAIRS:
                raise TiecastError(
                    f"There are more than {MOST_PAIRS:,} introductions. Narrow them with --new-since or with rules."
                )
            spool.executemany("INSERT INTO pairs VALUES (?, ?, ?, ?, ?)", rows)
        spool.execute("CREATE INDEX by_unit ON pairs (unit, name, id, score DESC)")

        def pairs(unit: str) -> Iterator[Pair]:
            query = "SELECT pair FROM pairs WHERE unit = ? ORDER BY name, id, score DESC, pair"
            return (Pair(*json.loads(pair)) for (pair,) in spool.execute(query, [unit]))

        sizes = dict(spool.execute("SELECT unit, count(*) FROM pairs GROUP BY unit"))
        names = {id: str(unit) for id, unit in units.labels(graph, by, sizes).items()}
        order = sorted(sizes, key=lambda id: (id not in names, fold(names.get(id, "")), id))
        groups = [Group(id, names.get(id, f"No {by}"), sizes[id]) for id in order]
        take(Letter(by, since, groups, pairs))
    if total and not names:
        log.warning("None of these people has a known %s, so all pairs are in one group.", by)
    return total


def _pages(graph: Graph, by: UnitKind, since: datetime | None) -> Iterator[list[tuple[object, ...]]]:
    for page in graph.pages("units/introductions", size=2000, kind=by, since=since, dropped=DROPPED):
        found = [(unit, Pair(*rest)) for unit, *rest in page["pairs"]]
        ids = {id for _, one in found for id in (*(one.institution or ()), *(one.other_institution or ()))}
        places = units.labels(graph, "institution", ids)
        rows: list[tuple[object, ...]] = []
        for unit, one in found:
            own, other = (
                "; ".join(places[id].name for id in listed or () if id in places) or None
                for listed in (one.institution, one.other_institution)
            )
            pair = one._replace(institution=own, other_institution=other)
            rows.append((unit or "", fold(one.name), one.id, one.score, json.dumps(pair)))
        yield rows


def _moment(since: date) -> datetime:
    """A day begins in UTC, as does a moment without a zone."""
    moment = since if isinstance(since, datetime) else datetime.combine(since, time())
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
