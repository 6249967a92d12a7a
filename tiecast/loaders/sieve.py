"""Keeps erased people out of what a load writes."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from tiecast.core.records import Interaction, Link, Match, Paper, Record, Scholar, Staff, Tag
from tiecast.core.text import key as normalised
from tiecast.cypher.graph import Transaction
from tiecast.identity import marks as marking
from tiecast.identity import stored
from tiecast.identity.keys import is_short, paper_key
from tiecast.identity.marks import Mark, Marks


def sifted(records: dict[str, Any], tx: Transaction) -> dict[str, Any]:
    """Records of one kind as they may be stored, by their keys. A paper that loses an author may get another key."""
    if not (secret := tx.run("erase/state")[0]["key"]):
        return records
    marks = Marks(tx, secret)
    marks.fetch(mark for record in records.values() for mark in _signs(record))
    touched = {key: record for key, record in records.items() if any(mark in marks for mark in _signs(record))}
    papers = {key: record for key, record in touched.items() if isinstance(record, Paper)}
    kept = {key: record for key, record in records.items() if key not in touched}
    return kept | {paper_key(paper): paper for paper in (_papers(papers, marks, tx) if papers else ())}


def _signs(record: Record) -> list[Mark]:
    """Any of these rules a record out, or makes a paper one to look into."""
    more: list[Mark] = []
    match record:
        case Paper():
            ids, more = [id for one in record.authors for id in marking.ids_of(one)], _places(record)
        case Scholar():
            ids = [record.id, *marking.handles(record)]
        case Staff():
            ids = marking.handles(record)
            more = [marking.of_staff(record), marking.of_named_id(record.id or "", record.name, record.family)]
        case Match():
            ids, more = record.scholars, [("staff", record.staff)]
        case Link() | Interaction():
            ids = [record.source, *filter(None, [record.target])]
        case Tag():
            ids = [record.source]
    return [*(("id", id) for id in ids), *more]


def _places(paper: Paper) -> list[Mark]:
    return _also_veiled([*marking.paper_ids(paper), *marking.titles(paper)])


def _also_veiled(places: Iterable[Mark]) -> list[Mark]:
    return [form for place in places for form in (place, marking.veiled(place))]


def _closer_signs(paper: Paper, marks: Marks) -> Iterator[Mark]:
    for place in filter(marks.__contains__, _places(paper)):
        yield from ((place, service) for service in marking.paper_ids(paper).values())
        yield from (mark for at in range(len(paper.authors)) for mark in marking.of_authorship(place, paper, at))


def _papers(papers: dict[str, Paper], marks: Marks, tx: Transaction) -> Iterator[Paper]:
    marks.fetch(mark for paper in papers.values() for mark in _closer_signs(paper, marks))
    homes, known = stored.papers_at(tx, papers)
    learned: list[Mark] = []
    for key, paper in papers.items():
        ids = {id for one in paper.authors for id in marking.ids_of(one) if ("id", id) in marks}
        # An authorship that outlasted the erasure is someone else's.
        versions = (text for (_, found), text in known.get(homes.get(key, ""), {}).items() if found == key)
        spared = {
            (at, one.name) for text in versions for at, one in enumerate(msgspec.json.decode(text, type=Paper).authors)
        }
        gone = {
            at
            for at, one in enumerate(paper.authors)
            if (at, one.name) not in spared and (_is_marked(paper, at, marks) or ids & {*marking.ids_of(one)})
        }
        if new := [paper.authors[at] for at in gone if not _is_marked(paper, at, marks)]:
            learned += marking.of_paper([(paper, gone)], new)  # another export of this paper may lack the id
        if len(gone) < len(paper.authors):
            yield marks.without(paper, gone, ids)
    marks.keep(learned)


def _is_marked(paper: Paper, at: int, marks: Marks) -> bool:
    """Where the erased paper had another id from the same service, a short title or an author's own id clears them."""
    ids, titles = marking.paper_ids(paper), _also_veiled(marking.titles(paper))
    another = any((title, service) in marks for title in titles for service in ids.values())
    cleared = another and (paper.authors[at].id or is_short(normalised(paper.title)))
    places = [place for place in (*_also_veiled(ids), *([] if cleared else titles)) if place in marks]
    return any(mark in marks for place in places for mark in marking.of_authorship(place, paper, at))
