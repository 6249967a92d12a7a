"""A staff list, as personnel offices keep it."""

import re
from typing import Any

from tiecast.core.records import Staff
from tiecast.loaders.tables import cells, staff_names
from tiecast.loaders.tables.grid import Row
from tiecast.loaders.tables.table import Table

_NAME_PARTS = ("first", "middle", "prefix", "last", "suffix")


def _staff(row: Row) -> Staff:
    given, family = _name(row)
    return Staff(
        f"{given} {family or ''}".strip(),
        family,
        id=row.get("id", _employee_id),
        orcid=row.get("orcid", cells.orcid),
        departments=_departments(row),
        **{column: row.get(column, cells.text) for column in ("email", "affiliation", "profile")},
    )


def _name(row: Row) -> tuple[str, str | None]:
    whole, first, last = (
        row.get(column, lambda cell: cells.label(cell) or "") or "" for column in ("name", "first", "last")
    )
    middle, prefix, suffix = (
        row.get(column, lambda cell: cells.text(cell) or "") or "" for column in ("middle", "prefix", "suffix")
    )
    if first and "last" not in row.layout.columns and not row.layout.survey("name", staff_names.are_whole):
        whole, last = "", whole  # beside a column of first names, "Name" is the family name
    if last and (first or not whole):
        found = staff_names.of_parts(f"{first} {middle}", prefix, last, suffix)
    else:
        found = staff_names.of_whole(whole or first)
    if not any(found):
        raise row.error("last" if "last" in row.layout.columns else "name", "there is no name")
    return found


def _employee_id(cell: Any) -> str | None:
    """Guests and new staff have none yet, and must not share a mark such as "n/a"."""
    return cells.identifier(cell) if cells.text(cell) or cell == "NA" else None


def _departments(row: Row) -> list[str]:
    columns = dict.fromkeys(["department", *(name for name in row.layout.columns if name.startswith("department"))])
    entries = (entry for column in columns for entry in row.list(column, cells.plain))
    return list(dict.fromkeys(filter(None, (cells.text(one) for entry in entries for one in re.split("[|\n]", entry)))))


TABLE = Table(
    "staff",
    ("name",),
    (*_NAME_PARTS, "id", "email", "orcid", "affiliation", "department", "profile"),
    _staff,
    instead={"name": "last"},
    repeats=("department",),
)
