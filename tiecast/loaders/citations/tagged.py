"""Records made of lines that start with a tag, as in RIS, MEDLINE and Web of Science."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from tiecast.core.errors import InputError
from tiecast.core.records import Paper
from tiecast.loaders import limits, papers
from tiecast.loaders.file import File
from tiecast.loaders.reading import Bad, Entry, Skip

TOP_LINES = 20


class Lines:
    """The text of one record, as it is gathered."""

    def __init__(self, file: File, row: int) -> None:
        self.file, self.row = file.name, row
        self._lines: list[str] = []
        self._size = 0

    def keep(self, line: str) -> None:
        self._lines.append(line)
        self._size += len(line)
        if self._size > limits.RECORD_BYTES:
            raise InputError(self.file, f"the record is longer than {limits.RECORD_BYTES >> 20} MiB", self.row)

    def whole(self) -> str:
        return "".join(self._lines)


class Tagged(Lines):
    def __init__(self, file: File, row: int) -> None:
        super().__init__(file, row)
        self.fields: list[tuple[str, list[str]]] = []
        self.tags: dict[str, list[list[str]]] = {}

    def add(self, line: str, tag: re.Match[str] | None) -> None:
        """A line without a tag continues the field before it."""
        self.keep(line)
        if tag:
            lines = [line[tag.end() :].strip()]
            self.fields.append((tag[1], lines))
            self.tags.setdefault(tag[1], []).append(lines)
        else:
            self.fields[-1][1].append(line.strip())

    def values(self, *tags: str) -> list[str]:
        """Of the fields whose lines are one text."""
        return [value for tag in tags for lines in self.tags.get(tag, ()) if (value := " ".join(lines).strip())]

    def items(self, *tags: str) -> list[str]:
        """Of the fields that hold an item on each line."""
        return [line for tag in tags for lines in self.tags.get(tag, ()) for line in lines if line]

    def first(self, *tags: str) -> str:
        return next(iter(self.values(*tags)), "")

    def entry(self, make: Callable[["Tagged"], Paper | Skip]) -> Entry:
        return papers.entry(self.file, self.row, partial(make, self), self.whole)

    def unclosed(self) -> Entry:
        return Entry(self.row, Bad(InputError(self.file, "the record has no ER line", self.row), self.whole()))

    def cut_short(self, lacks: str) -> InputError:
        return InputError(self.file, f"the file is cut short: its last record has no {lacks} line", self.row)


def top(file: File) -> Iterator[str]:
    """The first lines that could start a record: none inside a table's quoted cell or a BibTeX entry."""
    quoted = False
    for line in re.split(r"[\r\n]+", file.opening, maxsplit=TOP_LINES)[:TOP_LINES]:
        if line.startswith("@"):
            return
        if not quoted:
            yield line
        quoted ^= line.count('"') % 2 == 1
