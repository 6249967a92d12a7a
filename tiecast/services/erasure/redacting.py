"""Takes an erased person out of the files of records that were set aside."""

import csv
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from tiecast.core.text import words
from tiecast.services.files import replacing

REDACTED = "(erased)"
_PLACE = 3
"""The columns file, row and column stay, so the record can still be found in its source."""


def matcher(texts: Iterable[str]) -> Callable[[str], bool]:
    """Tells whether a text has all the words of one of these names or ids."""
    wanted = [some for text in texts if (some := {*words(text)})]
    return lambda text: any(map({*words(text)}.issuperset, wanted))


def redact(folder: Path, texts: Iterable[str]) -> None:
    matches = matcher(texts)

    def names_them(row: list[str]) -> bool:
        return matches(" ".join(row[_PLACE:]))

    for path in sorted(folder.glob("*.csv")):
        if any(map(names_them, _rows(path))):
            with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
                rows = ([*row[:_PLACE], REDACTED, REDACTED] if names_them(row) else row for row in _rows(path))
                csv.writer(file).writerows(rows)


def _rows(path: Path) -> Iterator[list[str]]:
    csv.field_size_limit(2**31 - 1)
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        yield from csv.reader(file)
