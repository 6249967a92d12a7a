"""Which of a header's cells hold which of a table's columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tiecast.core.errors import UsageError
from tiecast.core.options import ReadOptions
from tiecast.core.text import tidy
from tiecast.loaders.tables import matches, shapes, staff
from tiecast.loaders.tables.aliases import aliases, spelling
from tiecast.loaders.tables.table import Table

TABLES = {table.name: table for table in (*shapes.TABLES, staff.TABLE, matches.TABLE)}

# Loaded as links, last night's suggestions would become ties.
_OUR_EXPORTS = ({"sourceid", "targetid", "rank", "reason"}, {"paperid", "position", "name", "scholarid"})


@dataclass(frozen=True)
class Fit:
    """A row taken as a table's header. A column with several places is ambiguous, unless it repeats."""

    table: Table
    header: list[str]
    places: dict[str, list[int]]
    missing: list[str]


def check(options: ReadOptions) -> None:
    if options.table is not None and options.table not in TABLES:
        raise UsageError(f"There is no table called {options.table}. The tables are {', '.join(TABLES)}.")
    tables = [TABLES[options.table]] if options.table else list(TABLES.values())
    known = dict.fromkeys(column for table in tables for column in table.columns)
    for column in (*options.columns, *options.constants):
        if column not in known:
            whose = f"The {options.table} table has no" if options.table else "No table has a"
            raise UsageError(f"{whose} column {column}. The columns are {', '.join(known)}.")


def fits(row: Sequence[Any], options: ReadOptions) -> list[Fit]:
    """How the row fits each table that the options allow, if at all."""
    header = names(row)
    spelled = [spelling(name) for name in header]
    if options.table:
        tables = [TABLES[options.table]]
    elif not options.columns and any(columns <= set(spelled) for columns in _OUR_EXPORTS):
        tables = []
    else:
        tables = [one for one in (*shapes.TABLES, matches.TABLE) if options.columns.keys() <= set(one.columns)]
        if not tables:
            raise UsageError(f"No one table has the columns {', '.join(options.columns)}; a staff list needs --staff.")
    return [fit for table in tables if (fit := _fit(table, header, spelled, options)).places]


def names(row: Sequence[Any]) -> list[str]:
    return [tidy(cell[:200]) if isinstance(cell, str) else "" for cell in row]


def _fit(table: Table, header: list[str], spelled: list[str], options: ReadOptions) -> Fit:
    """The user's mapping comes first, then our own names, then aliases; each cell serves one column."""
    free: dict[str, list[int]] = {}
    for at, name in enumerate(spelled):
        stem = name.rstrip("0123456789")
        numbered = any(stem in (column, *aliases(table.name, column)) for column in table.repeats)
        free.setdefault(stem if numbered else name, []).append(at)
    places = {}
    for column, theirs in options.columns.items():
        exact = [at for at, name in enumerate(header) if name == tidy(theirs)]
        if found := exact or [at for at, name in enumerate(spelled) if name and name == spelling(theirs)]:
            places[column] = found
    for name in {spelled[at] for found in places.values() for at in found}:
        free.pop(name, None)
    unmapped = [column for column in table.columns if column not in options.columns]
    places |= {column: found for column in unmapped if (found := free.pop(spelling(column), []))}
    for column in unmapped:
        if column in table.repeats or not (column in places or column in options.constants):
            for name in _by_alias(table, column, free):
                places[column] = sorted(places.get(column, []) + free.pop(name))
    given = places.keys() | options.constants.keys()
    missing = [column for column in options.columns if column not in places]
    missing += [one for one in unmapped if one in table.needs and not given & {one, table.instead.get(one)}]
    return Fit(table, header, places, missing)


def _by_alias(table: Table, column: str, free: dict[str, list[int]]) -> list[str]:
    """Of two names for a column that only describes, the likelier will do. For one that says who, neither may win."""
    found = [name for name in aliases(table.name, column) if name in free]
    return found if column in table.repeats or (column in table.needs and column != "title") else found[:1]
