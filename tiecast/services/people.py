"""Finds a person, and their stored list."""

from collections.abc import Sequence

import msgspec

from tiecast.core.errors import NotFound, TiecastError
from tiecast.core.names import name_key, orcid_of
from tiecast.core.results import Authorship, Person, SuggestionList
from tiecast.core.text import tidy
from tiecast.cypher.graph import Graph, Row
from tiecast.cypher.schema import DROPPED
from tiecast.services import asking

SHOWN = 10


def find(graph: Graph, who: str) -> Person:
    """By id, else by ORCID, else by name."""
    who = asking.sendable(who).strip()
    key = name_key(tidy(who))
    found = identified(graph, who) or graph.read("people/by_name", key=key)
    if len(found) == 1:
        return Person(**found[0])
    if found:
        raise TiecastError(ambiguity(who, found))
    similar = graph.read("people/similar", words=key.split()[:10], count=SHOWN) if key else []
    raise NotFound(f"Nobody has the id, ORCID or name {who!r}." + ((similar and f" Similar:{_listed(similar)}") or ""))


def identified(graph: Graph, text: str) -> list[Row]:
    """Those who have this id, or else this ORCID."""
    rows = graph.read("people/by_id", id=text)
    if not rows and (orcid := orcid_of(text)):
        rows = graph.read("people/by_orcid", orcid=orcid)
    return rows


def ambiguity(who: str, found: Sequence[Row]) -> str:
    return f"{len(found)} people match {who!r}. Give one of their ids:{_listed(found)}"


def suggestions(graph: Graph, id: str, public: bool = False) -> SuggestionList:
    """To the `public`, a hidden person is unknown."""
    rows = graph.read("suggestions/of_person", id=id, dropped=DROPPED)
    if not rows or (public and rows[0]["hidden"]):
        raise NotFound(f"No scholar has the id {id[:200]!r}.")
    return msgspec.convert(rows[0], SuggestionList)


def papers(graph: Graph, person: Person) -> list[Authorship]:
    return [Authorship(**row) for row in graph.read("identity/authorships", id=person.id)]


def samples(graph: Graph, count: int = 3) -> list[SuggestionList]:
    return [suggestions(graph, row["id"]) for row in graph.read("people/samples", count=count)]


def _listed(rows: Sequence[Row]) -> str:
    return "".join(f"\n  {row['id']}  {Person(**row)}" for row in rows[:SHOWN])
