"""JSON Lines: one object a line. The keys of all the lines together are the header."""

from collections.abc import Iterator
from typing import Any

import msgspec

from tiecast.core.errors import InputError
from tiecast.loaders.file import File
from tiecast.loaders.reading import Entry, Format
from tiecast.loaders.tables import records
from tiecast.loaders.tables.grid import Grid, Rows

MOST_KEYS = 1000


def objects(file: File) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(file.lines(), 1):
        if line.strip():
            try:
                yield number, msgspec.json.decode(line, type=dict[str, Any])
            except (msgspec.DecodeError, RecursionError) as error:
                raise InputError(file.name, f"the line is not one JSON object: {error}", number) from error


def read(file: File) -> Iterator[Entry]:
    keys: dict[str, None] = {}
    for number, found in objects(file):
        keys |= dict.fromkeys(found)
        if len(keys) > MOST_KEYS:
            raise InputError(file.name, f"the lines have more than {MOST_KEYS:,} different keys", number)

    def rows() -> Rows:
        yield 1, list(keys)
        for number, found in objects(file):
            yield number, [found.get(key) for key in keys]

    return records.entries([Grid(file.name, rows, file.options)])


FORMAT = Format("jsonl", lambda file: file.opening.startswith("{"), read)
