"""JSON Lines, and a JSON array of objects. The keys of all the objects together are the header."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import msgspec

from tiecast.core.errors import InputError
from tiecast.loaders import json_records
from tiecast.loaders.file import File
from tiecast.loaders.reading import Bad, Entry, Format
from tiecast.loaders.tables import columns, records
from tiecast.loaders.tables.grid import Grid, Rows

MOST_KEYS = 1000

_Objects = Iterator[tuple[int, dict[str, Any] | Bad]]
_CONTAINERS = ("data", "records", "rows", "items", "results", *columns.TABLES)
_DOCUMENT = re.compile(rf'\[\s*\{{|\{{[ \t]*[\r\n]|\{{\s*"(?:{"|".join(_CONTAINERS)})"\s*:\s*\[\s*\{{')


def _lines(file: File) -> _Objects:
    for number, line in enumerate(file.lines(), 1):
        if line.strip():
            try:
                yield number, msgspec.json.decode(line, type=dict[str, Any])
            except (msgspec.DecodeError, RecursionError) as error:
                failure = InputError(file.name, f"the line is not one JSON object: {error}", number)
                yield number, Bad(failure, line.strip())


def _read(objects: Callable[[File], _Objects], file: File) -> Iterator[Entry]:
    keys: dict[str, None] = {}
    unreadable = None
    for number, found in objects(file):
        if isinstance(found, Bad):
            unreadable = unreadable or found.error
            continue
        keys |= dict.fromkeys(found)
        if len(keys) > MOST_KEYS:
            raise InputError(file.name, f"the records have more than {MOST_KEYS:,} different keys", number)
    if unreadable and not keys:
        raise unreadable

    def rows() -> Rows:
        yield 0, list(keys)
        for number, found in objects(file):
            yield number, [found] if isinstance(found, Bad) else [found.get(key) for key in keys]

    return records.entries([Grid(file.name, rows, file.options)], file.notes)


FORMAT = Format(
    "jsonl", lambda file: re.match(r'\{\s*["\'}]', file.opening) is not None, partial(_read, _lines), of_tables=True
)
ARRAY = Format(
    "json",
    lambda file: _DOCUMENT.match(file.opening) is not None,
    partial(_read, partial(json_records.objects, containers=_CONTAINERS)),
    of_tables=True,
)
