"""Writes tables to CSV, Excel or Parquet, a page at a time."""

import csv
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyarrow as pa

from tiecast.core.errors import TiecastError, UsageError
from tiecast.core.text import inert
from tiecast.cypher.graph import Graph, Row
from tiecast.cypher.schema import DROPPED
from tiecast.services.exports import suggestions
from tiecast.services.files import written

TABLES = {
    "suggestions": dict.fromkeys(("source_id", "source_name", "target_id", "target_name"), "string")
    | {"rank": "int64", "score": "float64", "reason": "string"},
    "authorships": {"paper_id": "string", "position": "int64", "name": "string", "scholar_id": "string"},
    "matches": dict.fromkeys(("staff_id", "name", "email", "department", "status", "scholar_id"), "string")
    | {"scholar_name": "string", "papers": "int64", "candidates": "string", "proposed_id": "string"},
}
"""Each column's Arrow type."""
_PAGE = 5000
_EXCEL_ROWS = 2**20


def writer_for(path: Path) -> Callable[[Path, pa.Schema, Iterable[pa.Table]], None]:
    if (found := {".csv": _csv, ".parquet": _parquet, ".xlsx": _excel}.get(path.suffix.lower())) is None:
        raise UsageError(f"{path}: the name must end in .csv, .xlsx or .parquet.")
    return found


def export(graph: Graph, table: str, path: Path) -> int:
    """Returns the number of rows."""
    types = pa.schema(TABLES[table].items())

    def write(draft: Path) -> int:
        sizes = []

        def pages() -> Iterator[pa.Table]:
            for page in _pages(graph, table, types):
                sizes.append(len(page))
                yield page

        writer_for(path)(draft, types, pages())
        return sum(sizes)

    return written(graph, path, write)


def _pages(graph: Graph, table: str, types: pa.Schema) -> Iterator[pa.Table]:
    pages = _ahead(graph.pages(f"export/{table}", size=_PAGE, dropped=DROPPED))
    if table == "suggestions":
        return suggestions.named(graph, pages, types)
    return (pa.table(page, types) for page in pages)


def _ahead(pages: Iterator[Row]) -> Iterator[Row]:
    """Neo4j reads the next page while this one is written."""
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(next, pages, None)
        while (page := coming.result()) is not None:
            coming = pool.submit(next, pages, None)
            yield page


def _rows(pages: Iterable[pa.Table]) -> Iterator[tuple[object, ...]]:
    for page in pages:
        yield from zip(*(column.to_numpy().tolist() for column in page.columns), strict=True)


def _csv(path: Path, types: pa.Schema, pages: Iterable[pa.Table]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(types.names)
        writer.writerows(map(inert, row) for row in _rows(pages))


def _excel(path: Path, types: pa.Schema, pages: Iterable[pa.Table]) -> None:
    import openpyxl

    from tiecast.services.exports.excel import cell

    book = openpyxl.Workbook(write_only=True)
    (sheet := book.create_sheet()).append(types.names)
    for number, row in enumerate(_rows(pages), 2):
        if number > _EXCEL_ROWS:
            raise TiecastError(f"A sheet holds only {_EXCEL_ROWS:,} rows. Export to CSV or Parquet.")
        sheet.append([cell(sheet, value) for value in row])
    book.save(path)


def _parquet(path: Path, types: pa.Schema, pages: Iterable[pa.Table]) -> None:
    from pyarrow.parquet import ParquetWriter

    with path.open("wb") as file, ParquetWriter(file, types) as writer:
        for page in pages:
            writer.write_table(page)
