"""Finds a grid's header, and tells from it which table the grid is."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from tiecast.core.errors import InputError
from tiecast.core.options import ReadOptions
from tiecast.loaders.reading import NoData
from tiecast.loaders.tables import cells, columns, shapes
from tiecast.loaders.tables.aliases import spelling
from tiecast.loaders.tables.columns import Fit
from tiecast.loaders.tables.grid import Grid, Layout
from tiecast.loaders.tables.table import Table

TOP_ROWS = 30
"""How far down a header may be, below titles and export details."""

_PLAIN = ReadOptions()


def find(grid: Grid) -> tuple[Table, Layout] | None:
    top = enumerate(islice(grid.rows(), TOP_ROWS), 1)
    found = None
    for before, (number, row) in top:
        if fitting := _fitting(row, grid.options):
            several = any(len(fit.places) > 1 for fit in fitting)  # one familiar word may be part of a title
            if several or not found:
                found = fitting, before, number
            if several:
                break
    if not found:
        return None
    fitting, before, number = found
    fit = _choose(fitting, grid, before, number)
    return fit.table, _layout(fit, grid, before, number)


def is_header(row: Sequence[Any], options: ReadOptions = _PLAIN) -> bool:
    return bool(_fitting(row, options))


def no_table(grids: Sequence[Grid]) -> InputError:
    """The error for grids without a header. It is `NoData` unless one of them comes near to a table."""
    errors = [_lacking(grid) for grid in grids]
    return min(errors, key=lambda error: isinstance(error, NoData))


def _lacking(grid: Grid) -> InputError:
    top = [(number, row) for number, row in islice(grid.rows(), TOP_ROWS) if not all(map(cells.is_blank, row))]
    if not top:
        return NoData(grid.name, "the file is empty")
    guesses = [(fit, number) for number, row in top for fit in columns.fits(row, grid.options)]
    fit, number = max(guesses, key=lambda guess: len(guess[0].places), default=(None, top[0][0]))
    if not (grid.options.table or (fit and len(fit.places) > 2 and fit.table.name == "papers")):
        for at, row in top:
            if _is_staff(row):
                return InputError(grid.name, "this looks like a staff list; load it with --staff", at)
    seen = cells.shown(", ".join(filter(None, fit.header if fit else columns.names(top[0][1]))))
    error = InputError if fit and _is_near(fit, first=number == top[0][0]) else NoData
    if absent := [theirs for ours, theirs in grid.options.columns.items() if not fit or ours in fit.missing]:
        return error(grid.name, f"there is no column {' or '.join(absent)} in {seen}", number)
    if fit:
        cause = f"this looks like the {fit.table.name} table, but it has no column {' and '.join(fit.missing)}"
        return error(grid.name, f"{cause}. If it has another name, pass --column {fit.missing[0]}=NAME", number)
    tables = [columns.TABLES[grid.options.table]] if grid.options.table else shapes.TABLES
    needs = "; ".join(f"{table.name}: {', '.join(table.needs)}" for table in tables)
    cause = f"{seen} is not the header of a table. The columns needed are {needs}"
    return NoData(grid.name, f"{cause}. Add a header, or map its names with --column OURS=THEIRS", number)


def _is_near(fit: Fit, first: bool) -> bool:
    """One familiar word may be chance, unless it is among two or three plain ones that open the file."""
    plain = len(fit.header) in (2, 3) and all(name.isidentifier() for name in fit.header)
    return len(fit.places) > 1 or (first and plain)


def _is_staff(row: Sequence[Any]) -> bool:
    return any(fit.places.keys() & {"email", "department"} for fit in _fitting(row, ReadOptions(table="staff")))


def _fitting(row: Sequence[Any], options: ReadOptions) -> list[Fit]:
    return [fit for fit in columns.fits(row, options) if not fit.missing]


def _choose(fitting: list[Fit], grid: Grid, before: int, number: int) -> Fit:
    def used(fit: Fit) -> int:
        return len(fit.places.keys() | (grid.options.constants.keys() & set(fit.table.needs)))

    def unclear(one: str, other: str) -> InputError:
        cause = f"the columns fit both the {one} and the {other} table; pass --as {one} or --as {other}"
        return InputError(grid.name, cause, number)

    named = {fit.table.name: fit for fit in fitting}
    if "matches" in named:
        return named["matches"]
    if "links" in named and "interactions" in named:
        kinds = named["interactions"].places.get("kind", [])
        if "kind" in grid.options.columns or [spelling(fitting[0].header[at]) for at in kinds] != ["type"]:
            del named["links"]
        elif Layout(grid, before, [], {"kind": kinds[0]}).survey("kind", _only_directions):
            del named["interactions"]
        elif "item" not in named["interactions"].places:
            raise unclear("links", "interactions")
    best, *others = sorted(named.values(), key=used, reverse=True)
    if others and used(others[0]) == used(best):
        raise unclear(best.table.name, others[0].table.name)
    if best.table.name == "links" and not grid.options.table:
        for name in best.header:
            if spelling(name) in ("item", "itemid", "count"):
                cause = "links have no such column, and as interactions the table lacks the column kind"
                raise InputError(grid.name, f"{cause}; add it, or pass --as links", number, name)
    return best


def _only_directions(texts: Iterator[str]) -> bool:
    """Gephi's edge tables have a column Type that says no more than this."""
    return all(text.lower() in ("directed", "undirected", "") for text in texts)


def _layout(fit: Fit, grid: Grid, before: int, number: int) -> Layout:
    places: dict[str, int] = {}
    for column, found in fit.places.items():
        if len(found) > 1 and column not in fit.table.repeats:
            theirs = list(dict.fromkeys(fit.header[at] for at in found))
            if len(theirs) == 1:
                raise InputError(grid.name, f"{len(found)} columns have this name", number, theirs[0])
            cause = f"{' and '.join(theirs)} could each be the column {column}"
            raise InputError(grid.name, f"{cause}; choose one, such as --column '{column}={theirs[0]}'", number)
        places |= {f"{column} {nth}" if nth > 1 else column: at for nth, at in enumerate(found, 1)}
    constants = {column: value for column, value in grid.options.constants.items() if column in fit.table.columns}
    return Layout(grid, before, fit.header, places, constants, number)
