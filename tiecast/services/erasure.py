"""Erases a person in one transaction. Like any wish it needs no lease, and lands between two of a job's."""

import secrets
from collections.abc import Iterator
from pathlib import Path

import msgspec

from tiecast.core.names import name_key
from tiecast.core.records import Author, Scholar, Staff
from tiecast.core.results import Person
from tiecast.core.results.erasure import ErasureReport
from tiecast.core.text import words
from tiecast.cypher.graph import Graph, Transaction
from tiecast.identity import marks as marking
from tiecast.identity.forms import parse
from tiecast.identity.gaps import Byline
from tiecast.identity.hiding import withdraw
from tiecast.identity.marks import Mark, Marks
from tiecast.loaders.redacting import redact
from tiecast.services import people


def preview(graph: Graph, who: str) -> ErasureReport:
    person = people.find(graph, who)

    def look(tx: Transaction) -> ErasureReport:
        tx.run("wishes/lock")
        return _Traces(tx, person).report()

    return graph.transact(look)


def erase(graph: Graph, who: str, rejected: Path) -> ErasureReport:
    person = people.find(graph, who)

    def change(tx: Transaction) -> ErasureReport:
        tx.run("wishes/announce")
        traces = _Traces(tx, person)
        report = traces.report()
        redact(rejected, traces.texts())  # first, because afterwards nothing knows what to look for
        traces.erase()
        return report

    return graph.transact(change)


class _Traces:
    """All that the graph holds of one person."""

    def __init__(self, tx: Transaction, person: Person) -> None:
        self._tx, self._person = tx, person
        self._found = found = tx.run("erase/person", id=person.id)[0]
        self._scholars: list[str] = found["ids"]
        self._staff = [msgspec.json.decode(text, type=Staff) for text in found["staff"]]
        rows: list[Scholar | Staff] = [
            *(msgspec.json.decode(one, type=Scholar) for one in found["listed"]),
            *self._staff,
        ]
        self._names = [
            Author(name) for name in {*(row.name for row in rows), *(one["name"] for one in found["printed"])}
        ]

        handles = {id for row in rows for id in marking.handles(row)}
        handles.update(id for one in found["printed"] for id in one["source_ids"] or ())
        texts = [f'"id":{_json(id)}' for id in self._scholars] + [_json(id) for id in handles]
        papers = sorted({*found["papers"], *tx.run("erase/mentioning", texts=texts)[0]["ids"]})
        if handles:
            handles -= {*tx.run("erase/shared", handles=list(handles), ids=self._scholars, papers=papers)[0]["handles"]}
        self._ids, self._papers = handles | {*self._scholars}, papers

    def _bylines(self) -> Iterator[Byline]:
        for id in self._papers:
            byline = Byline.read(self._tx, id, self._scholars, self._ids)
            authors = (one for paper, _ in byline.versions.values() for one in paper.authors)
            if byline.names or any(self._ids.intersection(marking.ids_of(one)) for one in authors):
                yield byline

    def report(self) -> ErasureReport:
        alone = [one.is_theirs_alone for one in self._bylines() if one.names]
        alike = self._tx.run("people/by_name", key=name_key(self._person.name))
        namesakes = [Person(**row) for row in alike if row["id"] not in self._scholars]
        ties, interactions, tags, rows = (self._found[name] for name in ("ties", "interactions", "tags", "rows"))
        return ErasureReport(self._person, len(alone), sum(alone), ties, interactions, tags, len(rows), namesakes)

    def texts(self) -> list[str]:
        bare = (id.partition(":")[2] for id in self._ids.difference(self._scholars))
        return [*(parse(one.name).last for one in self._names), *self._scholars, *bare]

    def erase(self) -> None:
        tx, ids = self._tx, self._scholars
        marks = Marks(tx, tx.run("erase/begin", key=secrets.token_hex(32))[0]["key"])
        kept: set[Mark] = {("id", id) for id in self._ids}
        kept.update(map(marking.of_staff, self._staff))
        kept.update(marking.of_named_id(id, one.name) for id in ids for one in self._names)
        for byline in self._bylines():
            if names := byline.names:
                kept.update(marking.of_paper(byline.versions.values(), [*names, *self._names]))
            byline.erase(tx, marks, self._ids)
        marks.keep(kept)
        withdraw(tx, ids)
        tx.run("erase/staff", rows=self._found["rows"], ids=ids)
        parts = sorted({word for one in self._names for word in (*words(one.name), *one.name.lower().split())})
        tx.run("erase/scholar", ids=ids, hash=marks.hashed(("id", ids[0])), words=parts)
        tx.run("load/names_changed", by_name=False)


def _json(text: str) -> str:
    return msgspec.json.encode(text).decode()
