"""Finds a person, and their stored list."""

from collections.abc import Sequence

from tiecast.core.errors import TiecastError
from tiecast.core.names import name_key, orcid_of
from tiecast.core.results import Authorship, Person, Suggestion, SuggestionList
from tiecast.core.text import tidy
from tiecast.cypher.graph import Graph, Row
from tiecast.cypher.schema import DROPPED

SHOWN = 10


def find(graph: Graph, who: str) -> Person:
    """By id, else by ORCID, else by name."""
    who, key = who.strip(), name_key(tidy(who))
    found = (
        graph.read("people/by_id", id=who)
        or ((orcid := orcid_of(who)) and graph.read("people/by_orcid", orcid=orcid))
        or graph.read("people/by_name", key=key)
    )
    if len(found) == 1:
        return Person(**found[0])
    if found:
        raise TiecastError(f"{len(found)} people match {who!r}. Give one of their ids:{_listed(found)}")
    similar = graph.read("people/similar", words=key.split()[:10], count=SHOWN) if key else []
    raise TiecastError(
        f"Nobody has the id, ORCID or name {who!r}." + ((similar and f" Similar:{_listed(similar)}") or "")
    )


def suggestions(graph: Graph, person: Person) -> SuggestionList:
    rows = graph.read("suggestions/of_person", id=person.id, dropped=DROPPED)
    return SuggestionList(person, [Suggestion(**row) for row in rows])


def papers(graph: Graph, person: Person) -> list[Authorship]:
    return [Authorship(**row) for row in graph.read("identity/authorships", id=person.id)]


def samples(graph: Graph, count: int = 3) -> list[SuggestionList]:
    return [suggestions(graph, Person(**row)) for row in graph.read("people/samples", count=count)]


def _listed(rows: Sequence[Row]) -> str:
    return "".join(f"\n  {row['id']}  {Person(**row)}" for row in rows[:SHOWN])
