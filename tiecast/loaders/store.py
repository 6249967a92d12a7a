"""Writes one batch of records in one transaction, and marks the scholars whom it touches as stale."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

import msgspec

from tiecast.core.records import Interaction, Link, Match, Paper, Scholar, Staff, Tag
from tiecast.cypher.graph import Transaction
from tiecast.identity import corrections, stored
from tiecast.identity.keys import STAFF_NAME_PART, staff_key
from tiecast.identity.stored import Said
from tiecast.loaders.sieve import sifted
from tiecast.loaders.spool import Batch


def store(batch: Batch, tx: Transaction) -> int:
    """Returns how many records it left out, as they are about erased people."""
    tx.run("load/source", id=batch.source.id, name=batch.source.name, format=batch.source.format)
    if records := sifted(batch.records, tx):
        _WRITERS[type(next(iter(records.values())))](replace(batch, records=records), tx)
    return len(batch.records) - len(records)


def _changed(batch: Batch, known: Mapping[str, Said], homes: Mapping[str, str]) -> dict[str, Said]:
    """All the versions of each node of which this source now says something else."""
    changed: dict[str, Said] = {}
    for key, record in batch.records.items():
        node, version = homes.get(key, key), msgspec.json.encode(record).decode()
        if known.get(node, {}).get((batch.source.id, key)) != version:
            changed.setdefault(node, dict(known.get(node, {})))[batch.source.id, key] = version
    return changed


def _papers(batch: Batch, tx: Transaction) -> None:
    same = set(tx.run("load/stored_versions", ids=list(batch.records), source=batch.source.id)[0]["versions"])
    if news := {key: one for key, one in batch.records.items() if msgspec.json.encode(one).decode() not in same}:
        homes, known = stored.papers_at(tx, news)
        stored.write_papers(tx, _changed(replace(batch, records=news), known, homes), known)


def _scholars(batch: Batch, tx: Transaction) -> None:
    known = stored.said(tx.run("load/stored_scholars", ids=list(batch.records))[0], Scholar, lambda one: one.id)
    if changed := _changed(batch, known, {}):
        stored.write_scholars(tx, changed)


def _staff(batch: Batch, tx: Transaction) -> None:
    known = stored.said(tx.run("load/stored_staff", ids=list(batch.records))[0], Staff, staff_key)
    if changed := _changed(batch, known, {}):
        names = [key[:STAFF_NAME_PART] for key, row in batch.records.items() if not row.id]
        values = {"keys": list(batch.records), "source": batch.source.id, "name_length": STAFF_NAME_PART}
        tx.run("load/superseded_staff", names=names, **values)
        tx.run("load/staff", rows=[stored.versioned(key, versions) for key, versions in changed.items()])
        tx.run("load/names_changed", by_name=True)


def _matches(batch: Batch, tx: Transaction) -> None:
    for match in batch.records.values():
        corrections.confirm(tx, match)


def _events(query: str, batch: Batch, tx: Transaction, known: Iterable[str] = ()) -> None:
    keys = sorted(batch.records.keys() - known)
    rows = [msgspec.structs.asdict(batch.records[key]) | {"key": key} for key in keys]
    stored.ensure_scholars(tx, (row[end] for row in rows for end in ("source", "target") if row.get(end)))
    tx.run(query, rows=rows, source=batch.source.id)


def _interactions(batch: Batch, tx: Transaction) -> None:
    counts = [(key, float(one.count)) for key, one in batch.records.items()]
    known = tx.run("load/known_interactions", rows=counts, source=batch.source.id)[0]["key"]
    _events("load/interactions", batch, tx, known)


_WRITERS: dict[Any, Callable[[Batch, Transaction], None]] = {
    Paper: _papers,
    Scholar: _scholars,
    Link: lambda batch, tx: _events("load/links", batch, tx),
    Interaction: _interactions,
    Tag: lambda batch, tx: _events("load/tags", batch, tx),
    Staff: _staff,
    Match: _matches,
}
