"""The rows of a file's grids, as entries."""

from collections.abc import Iterator, Sequence

from tiecast.core.errors import InputError
from tiecast.loaders.reading import Entry, Skip
from tiecast.loaders.tables import cells, header
from tiecast.loaders.tables.grid import Grid, Layout, Row
from tiecast.loaders.tables.shapes import Table


def entries(grids: Sequence[Grid]) -> Iterator[Entry]:
    """A workbook may have several tables, and sheets that are none."""
    found = [header.find(grid) for grid in grids]
    if not any(found):
        raise header.no_table(grids[0])
    for grid, table in zip(grids, found, strict=True):
        if table:
            yield from _entries(*table)
        else:
            skip = Skip(f"not a table: {grid.name}")
            yield from (Entry(number, skip) for number, row in grid.rows() if not all(map(cells.is_blank, row)))


def _entries(table: Table, layout: Layout) -> Iterator[Entry]:
    width = len(layout.header)
    for number, row in layout.data():
        if all(map(cells.is_blank, row)):
            continue
        if len(row) > width and not all(map(cells.is_blank, row[width:])):
            cause = f"the row has {len(row)} cells and the header {width}; put quotes around a cell with a separator"
            raise InputError(layout.grid.name, cause, number, str(width + 1))
        if all(at < len(row) and row[at] == layout.header[at] for at in layout.columns.values()):
            yield Entry(number, Skip("repeats the header"))
        else:
            yield Entry(number, table.record(Row(layout, number, row)))
