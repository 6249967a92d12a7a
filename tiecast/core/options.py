"""What a user can say about a file that its content leaves open."""

from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Annotated, Literal

import msgspec

DateOrder = Literal["day-first", "month-first"]


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    """For text that is not Unicode, such as "windows-1252"."""
    dates: DateOrder | None = None
    """How to read 03/04/2024."""
    list_separator: str | None = None
    """What separates the entries of a list in one cell, if not ";"."""
    table: str | None = None
    """Which table the file is, such as "links" or "staff"."""
    columns: dict[str, str] = field(default_factory=dict)
    """Our name for a column, and the file's."""
    constants: dict[str, str | int | float] = field(default_factory=dict)
    """A column's value for the rows that have none, such as {"kind": "view"}."""
    skip_bad: bool = False
    """Whether to set aside what cannot be read, and load the rest."""
    full_dump: bool | None = None
    """Whether the source always holds all of its records, so that what it lacks is removed. None: as last time."""


class FileRule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Options for the files whose name, or the end of whose path, matches a glob."""

    pattern: Annotated[str, msgspec.Meta(pattern=r"[^./]")]
    encoding: str | None = None
    dates: DateOrder | None = None
    list_separator: str | None = None
    table: str | None = None
    columns: dict[str, str] = {}
    constants: dict[str, str | int | float] = {}
    full_dump: bool | None = None

    def matches(self, path: PurePath) -> bool:
        return PurePath(str(path).lower()).match(self.pattern.lower())

    def beneath(self, options: ReadOptions) -> ReadOptions:
        """`options`, with this rule filling in what they leave open."""
        same_table = not (options.table and self.table) or options.table == self.table
        return replace(
            options,
            encoding=options.encoding or self.encoding,
            dates=options.dates or self.dates,
            list_separator=options.list_separator or self.list_separator,
            table=options.table or self.table,
            columns=(self.columns if same_table else {}) | options.columns,
            constants=(self.constants if same_table else {}) | options.constants,
            full_dump=self.full_dump if options.full_dump is None else options.full_dump,
        )
