"""Excel workbooks, new (.xlsx) and old (.xls). Each visible sheet may be a table."""

import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, Any

from tiecast.core.errors import InputError
from tiecast.loaders import limits
from tiecast.loaders.file import File
from tiecast.loaders.reading import Entry, Format, NoData
from tiecast.loaders.tables import records
from tiecast.loaders.tables.grid import Grid, Rows

_NEW, _OLD = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
Sheets = dict[str, Callable[[], Rows]]


def read(file: File) -> Iterator[Entry]:
    with grids(file) as sheets:
        yield from records.entries(sheets, file.notes)


@contextmanager
def grids(file: File) -> Iterator[list[Grid]]:
    """The visible sheets."""
    with file.seekable() as stream, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions that it drops
        try:
            sheets = (_new_sheets if file.head.startswith(_NEW) else _old_sheets)(stream)
        except Exception as error:  # the libraries raise whatever the damage leads to
            kind = InputError if b"xl/" in file.head or ".xls" in file.path.name.lower() else NoData
            raise kind(file.name, f"this cannot be opened as an Excel workbook: {error}") from error
        if not sheets:
            raise NoData(file.name, "the workbook has no visible sheet")
        names = {sheet: f"{file.name}, sheet {sheet}" if len(sheets) > 1 else file.name for sheet in sheets}
        yield [Grid(names[sheet], rows, file.options, sheet) for sheet, rows in sheets.items()]


def _new_sheets(stream: IO[bytes]) -> Sheets:
    import openpyxl

    if sum(part.file_size for part in zipfile.ZipFile(stream).infolist()) > limits.WORKBOOK_BYTES:
        raise ValueError(f"it unpacks to more than {limits.WORKBOOK_BYTES >> 30} GiB")

    def rows(sheet: Any) -> Rows:
        sheet.reset_dimensions()  # some programs store a wrong size
        return enumerate(([_shown(cell) for cell in row] for row in sheet.iter_rows()), 1)

    book = openpyxl.load_workbook(stream, read_only=True, data_only=True)
    return {sheet.title: partial(rows, sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"}


def _shown(cell: Any) -> Any:
    """The number 7 in the format 000 is the id 007."""
    if type(cell.value) is int and not cell.number_format.strip("0"):
        return str(cell.value).zfill(len(cell.number_format))
    return cell.value


def _old_sheets(stream: IO[bytes]) -> Sheets:
    import xlrd

    book = xlrd.open_workbook(file_contents=stream.read(), logfile=io.StringIO())

    def value(cell: Any) -> Any:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        return xlrd.error_text_from_code[cell.value] if cell.ctype == xlrd.XL_CELL_ERROR else cell.value

    def rows(sheet: Any) -> Rows:
        return enumerate(([value(cell) for cell in row] for row in sheet.get_rows()), 1)

    return {sheet.name: partial(rows, sheet) for sheet in book.sheets() if not sheet.visibility}


FORMAT = Format("excel", lambda file: file.head.startswith((_NEW, _OLD)), read, of_tables=True)
