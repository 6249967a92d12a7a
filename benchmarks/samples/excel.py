"""The papers table as an Excel workbook."""

from pathlib import Path

import openpyxl

from ._papers import COLUMNS, rows


def write(path: Path, records: int) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Papers")
    sheet.append(COLUMNS)
    for row in rows(records):
        sheet.append(row)
    book.save(path)
