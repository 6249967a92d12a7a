"""Finds a grid's header, and tells from it which table the grid is."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from tiecast.core.errors import InputError
from tiecast.core.text import tidy, words
from tiecast.loaders.tables import cells
from tiecast.loaders.tables.grid import Grid, Layout
from tiecast.loaders.tables.shapes import TABLES, Table

TOP_ROWS = 30
"""How far down a header may be, below titles and export details."""

_OTHER_NAMES = {"time": ("date", "year", "timestamp")}


def find(grid: Grid) -> tuple[Table, Layout] | None:
    for before, (number, row) in enumerate(islice(grid.rows(), TOP_ROWS), 1):
        header = _names(row)
        if fitting := _fitting(header):
            table = _choose(fitting, header, grid, number)
            places = _places(table, header)
            for column, found in places.items():
                if len(found) > 1:
                    raise InputError(grid.name, f"{len(found)} columns have this name", number, column)
            return table, Layout(grid, before, header, {column: found[0] for column, found in places.items()})
    return None


def is_header(row: Sequence[Any]) -> bool:
    return bool(_fitting(_names(row)))


def no_table(grid: Grid) -> InputError:
    """The error for a grid without a header, naming the table that it comes nearest to."""
    top = [(number, _names(row)) for number, row in islice(grid.rows(), TOP_ROWS) if not all(map(cells.is_blank, row))]
    if not top:
        return InputError(grid.name, "the file is empty")
    guesses = ((table, number, header) for number, header in top for table in TABLES)
    table, number, header = max(guesses, key=lambda guess: len(_places(guess[0], guess[2])))
    if not (places := _places(table, header)):
        needs = "; ".join(f"{table.name}: {', '.join(table.needs)}" for table in TABLES)
        seen = cells.shown(", ".join(header))
        return InputError(grid.name, f"{seen} is not the header of a table. The columns needed are {needs}", number)
    missing = " and ".join(column for column in table.needs if column not in places)
    return InputError(grid.name, f"this looks like the {table.name} table, but it has no column {missing}", number)


def _names(row: Sequence[Any]) -> list[str]:
    return [tidy(cell[:200]) if isinstance(cell, str) else "" for cell in row]


def _places(table: Table, header: Sequence[str]) -> dict[str, list[int]]:
    named: dict[str, list[int]] = {}
    for at, name in enumerate(header):
        named.setdefault("_".join(words(name)), []).append(at)
    places = {}
    for column in table.needs + table.may_have:
        if found := next((named[name] for name in (column, *_OTHER_NAMES.get(column, ())) if name in named), None):
            places[column] = found
    return places


def _fitting(header: Sequence[str]) -> list[Table]:
    return [table for table in TABLES if _places(table, header).keys() >= set(table.needs)]


def _choose(fitting: list[Table], header: Sequence[str], grid: Grid, number: int) -> Table:
    used = {table.name: {at for found in _places(table, header).values() for at in found} for table in TABLES}
    best, *others = sorted(fitting, key=lambda table: -len(used[table.name]))
    if others and len(used[others[0].name]) == len(used[best.name]):
        raise InputError(grid.name, f"the columns fit both the {best.name} and the {others[0].name} table", number)
    if best.name == "links" and (extra := used["interactions"] - used["links"]):
        cause = "links have no such column, and as interactions the table lacks the column kind"
        raise InputError(grid.name, cause, number, header[min(extra)])
    return best
