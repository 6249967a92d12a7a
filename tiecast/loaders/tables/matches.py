"""The sheet that `export matches` writes, coming back with corrections."""

from typing import Any

from tiecast.core.records import Match
from tiecast.core.text import inert
from tiecast.loaders.reading import Skip
from tiecast.loaders.tables import cells
from tiecast.loaders.tables.grid import Row
from tiecast.loaders.tables.table import Table


def _match(row: Row) -> Match | Skip:
    staff = row.need("staff_id", _id)
    chosen, proposed = (row.get(column, _ids) or [] for column in ("scholar_id", "proposed_id"))
    if set(chosen) == set(proposed):
        return Skip("unchanged")
    return Match(staff, [] if [id.lower() for id in chosen] == ["none"] else chosen)


def _ids(cell: Any) -> list[str]:
    return list(dict.fromkeys(filter(None, map(_id, cells.entries(cell, ";") if isinstance(cell, str) else [cell]))))


def _id(cell: Any) -> str | None:
    """Without the apostrophe that kept it from becoming a formula."""
    id = cells.identifier(cell)
    return id[1:] if id and inert(id[1:]) == id else id


TABLE = Table("matches", ("staff_id", "status", "scholar_id"), ("proposed_id",), _match)
