"""Checked records, held on disk between reading and writing.

Every file of a load is read to its end before the first write, so a bad one changes nothing; and sorting brings
equal records together without holding a file in memory.
"""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, get_args

import msgspec

from tiecast.core.errors import InputError
from tiecast.core.progress import bar
from tiecast.core.records import Interaction, Paper, Record, Scholar, digest
from tiecast.core.results import LoadReport
from tiecast.core.text import words
from tiecast.identity.papers import paper_id
from tiecast.identity.versions import merged
from tiecast.loaders import limits
from tiecast.loaders.reading import Bad, Skip
from tiecast.loaders.sources import Source

BATCH_RECORDS = 5_000
BATCH_BYTES = 4 * 2**20

_KINDS: tuple[type[Record], ...] = get_args(Record)
_DECODERS = [msgspec.json.Decoder(kind) for kind in _KINDS]


@dataclass(frozen=True)
class Batch:
    """Records of one kind from one source, by their keys."""

    source: Source
    records: dict[str, Any]


class Spool:
    def __init__(self) -> None:
        self._db = sqlite3.connect("")  # a temporary file that not even a killed process leaves behind
        self._db.execute("CREATE TABLE spool (source, kind, key, row, body)")
        self._db.execute("CREATE INDEX by_key ON spool (source, kind, key)")
        self._sources: list[Source] = []

    def close(self) -> None:
        self._db.close()

    def __len__(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM spool").fetchone()[0])

    def add(self, source: Source) -> LoadReport:
        number, skipped = len(self._sources), Counter[str]()
        self._sources.append(source)
        kept = self._db.executemany("INSERT INTO spool VALUES (?, ?, ?, ?, ?)", _rows(number, source, skipped)).rowcount
        records = kept + skipped.total()
        if repeats := self._combine(number):
            skipped["repeats an earlier record"] = repeats
        return LoadReport(source.shown, source.format, records, kept - repeats, dict(skipped))

    def batches(self) -> Iterator[Batch]:
        rows = self._db.execute("SELECT source, kind, key, body FROM spool ORDER BY source, kind, key")
        for (source, kind), group in groupby(rows, key=lambda row: row[:2]):
            records, size = {}, 0
            for _, _, key, body in group:
                records[key] = _DECODERS[kind].decode(body)
                size += len(body)
                if len(records) >= BATCH_RECORDS or size >= BATCH_BYTES:
                    yield Batch(self._sources[source], records)
                    records, size = {}, 0
            if records:
                yield Batch(self._sources[source], records)

    def _combine(self, source: int) -> int:
        """Leaves one record for each key, and returns how many added nothing."""
        self._db.execute("DROP TABLE IF EXISTS repeated")
        self._db.execute(
            "CREATE TABLE repeated AS SELECT kind, key FROM spool WHERE source = ? GROUP BY 1, 2 HAVING count(*) > 1",
            [source],
        )
        repeats, where = 0, "FROM spool WHERE source = ? AND kind = ? AND key = ?"
        for kind, key in self._db.execute("SELECT kind, key FROM repeated"):
            rows = self._db.execute(f"SELECT row, body {where} ORDER BY rowid", [source, kind, key])
            first, body = next(rows)
            record = _DECODERS[kind].decode(body)
            for row, body in rows:
                record = _combined(record, _DECODERS[kind].decode(body), self._sources[source], first, row)
                repeats += not isinstance(record, Interaction)
            self._db.execute(f"DELETE {where}", [source, kind, key])
            self._db.execute(
                "INSERT INTO spool VALUES (?, ?, ?, ?, ?)", [source, kind, key, first, msgspec.json.encode(record)]
            )
        return repeats


def _rows(number: int, source: Source, skipped: Counter[str]) -> Iterator[tuple[int, int, str, int, bytes]]:
    with bar(f"Checking {source.shown}", None, "records") as progress:
        for row, record in source.entries:
            progress.update()
            if isinstance(record, Bad):
                raise record.error
            if isinstance(record, Skip):
                skipped[record.reason] += 1
            elif len(body := msgspec.json.encode(record)) > limits.RECORD_BYTES:
                raise InputError(source.shown, f"the record is larger than {limits.RECORD_BYTES >> 20} MiB", row)
            else:
                yield number, _KINDS.index(type(record)), _key(record), row, body


def _key(record: Record) -> str:
    if isinstance(record, Paper):
        return paper_id(record)
    if isinstance(record, Scholar):
        return record.id
    values = msgspec.structs.astuple(record)
    return digest(values[:-1] if isinstance(record, Interaction) else values)


def _combined(one: Any, other: Any, source: Source, first: int, row: int) -> Any:
    if isinstance(one, Interaction):
        return msgspec.structs.replace(one, count=one.count + other.count)
    if not isinstance(one, Paper | Scholar):
        return one
    field = "title" if isinstance(one, Paper) else "name"
    if one.id and sorted(words(getattr(one, field))) != sorted(words(getattr(other, field))):
        raise InputError(source.shown, f"row {first} has the same id, {one.id!r}, with another {field}", row, "id")
    both: list[Any] = [one, other]
    return merged(both)
