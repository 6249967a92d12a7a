"""Writes rows as the file of an export, and reads it back."""

import csv

import openpyxl
from helpers import entries


def read(folder, rows, separator=",", **options):
    """Without a separator, the file is a workbook."""
    path = folder / "export"
    if separator:
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, delimiter=separator).writerows(rows)
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    return entries(path, **options)


def table(*records):
    return [list(records[0]), *(list(record.values()) for record in records)]


def people(paper):
    return [(one.name, one.affiliation, *one.source_ids) for one in paper.authors]
