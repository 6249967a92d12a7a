"""CSV and TSV. The separator is the one under which a header appears."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import islice
from typing import Literal

from tiecast.core.errors import InputError
from tiecast.loaders import limits
from tiecast.loaders.file import File
from tiecast.loaders.reading import Bad, Entry, Format, NoData
from tiecast.loaders.tables import columns, header, records
from tiecast.loaders.tables.grid import Grid, Rows

SEPARATORS = ",\t;|"
_FENCED = re.compile(r"^(?:```|~~~)\w*\s+[\[{<]", re.M)
_DECLARED = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*[\r\n]', re.I)


@lru_cache(maxsize=1)
def separator(file: File) -> str:
    if declared := _DECLARED.match(file.opening):
        return declared[1]

    def nearness(candidate: str) -> tuple[int, int]:
        top = [row for _, row in _top(file, candidate) if row]
        if candidate == " ":  # prose has "from" and "to" in it too
            top = [row for row in top if row[0][:1] not in "#%"][:1]
            words = top[0] if top and len(top[0]) <= 4 and "".join(top[0]).isidentifier() else []
            if not header.is_header(words, file.options):
                return -1, 0
        fits = (fit for row in top if len(row) > 1 for fit in columns.fits(row, file.options))
        return max((len(fit.places) + 100 * (not fit.missing) for fit in fits), default=0), sum(map(len, top))

    return max(SEPARATORS + " ", key=nearness)


def has_header(file: File) -> bool:
    return any(header.is_header(row, file.options) for _, row in _top(file, separator(file)))


def _top(file: File, delimiter: str) -> Rows:
    """The first rows, read so leniently that any file has some."""
    text = file.head.decode(file.encoding, "replace").lstrip("\ufeff").replace("\0", "")
    lines = (f"{line}\n" for line in re.split(r"\r\n|\r|\n", text))
    return enumerate(islice(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), header.TOP_ROWS), 1)


def rows(file: File, delimiter: str, quoting: Literal[0, 3] = csv.QUOTE_MINIMAL) -> Rows:
    """Numbered by the line on which they start."""
    for number, row in _rows_or_bad(file, delimiter, quoting):
        if row and isinstance(row[0], Bad):
            raise row[0].error
        yield number, row


def _rows_or_bad(file: File, delimiter: str, quoting: Literal[0, 3] = csv.QUOTE_MINIMAL) -> Rows:
    csv.field_size_limit(limits.RECORD_BYTES)
    latest = ""
    lines = (latest := line for line in file.lines())
    reader = csv.reader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True)
    while True:
        number = reader.line_num + 1
        try:
            yield number, next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            advice = 'A cell that starts with " must end with one, and double any inside'
            failure = InputError(file.name, f"the row cannot be split ({error}). {advice}", number)
            if reader.line_num > number:  # an open quote has swallowed lines, so the next row's start is unknown
                raise failure from error
            yield number, [Bad(failure, latest.rstrip("\n"))]


def grid(file: File, delimiter: str, split: Callable[..., Rows] = rows) -> Grid:
    if delimiter == "\t":
        try:
            deque(rows(file, delimiter), maxlen=0)
        except InputError:  # many programs write tabs without quoting, and a title may start with a quote
            return Grid(file.name, partial(split, file, delimiter, csv.QUOTE_NONE), file.options)
    return Grid(file.name, partial(split, file, delimiter), file.options)


def read(file: File) -> Iterator[Entry]:
    if "\0\0" in file.opening[:512] or file.head.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8\xff")):
        raise NoData(file.name, "this is not a format that Tiecast reads")
    found = separator(file)
    if not has_header(file):
        if _FENCED.search(file.opening):
            raise NoData(file.name, "the data is inside a Markdown code fence. Keep only what is between the ``` lines")
        raise header.no_table([Grid(file.name, partial(_top, file, found), file.options)])
    file.notes.append(f"separator: {found!r}")
    return records.entries([grid(file, found, _rows_or_bad)], file.notes)


TSV = Format("tsv", lambda file: separator(file) == "\t", read, of_tables=True)
CSV = Format("csv", lambda file: True, read, of_tables=True)
