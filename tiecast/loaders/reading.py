"""What every format gives: entries, each a record or the reason why there is none."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tiecast.core.records import Record
from tiecast.loaders.file import File


class Skip(NamedTuple):
    reason: str


class Entry(NamedTuple):
    row: int
    record: Record | Skip


@dataclass(frozen=True)
class Format:
    name: str
    recognises: Callable[[File], bool]
    read: Callable[[File], Iterator[Entry]]


class BadValue(ValueError):
    """A value that cannot be read. Whoever knows the file, row and column adds them."""
