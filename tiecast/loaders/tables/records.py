"""The rows of a file's grids, as entries."""

from collections.abc import Iterator, Sequence
from typing import Any

from tiecast.core.errors import InputError
from tiecast.core.records import Record
from tiecast.loaders.papers import bad
from tiecast.loaders.reading import Bad, BadValue, Entry, Skip
from tiecast.loaders.tables import cells, header
from tiecast.loaders.tables.grid import Grid, Layout, Row
from tiecast.loaders.tables.table import Table


def entries(grids: Sequence[Grid], notes: list[str]) -> Iterator[Entry]:
    """A workbook may have several tables, and sheets that are none. How each is read is added to `notes`."""
    found = [header.find(grid) for grid in grids]
    if not any(found):
        raise header.no_table(grids)
    for grid, table in zip(grids, found, strict=True):
        if grid.sheet:
            notes.append(f"sheet: {grid.sheet}" if table else f"sheet: {grid.sheet}, which is not a table")
        if table:
            notes.extend(_described(*table))
            yield from _entries(*table)
        else:
            skip = Skip(f"not a table: {grid.name}")
            yield from (Entry(number, skip) for number, row in grid.rows() if not all(map(cells.is_blank, row)))


def _described(table: Table, layout: Layout) -> Iterator[str]:
    yield f"table: {table.name}"
    if layout.header_row:
        yield f"header: row {layout.header_row}"
    ours = {at: column for column, at in layout.columns.items()}
    read = [(layout.header[at], ours[at]) for at in sorted(ours)]
    yield "columns: " + ", ".join(column if name == column else f"{name} as {column}" for name, column in read)
    if ignored := [name for at, name in enumerate(layout.header) if name and at not in ours]:
        yield f"ignored columns: {', '.join(ignored)}"
    if layout.constants:
        yield "constants: " + ", ".join(f"{column} = {value}" for column, value in layout.constants.items())


def _entries(table: Table, layout: Layout) -> Iterator[Entry]:
    for number, row in layout.data():
        if all(map(cells.is_blank, row)):
            continue
        try:
            record = row[0] if isinstance(row[0], Bad) else _record(table, layout, number, row)
        except (BadValue, InputError) as error:
            record = bad(layout.grid.name, number, error, cells.line(row))
        yield Entry(number, record)


def _record(table: Table, layout: Layout, number: int, row: Sequence[Any]) -> Record | Skip:
    width = len(layout.header)
    if len(row) > width and not all(map(cells.is_blank, row[width:])):
        cause = f"the row has {len(row)} cells and the header {width}; put quotes around a cell with a separator"
        raise InputError(layout.grid.name, cause, number, str(width + 1))
    for at in layout.columns.values():
        if at >= len(row) or row[at] != layout.header[at]:
            return table.record(Row(layout, number, row))
    return Skip("repeats the header")
