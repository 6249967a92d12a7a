"""Describes the network in FOAF, Dublin Core and the SOSN ontology (Tang, section 6.2.2)."""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache, partial
from itertools import chain
from pathlib import Path
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from tiecast.core.errors import UsageError
from tiecast.core.text import key
from tiecast.cypher.graph import Graph, Row
from tiecast.services.exports import public

PREFIXES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "dcterms": "http://purl.org/dc/terms/",
    "sosn": "urn:tiecast:sosn#",  # the thesis names its terms, but gives them no address
    "tiecast": "urn:tiecast:terms#",
}
_FORMATS = {".ttl": RdfFormat.TURTLE, ".nt": RdfFormat.N_TRIPLES, ".rdf": RdfFormat.RDF_XML, ".xml": RdfFormat.RDF_XML}
_INTERESTS = 5
_DOI_PREFIX = re.compile(r"^(https?://(dx\.)?doi\.org/|doi:\s*)?10\.")

Value = NamedNode | Literal | str | int | float | None


def check(path: Path, base: str) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise UsageError(f"{path}: the name must end in .ttl, .nt, .rdf or .xml.")
    try:
        iri(base, "scholar", "1")
    except ValueError as error:
        raise UsageError(f"The base {base!r} is not the start of an IRI: {error}.") from error


def write(graph: Graph, draft: Path, suffix: str, base: str) -> int:
    """Returns the number of statements."""
    with closing(sqlite3.connect("")) as notes, draft.open("wb") as file:  # what is looked up spills to the disk
        description = _Description(graph, base, notes)
        triples = chain(description.papers(), description.people(), description.pairs())
        serialize(triples, file, _FORMATS[suffix.lower()], prefixes=PREFIXES)
    return description.count


def iri(base: str, kind: str, *ids: str) -> NamedNode:
    parts = (quote(id, safe="") if id.strip(".") else "%2E" * len(id) for id in ids)  # ".." would be a step up
    return NamedNode(base + "/" * (not base.endswith(("/", "#", ":"))) + "/".join((kind, *parts)))


@cache
def _term(name: str) -> NamedNode:
    prefix, local = name.split(":")
    return NamedNode(PREFIXES[prefix] + local)


