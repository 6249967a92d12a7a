"""What the tables exported by citation indexes share: finding the header, in text or a workbook, and reading rows."""

import csv
import html
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from tiecast.core.errors import InputError
from tiecast.core.records import Author, Paper
from tiecast.core.text import key
from tiecast.loaders import dates, papers
from tiecast.loaders.file import File
from tiecast.loaders.formats import delimited, excel
from tiecast.loaders.index_labels import is_group, not_a_paper
from tiecast.loaders.reading import BadValue, Entry, Format, Skip
from tiecast.loaders.tables import cells
from tiecast.loaders.tables.grid import Grid, Layout, Row
from tiecast.loaders.tables.header import TOP_ROWS

T = TypeVar("T")
_TITLE = re.compile("title|display", re.I)
_MONTH_AND_SHORT_YEAR = re.compile(r"([A-Za-z]{3})[- ]\d\d|\d\d-([A-Za-z]{3})")
_candidates: WeakKeyDictionary[File, list[tuple[str | None, set[str]]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Export:
    """Column names are written as `text.key` gives them, and match whatever the spacing.

    A header is this export's if it has a title and all the names of one of `marks`. `columns` gives, for each of our
    names, theirs from best to worst. `realign` repairs a row whose cells have slipped.
    """

    service: str
    marks: Sequence[set[str]]
    columns: Mapping[str, Sequence[str]]
    paper: Callable[[Row], Paper | Skip]
    realign: Callable[[Layout, Sequence[Any]], Sequence[Any]] = lambda layout, values: values

    def format(self, name: str) -> Format:
        return Format(name, lambda file: any(self._fits(names) for _, names in _headers(file)), self._read)

    def _fits(self, names: set[str]) -> bool:
        # Tiecast's own papers table may have borrowed a column or two from an export.
        own = names & {"id", "venue", "authorids"} if "authors" in names else set()
        marked = sum(all(_closed(name) in names for name in mark) for mark in self.marks)
        return (
            marked > len(own) and "authorids" not in own and not names.isdisjoint(map(_closed, self.columns["title"]))
        )

    def _read(self, file: File) -> Iterator[Entry]:
        separator = next(separator for separator, names in _headers(file) if self._fits(names))
        with nullcontext([delimited.grid(file, separator)]) if separator else excel.grids(file) as grids:
            for grid in grids:
                yield from self._entries(grid)

    def _entries(self, grid: Grid) -> Iterator[Entry]:
        top = enumerate(islice(grid.rows(), TOP_ROWS), 1)
        layout = next(filter(None, (self._layout(grid, count, *row) for count, row in top)), None)
        start = layout.rows_before_data if layout else 0
        for count, (number, values) in enumerate(islice(grid.rows(), start, None), start + 1):
            if all(map(cells.is_blank, values)):
                continue
            if not layout:
                yield Entry(number, Skip(f"not an export of {self.service}: {grid.name}"))
            elif layout.header[layout.columns["title"]] in values and (
                again := self._layout(grid, count, number, values)
            ):
                layout = again  # exports are capped in size, so people join several
                yield Entry(number, Skip("repeats the header"))
            else:
                make = partial(self._record, layout, number, values)
                yield papers.entry(grid.name, number, make, partial(cells.line, values))

    def _layout(self, grid: Grid, count: int, number: int, values: Sequence[Any]) -> Layout | None:
        names = _names(values)
        if not self._fits(set(names)):
            return None
        columns = {
            ours: names.index(found)
            for ours, theirs in self.columns.items()
            if (found := next((name for name in map(_closed, theirs) if name in names), None))
        }
        if "authors" not in columns:
            cause = f"this export from {self.service} has no author column. Export it again with the authors included"
            raise InputError(grid.name, cause, number)
        return Layout(grid, count, [value if isinstance(value, str) else "" for value in values], columns)

    def _record(self, layout: Layout, number: int, values: Sequence[Any]) -> Paper | Skip:
        values, width = self.realign(layout, values), len(layout.header)
        if not all(map(cells.is_blank, values[width:])):
            raise BadValue(f"the row has {len(values)} cells and the header {width}")
        row = Row(layout, number, values)
        if all(map(cells.is_blank, values[1:])):
            return Skip("not a paper: a note")
        return not_a_paper(text(row, "type")) or self.paper(row)


def text(row: Row, column: str) -> str:
    return row.get(column, cells.plain) or ""


def split(row: Row, column: str, separator: str = ";") -> list[str]:
    """Blank entries keep their places, and the semicolon of an HTML entity separates nothing."""
    whole = row.get(column, cells.text)
    return [part.strip() for part in html.unescape(whole).split(separator)] if whole else []


def one_each(values: Sequence[T], authors: int) -> Sequence[T | None]:
    """Nothing for anyone where the list does not line up, as it cannot tell whose value is whose."""
    return values if len(values) == authors else [None] * authors


def author(name: str, affiliation: str | None = None, id: str | None = None) -> Author | None:
    return papers.author(name, affiliations=[affiliation], ids=[id], group=is_group(name))


def time(row: Row) -> float | None:
    year = row.time("year")
    if year and (month := _MONTH_AND_SHORT_YEAR.fullmatch(text(row, "date"))):  # Excel shows 2023-06 as Jun-23
        return dates.read_time(f"{month[1] or month[2]} {int(year)}")
    return dates.within(year, row.time("date"))


def prefixed(prefix: str, pattern: str, value: str) -> str | None:
    """The value as an id, if it still has the form of one."""
    return f"{prefix}:{value}" if re.fullmatch(pattern, value := value.strip()) else None


def pmid(row: Row) -> str | None:
    return prefixed("pmid", r"[1-9]\d{0,8}", text(row, "pmid").removesuffix(".0"))


def _headers(file: File) -> list[tuple[str | None, set[str]]]:
    """The rows that may be a header, each with its separator, or None in a workbook. One look serves every export."""
    if file not in _candidates:
        _candidates[file] = list(_in_workbook(file) if excel.FORMAT.recognises(file) else _in_text(file))
    return _candidates[file]


def _in_text(file: File) -> Iterator[tuple[str, set[str]]]:
    if not file.opening.startswith(("{", "<")):
        for line in filter(_TITLE.search, re.split(r"\r\n|\r|\n", file.opening, maxsplit=TOP_ROWS)[:TOP_ROWS]):
            for separator in delimited.SEPARATORS:
                with suppress(csv.Error):
                    yield separator, set(_names(next(csv.reader([line], delimiter=separator, skipinitialspace=True))))


def _in_workbook(file: File) -> Iterator[tuple[None, set[str]]]:
    with suppress(Exception), excel.grids(file) as grids:  # the Excel format explains a damaged workbook
        for grid in grids:
            yield from ((None, set(_names(values))) for _, values in islice(grid.rows(), TOP_ROWS))


def _names(values: Sequence[Any]) -> list[str]:
    return [_closed(key(value[:200])) if isinstance(value, str) else "" for value in values]


def _closed(name: str) -> str:
    return name.replace(" ", "")
