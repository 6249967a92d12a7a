"""Finds all that the graph holds of one person, and takes it out."""

import secrets
from collections.abc import Iterator
from itertools import combinations

import msgspec

from tiecast.core.names import name_key, orcid_of
from tiecast.core.records import Author, Scholar, Staff
from tiecast.core.results import Person
from tiecast.core.results.erasure import ErasureReport
from tiecast.core.text import words
from tiecast.cypher.graph import Transaction
from tiecast.identity import marks as marking
from tiecast.identity.forms import parse
from tiecast.identity.gaps import Byline
from tiecast.identity.hiding import withdraw
from tiecast.identity.marks import Mark, Marks


class Traces:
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
        """What a quoted cell that is about them would hold."""
        return [*(text for one in self._names for text in _family_names(one.name)), *self._bare_ids()]

    def orcids(self) -> set[str]:
        return set(filter(None, map(orcid_of, self._bare_ids())))

    def _bare_ids(self) -> list[str]:
        return [*self._scholars, *(id.partition(":")[2] for id in self._ids.difference(self._scholars))]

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
        withdrawn = tx.run("erase/withdrawn", ids=ids)[0]["hashes"]
        marks.keep([*kept, *marking.of_withdrawn(withdrawn, self._names, kept)])
        withdraw(tx, ids)
        tx.run("erase/staff", rows=self._found["rows"], ids=ids)
        parts = sorted({word for one in self._names for word in (*words(one.name), *one.name.lower().split())})
        tx.run("erase/scholar", ids=ids, hash=marks.hashed(("id", ids[0])), words=parts)
        tx.run("load/names_changed", by_name=False)


def _family_names(name: str) -> list[str]:
    """As it is compared and as it is printed: "obrien" and "o brien". The whole name serves scripts without spaces."""
    last, parts = parse(name).last, words(name)[:20]
    runs = (parts[start:end] for start, end in combinations(range(len(parts) + 1), 2))
    return [name, last, *(" ".join(run) for run in runs if "".join(run) == last)]


def _json(text: str) -> str:
    return msgspec.json.encode(text).decode()
