"""Checked records, held on disk between reading and writing.

Every file of a load is read to its end before the first write, so a bad one changes nothing; and sorting brings
equal records together without holding a file in memory.
"""

import heapq
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, TypeVar, get_args

import msgspec

from tiecast.core.errors import InputError
from tiecast.core.progress import bar
from tiecast.core.records import Match, Record
from tiecast.core.results import LoadReport
from tiecast.identity.stored import Said
from tiecast.loaders import limits, repeats
from tiecast.loaders.reading import Bad, Skip
from tiecast.loaders.rejects import Rejects
from tiecast.loaders.sources import Source

BATCH_RECORDS = 5_000
BATCH_BYTES = 4 * 2**20

R = TypeVar("R", bound=Record)
_KINDS: tuple[type[Record], ...] = get_args(Record)
_DECODERS = [msgspec.json.Decoder(kind) for kind in _KINDS]
_Text = tuple[str, str, str]
"""A record's key, its source's id, and its JSON."""
_ONE = "FROM spool WHERE source = ? AND kind = ? AND key = ?"
_INSERT = "INSERT INTO spool VALUES (?, ?, ?, ?, ?)"


@dataclass(frozen=True)
class Batch:
    """Records of one kind from one source, by their keys."""

    source: Source
    records: dict[str, Any]