class _Description:
    def __init__(self, graph: Graph, base: str, notes: sqlite3.Connection) -> None:
        self._graph, self._notes, self.count = graph, notes, 0
        self._iri = partial(iri, base)
        self._named: set[NamedNode] = set()
        for table in ("papers", "fields"):
            notes.execute(f"CREATE TABLE {table} (key TEXT, value TEXT, PRIMARY KEY (key, value)) WITHOUT ROWID")

    def papers(self) -> Iterator[Triple]:
        ids = ((name, id) for id, names in public.rows(self._graph, "paper_ids") for name in names)
        self._notes.executemany("INSERT OR IGNORE INTO papers VALUES (?, ?)", ids)
        for row in public.rows(self._graph, "papers"):
            paper, venue = self._iri("paper", row["id"]), self._venue(row)
            yield from self._say(paper, "rdf:type", _term("foaf:Document"), _term("sosn:AcademicWork"))
            yield from self._say(paper, "dcterms:title", row["title"])
            yield from self._say(paper, "dcterms:abstract", row["abstract"])
            yield from self._say(paper, "dcterms:subject", *row["keywords"] or ())
            if row["year"] is not None:
                yield from self._say(paper, "dcterms:issued", Literal(f"{row['year']:04}", datatype=_term("xsd:gYear")))
            yield from self._say(paper, "dcterms:identifier", row["doi"] and f"https://doi.org/{quote(row['doi'])}")
            yield from self._say(paper, "dcterms:references", *self._cited(row))
            yield from self._say(paper, "dcterms:isPartOf", venue)
            if venue:
                yield from self._once(venue, "tiecast:Venue", "dcterms:title", row["venue"])

    def people(self) -> Iterator[Triple]:
        for row in public.people(self._graph, works=True):
            person, works, interests = self._iri("scholar", row["id"]), row["works"], self._interests(row)
            papers = [self._iri("paper", work["id"]) for work in works]
            places = {self._iri("institution", id): name for id, name in row["institutions"]}
            kinds = ("foaf:Group", "sosn:AcademicTeam") if row["group"] else ("foaf:Person", "sosn:Scholar")
            yield from self._say(person, "rdf:type", *map(_term, kinds))
            yield from self._say(person, "foaf:name", row["name"])
            yield from self._say(person, "dcterms:identifier", row["id"])
            yield from self._say(person, "tiecast:orcid", row["orcid"])
            for name in ("affiliation", "department", "community"):
                yield from self._say(person, f"tiecast:{name}", row[name])
            yield from self._say(person, "sosn:workunit", *places)
            yield from self._say(person, "sosn:researchInterest", *interests)
            yield from self._say(person, "sosn:creates", *papers)
            yield from self._say(person, "sosn:cites", *chain.from_iterable(map(self._cited, works)))
            yield from self._say(person, "tiecast:publishesIn", *map(self._venue, works))
            for paper in papers:
                yield from self._say(paper, "dcterms:creator", person)
            for place, name in places.items():
                yield from self._once(place, "foaf:Organization", "foaf:name", name)
                yield from self._say(place, "foaf:member", person)

    def pairs(self) -> Iterator[Triple]:
        for row in public.pairs(self._graph):
            source, target = ids = row["source"], row["target"]
            one, other = self._iri("scholar", source), self._iri("scholar", target)
            mutual = ["sosn:hasCommonField"] if self._noted("fields", source) & self._noted("fields", target) else []
            if row["kind"] == "tie":
                mutual += ["foaf:knows", "sosn:hasCo-author"] if row["papers"] else ["foaf:knows"]
            else:
                suggestion = self._iri("suggestion", *ids)
                yield from self._say(one, "tiecast:suggested", other)
                yield from self._say(suggestion, "rdf:type", _term("tiecast:Suggestion"))
                for name, value in {"source": one, "target": other, "rank": row["rank"], "score": row["score"]}.items():
                    yield from self._say(suggestion, f"tiecast:{name}", value)
            for name in mutual:
                yield from self._say(one, name, other)
                yield from self._say(other, name, one)

    def _say(self, subject: NamedNode, predicate: str, *values: Value) -> Iterator[Triple]:
        for value in dict.fromkeys(public.text(one) if isinstance(one, str) else one for one in values):
            if value is not None and value != "":
                self.count += 1
                term = value if isinstance(value, NamedNode | Literal) else Literal(value)
                yield Triple(subject, _term(predicate), term)

    def _once(self, subject: NamedNode, kind: str, predicate: str, name: str) -> Iterator[Triple]:
        if subject not in self._named:
            self._named.add(subject)
            yield from self._say(subject, "rdf:type", _term(kind))
            yield from self._say(subject, predicate, name)

    def _venue(self, paper: Row) -> NamedNode | None:
        return self._iri("venue", key(name) or name) if (name := public.text(paper["venue"] or "")) else None

    def _cited(self, paper: Row) -> Iterable[NamedNode]:
        names = {name for one in paper["references"] or () for name in (one, _DOI_PREFIX.sub("doi:10.", one.lower()))}
        cited = {id for name in names for id in self._noted("papers", name)} - {paper["id"]}
        return (self._iri("paper", id) for id in sorted(cited))

    def _interests(self, person: Row) -> list[str]:
        """Their commonest keywords. With their community, those are noted as their fields."""
        uses = Counter(sorted(word.lower() for work in person["works"] for word in work["keywords"] or ()))
        interests = [word for word, _ in uses.most_common(_INTERESTS)]
        fields = interests if person["community"] is None else [*interests, f"Community {person['community']}"]
        self._notes.executemany("INSERT OR IGNORE INTO fields VALUES (?, ?)", ((person["id"], one) for one in fields))
        return interests

    def _noted(self, table: str, name: str) -> set[str]:
        return {value for (value,) in self._notes.execute(f"SELECT value FROM {table} WHERE key = ?", (name,))}
