"""Writes one batch of records in one transaction, and marks the scholars whom it touches as stale."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec

from tiecast.core.names import name_key
from tiecast.core.records import Interaction, Link, Paper, Scholar, Tag
from tiecast.cypher.graph import Row, Transaction
from tiecast.identity.people import authorship
from tiecast.identity.versions import R, decoded
from tiecast.loaders.spool import Batch


def store(batch: Batch, tx: Transaction) -> None:
    tx.run("load/source", id=batch.source.id, name=batch.source.name, format=batch.source.format)
    _WRITERS[type(next(iter(batch.records.values())))](batch, tx)


def _changed(batch: Batch, stored: Row, kind: type[R]) -> Iterator[tuple[R, Row]]:
    """For each record that this source now says otherwise: all sources' merged record, and what each says."""
    known = dict(zip(stored["id"], zip(stored["sources"], stored["versions"], strict=True), strict=True))
    for id, record in batch.records.items():
        said = dict(zip(*known[id], strict=True)) if id in known else {}
        if said.get(batch.source.id) != (version := msgspec.json.encode(record).decode()):
            said = dict(sorted((said | {batch.source.id: version}).items()))
            best = decoded(said.values(), kind) if len(said) > 1 else record
            yield best, {"id": id, "sources": list(said), "versions": list(said.values())}


def _papers(batch: Batch, tx: Transaction) -> None:
    stored = tx.run("load/stored_papers", ids=list(batch.records))[0]
    rows: list[Row] = []
    by_name = False
    for paper, properties in _changed(batch, stored, Paper):
        properties |= {name: getattr(paper, name) or None for name in ("title", "venue", "doi", "abstract", "keywords")}
        properties |= {"time": paper.time, "year": paper.time and int(paper.time), "team": len(paper.authors)}
        given = [(author.id, authorship(author, at)) for at, author in enumerate(paper.authors, 1) if author.id]
        by_name |= len(given) < len(paper.authors)
        rows.append({"paper": properties, "authors": given})
    if rows:
        tx.run("load/reopen_papers", ids=sorted({row["paper"]["id"] for row in rows} & set(stored["id"])))
        _ensure(tx, (id for row in rows for id, _ in row["authors"]))
        tx.run("load/papers", rows=rows)
        tx.run("load/names_changed", by_name=by_name)


def _scholars(batch: Batch, tx: Transaction) -> None:
    stored = tx.run("load/stored_scholars", ids=list(batch.records))[0]
    rows = [
        properties
        | {"listed_name": one.name, "listed_name_key": name_key(one.name), "listed_affiliation": one.affiliation}
        | {name: getattr(one, name) for name in ("department", "email", "orcid", "profile")}
        for one, properties in _changed(batch, stored, Scholar)
    ]
    if rows:
        _ensure(tx, batch.records)
        tx.run("load/scholars", rows=rows)
        tx.run("load/names_changed", by_name=False)


def _events(query: str, batch: Batch, tx: Transaction, known: Iterable[str] = ()) -> None:
    keys = sorted(batch.records.keys() - known)
    rows = [msgspec.structs.asdict(batch.records[key]) | {"key": key} for key in keys]
    _ensure(tx, (row[end] for row in rows for end in ("source", "target") if row.get(end)))
    tx.run(query, rows=rows, source=batch.source.id)


def _interactions(batch: Batch, tx: Transaction) -> None:
    counts = [(key, float(one.count)) for key, one in batch.records.items()]
    known = tx.run("load/known_interactions", rows=counts, source=batch.source.id)[0]["key"]
    _events("load/interactions", batch, tx, known)


def _ensure(tx: Transaction, ids: Iterable[str]) -> None:
    tx.run("load/new_scholars", ids=sorted(set(ids)))


_WRITERS: dict[Any, Callable[[Batch, Transaction], None]] = {
    Paper: _papers,
    Scholar: _scholars,
    Link: lambda batch, tx: _events("load/links", batch, tx),
    Interaction: _interactions,
    Tag: lambda batch, tx: _events("load/tags", batch, tx),
}
