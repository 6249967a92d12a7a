"""A grid of cells, and one row of it under its header."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, TypeVar

from tiecast.core.errors import InputError
from tiecast.core.options import ReadOptions
from tiecast.loaders import dates
from tiecast.loaders.reading import BadValue
from tiecast.loaders.tables import cells

T = TypeVar("T")
Rows = Iterator[tuple[int, Sequence[Any]]]


@dataclass(frozen=True)
class Grid:
    """`rows` starts from the top at each call, and gives each row the number that its author would look for.

    A row that cannot be split may be given as one cell that is a `Bad`.
    """

    name: str
    rows: Callable[[], Rows]
    options: ReadOptions
    sheet: str | None = None


@dataclass
class Layout:
    """Where a grid's header is, and which cell of a row holds which of our columns."""

    grid: Grid
    rows_before_data: int
    header: Sequence[str]
    columns: dict[str, int]
    constants: Mapping[str, Any] = field(default_factory=dict)
    header_row: int = 0
    _surveyed: dict[tuple[str, object], Any] = field(default_factory=dict)

    @cached_property
    def given(self) -> frozenset[str]:
        return frozenset({*self.columns, *self.constants})

    @cached_property
    def time(self) -> Callable[[str, str], float]:
        """Reads a column's value as a time. Most tables repeat a few."""

        def day_first(column: str) -> bool | None:
            said = self.grid.options.dates
            return said == "day-first" if said else self.survey(column, dates.day_first_among)

        return lru_cache(2**12)(lambda column, value: dates.read_time(value, lambda: day_first(column)))

    def data(self) -> Rows:
        return islice(self.grid.rows(), self.rows_before_data, None)

    def survey(self, column: str, question: Callable[[Iterator[str]], T]) -> T:
        """Asks, once, a question of a whole column's text: one cell may be ambiguous where the column is not."""
        if (column, question) not in self._surveyed:
            at = self.columns.get(column)
            found = () if at is None else (row[at] for _, row in self.data() if at < len(row))
            texts = (cell.strip() for cell in found if isinstance(cell, str))
            self._surveyed[column, question] = question(texts)
        answer: T = self._surveyed[column, question]
        return answer


class Row:
    __slots__ = ("cells", "layout", "number")

    def __init__(self, layout: Layout, number: int, values: Sequence[Any]) -> None:
        self.layout, self.number, self.cells = layout, number, values

    def error(self, column: str, cause: str) -> InputError:
        at = self.layout.columns.get(column)
        return InputError(self.layout.grid.name, cause, self.number, column if at is None else self.layout.header[at])

    def get(self, column: str, read: Callable[[Any], T]) -> T | None:
        layout = self.layout
        if (at := layout.columns.get(column)) is not None and at < len(self.cells):
            cell = self.cells[at]
        elif column in layout.constants:
            cell = None
        else:
            return None
        if column in layout.constants and cells.is_blank(cell):
            cell = layout.constants[column]
        try:
            return read(cell)
        except (BadValue, UnicodeError) as error:
            raise self.error(column, str(error)) from None

    def need(self, column: str, read: Callable[[Any], T | None]) -> T:
        if (value := self.get(column, read)) is None:
            raise self.error(column, "the cell is empty")
        return value

    def list(self, column: str, read: Callable[[Any], T]) -> list[T]:
        if column not in self.layout.given:
            return []
        separator = self.layout.grid.options.list_separator or ";"
        return self.get(column, lambda cell: [*map(read, cells.entries(cell, separator))]) or []

    def time(self, column: str) -> float | None:
        if column not in self.layout.given or (value := self.get(column, cells.text)) is None:
            return None
        try:
            return self.layout.time(column, value)
        except BadValue as error:
            raise self.error(column, str(error)) from None
