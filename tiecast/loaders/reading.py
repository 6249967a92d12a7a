"""What every format gives: entries, each a record or the reason why there is none."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tiecast.core.errors import InputError
from tiecast.core.records import Record
from tiecast.loaders.file import File


class Skip(NamedTuple):
    reason: str


class Bad(NamedTuple):
    """A record that cannot be read, though the next one can. It ends the load, unless bad records are set aside."""

    error: InputError
    text: str


class Entry(NamedTuple):
    row: int
    """Where the record starts: its line, or its number in a format without lines."""
    record: Record | Skip | Bad


@dataclass(frozen=True)
class Format:
    name: str
    recognises: Callable[[File], bool]
    read: Callable[[File], Iterator[Entry]]
    of_tables: bool = False
    """Whether it holds Tiecast's own tables. Only such formats are tried once a user names a table or a column."""


class NoData(InputError):
    """The file is no table or export at all, not even a broken one."""


class BadValue(ValueError):
    """A value that cannot be read. Whoever knows the file, row and column adds them."""
