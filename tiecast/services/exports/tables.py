"""Writes tables to CSV, Excel or Parquet, a page at a time."""

import csv
from collections.abc import Callable, Iterable
from pathlib import Path

from tiecast.core.errors import TiecastError, UsageError
from tiecast.core.text import inert
from tiecast.cypher.graph import Graph, Row
from tiecast.cypher.schema import DROPPED
from tiecast.services.exports import written

Columns = dict[str, str]
"""Each column's Arrow type."""

TABLES: dict[str, Columns] = {
    "suggestions": dict.fromkeys(("source_id", "source_name", "target_id", "target_name"), "string")
    | {"rank": "int64", "score": "float64", "reason": "string"},
    "authorships": {"paper_id": "string", "position": "int64", "name": "string", "scholar_id": "string"},
    "matches": dict.fromkeys(("staff_id", "name", "email", "department", "status", "scholar_id"), "string")
    | {"scholar_name": "string", "papers": "int64", "candidates": "string", "proposed_id": "string"},
}
_EXCEL_ROWS = 2**20


def writer_for(path: Path) -> Callable[[Path, Columns, Iterable[Row]], None]:
    if (found := {".csv": _csv, ".parquet": _parquet, ".xlsx": _excel}.get(path.suffix.lower())) is None:
        raise UsageError(f"{path}: the name must end in .csv, .xlsx or .parquet.")
    return found


def export(graph: Graph, table: str, path: Path) -> int:
    """Returns the number of rows."""

    def write(draft: Path) -> int:
        rows = 0

        def pages() -> Iterable[Row]:
            nonlocal rows
            for page in graph.pages(f"export/{table}", size=5000, dropped=DROPPED):
                rows += len(next(iter(page.values())))
                yield page

        writer_for(path)(draft, TABLES[table], pages())
        return rows

    return written(graph, path, write)


def _csv(path: Path, columns: Columns, pages: Iterable[Row]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(columns)
        for page in pages:
            writer.writerows(zip(*(map(inert, page[name]) for name in columns), strict=True))


def _excel(path: Path, columns: Columns, pages: Iterable[Row]) -> None:
    import openpyxl

    from tiecast.services.exports.excel import cell

    book = openpyxl.Workbook(write_only=True)
    (sheet := book.create_sheet()).append(list(columns))
    rows = (row for page in pages for row in zip(*(page[name] for name in columns), strict=True))
    for number, row in enumerate(rows, 2):
        if number > _EXCEL_ROWS:
            raise TiecastError(f"A sheet holds only {_EXCEL_ROWS:,} rows. Export to CSV or Parquet.")
        sheet.append([cell(sheet, value) for value in row])
    book.save(path)


def _parquet(path: Path, columns: Columns, pages: Iterable[Row]) -> None:
    import pyarrow
    import pyarrow.parquet

    types = pyarrow.schema(columns.items())
    with path.open("wb") as file, pyarrow.parquet.ParquetWriter(file, types) as writer:
        for page in pages:
            writer.write_table(pyarrow.table(page, types))
