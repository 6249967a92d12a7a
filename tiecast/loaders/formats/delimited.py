"""CSV and TSV. The separator is the one under which a header appears."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Literal

from tiecast.core.errors import InputError
from tiecast.loaders import limits
from tiecast.loaders.file import File
from tiecast.loaders.reading import Entry, Format
from tiecast.loaders.tables import header, records
from tiecast.loaders.tables.grid import Grid, Rows

SEPARATORS = ",\t;|"


def separator(file: File) -> str:
    top = re.split(r"\r\n|\r|\n", file.opening.replace("\0", ""))[: header.TOP_ROWS]
    for line in top:
        for candidate in SEPARATORS:
            if header.is_header(next(csv.reader([line], delimiter=candidate, skipinitialspace=True))):
                return candidate
    return max(SEPARATORS, key=top[0].count)


def rows(file: File, delimiter: str, quoting: Literal[0, 3] = csv.QUOTE_MINIMAL) -> Rows:
    """Numbered by the line on which they start."""
    csv.field_size_limit(limits.RECORD_BYTES)
    reader = csv.reader(file.lines(), delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True)
    number = 1
    try:
        for row in reader:
            yield number, row
            number = reader.line_num + 1
    except csv.Error as error:
        cause = f'the row cannot be split ({error}). A cell that starts with " must end with one, and double any inside'
        raise InputError(file.name, cause, number) from error


def grid(file: File, delimiter: str) -> Grid:
    if delimiter == "\t":
        try:
            deque(rows(file, delimiter), maxlen=0)
        except InputError:  # many programs write tabs without quoting, and a title may start with a quote
            return Grid(file.name, partial(rows, file, delimiter, csv.QUOTE_NONE), file.options)
    return Grid(file.name, partial(rows, file, delimiter), file.options)


def read(file: File) -> Iterator[Entry]:
    if "\0\0" in file.opening[:512] or file.head.startswith((b"%PDF", b"\x89PNG")):
        raise InputError(file.name, "this is not a format that Tiecast reads")
    return records.entries([grid(file, separator(file))])


TSV = Format("tsv", lambda file: separator(file) == "\t", read)
CSV = Format("csv", lambda file: True, read)