class Spool:
    """A bad record ends the load, unless there is `rejects` to hand it to."""

    def __init__(self, rejects: Rejects | None = None) -> None:
        self._db = sqlite3.connect("")  # a temporary file that not even a killed process leaves behind
        self._db.execute("PRAGMA cache_size = -65536")  # KiB
        self._db.execute("CREATE TABLE spool (source, kind, key, row, body)")
        self._db.execute("CREATE INDEX by_key ON spool (source, kind, key)")
        self.sources: list[Source] = []
        """A source's number is its place here."""
        self._firsts: dict[int, tuple[int, str]] = {}
        self._rejects = rejects

    def close(self) -> None:
        self._db.close()

    def __len__(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM spool").fetchone()[0])

    def add(self, source: Source) -> LoadReport:
        number, skipped = len(self.sources), Counter[str]()
        self.sources.append(source)
        try:
            kept = self._db.executemany(_INSERT, self._rows(number, skipped)).rowcount
        except InputError as error:
            if not (source.dispensable and self._rejects):
                raise
            self._db.execute("DELETE FROM spool WHERE source = ?", [number])
            self._rejects(source, Bad(error, ""))
            source.leave_out(error)
            source.has_gaps = True
            kept, skipped = 0, Counter()
        records = kept + skipped.total()
        self._combine(number, skipped)
        loaded = records - skipped.total()
        return LoadReport(source.shown, source.format, records, loaded, dict(skipped), read_as=list(source.notes))

    def sample(self, source_number: int) -> Record | None:
        """The first record of the source that was added as this number, counting from 0."""
        first = self._firsts.get(source_number, (None, None))
        found = self._db.execute(f"SELECT kind, body {_ONE}", [source_number, *first]).fetchone()
        return _DECODERS[found[0]].decode(found[1]) if found else None

    def of_kind(self, kind: type[R]) -> Iterator[tuple[Source, R]]:
        query = "SELECT body FROM spool WHERE source = ? AND kind = ? ORDER BY key"
        for number, source in enumerate(self.sources):
            for (body,) in self._db.execute(query, [number, _KINDS.index(kind)]):
                yield source, msgspec.json.decode(body, type=kind)

    def count(self, number: int, kind: type[Record]) -> int:
        query = "SELECT count(*) FROM spool WHERE source = ? AND kind = ?"
        return int(self._db.execute(query, [number, _KINDS.index(kind)]).fetchone()[0])

    def holds(self, number: int, kind: type[Record], key: str) -> bool:
        return bool(self._db.execute(f"SELECT 1 {_ONE}", [number, _KINDS.index(kind), key]).fetchone())

    def discard(self, number: int, kind: type[Record], key: str) -> bool:
        return bool(self._db.execute(f"DELETE {_ONE}", [number, _KINDS.index(kind), key]).rowcount)

    def batches(self, but: Collection[type[Record]] = ()) -> Iterator[Batch]:
        for number, source in enumerate(self.sources):
            for kind in (kind for kind in _KINDS if kind not in but):
                decode = _DECODERS[_KINDS.index(kind)].decode
                for rows in _cut(self._texts(number, kind)):
                    yield Batch(source, {key: decode(text) for key, _, text in rows})

    def across_sources(self, kind: type[Record]) -> Iterator[list[tuple[str, Said]]]:
        """Batches of keys, each with all its versions in the order of loading. Within a source the last one wins."""
        each = (self._texts(number, kind) for number in range(len(self.sources)))
        for rows in _cut(heapq.merge(*each, key=itemgetter(0))):
            batch: dict[str, Said] = {}
            for key, source, text in rows:
                batch.setdefault(key, {})[source, key] = text
            yield list(batch.items())

    def _texts(self, number: int, kind: type[Record]) -> Iterator[_Text]:
        query = "SELECT key, ?, CAST(body AS TEXT) FROM spool WHERE source = ? AND kind = ? ORDER BY key"
        return self._db.execute(query, [self.sources[number].id, number, _KINDS.index(kind)])

    def _rows(self, number: int, skipped: Counter[str]) -> Iterator[tuple[int, int, str, int, bytes]]:
        source = self.sources[number]
        with bar(f"Checking {source.shown}", None, "records") as progress:
            for row, record in source.entries:
                progress.update()
                if isinstance(record, Bad):
                    self._reject(source, record, skipped, "cannot be read")
                    source.has_gaps = True
                elif isinstance(record, Skip):
                    skipped[record.reason] += 1
                elif len(body := msgspec.json.encode(record)) > limits.RECORD_BYTES:
                    error = InputError(source.shown, f"the record is larger than {limits.RECORD_BYTES >> 20} MiB", row)
                    self._reject(source, Bad(error, ""), skipped, "is too large")
                    source.has_gaps = True
                else:
                    kind, key = _KINDS.index(type(record)), repeats.key(record)
                    self._firsts.setdefault(number, (kind, key))
                    yield number, kind, key, row, body

    def _reject(self, source: Source, bad: Bad, skipped: Counter[str], reason: str) -> None:
        if self._rejects is None:
            raise bad.error
        self._rejects(source, bad)
        skipped[reason] += 1

    def _combine(self, number: int, skipped: Counter[str]) -> None:
        """Leaves one record for each key."""
        self._db.execute("DROP TABLE IF EXISTS repeated")
        self._db.execute(
            "CREATE TABLE repeated AS SELECT kind, key FROM spool WHERE source = ? GROUP BY 1, 2 HAVING count(*) > 1",
            [number],
        )
        source = self.sources[number]
        for kind, key in self._db.execute("SELECT kind, key FROM repeated"):
            rows = self._db.execute(f"SELECT row, body {_ONE} ORDER BY rowid", [number, kind, key])
            first, body = next(rows)
            record = _DECODERS[kind].decode(body)
            for row, body in rows:
                other = _DECODERS[kind].decode(body)
                if clash := repeats.clash(record, other):
                    cause = f"row {first} has the same id, {key!r}, with {clash}"
                    error = InputError(source.shown, cause, row, "staff_id" if isinstance(other, Match) else "id")
                    self._reject(source, Bad(error, body.decode()), skipped, "has the id of a different record")
                    continue
                record, counts = repeats.combined(record, other)
                if not counts:
                    skipped["repeats an earlier record"] += 1
            self._db.execute(f"DELETE {_ONE}", [number, kind, key])
            self._db.execute(_INSERT, [number, kind, key, first, msgspec.json.encode(record)])


def _cut(rows: Iterator[_Text]) -> Iterator[list[_Text]]:
    """Into batches, never between two rows with one key."""
    batch: list[_Text] = []
    size = 0
    for row in rows:
        if (len(batch) >= BATCH_RECORDS or size >= BATCH_BYTES) and row[0] != batch[-1][0]:
            yield batch
            batch, size = [], 0
        batch.append(row)
        size += len(row[2])
    if batch:
        yield batch
