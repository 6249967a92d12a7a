"""Ranks people for a text."""

from collections.abc import Sequence
from datetime import date
from math import log

import msgspec

from tiecast.core.errors import NotFound, UsageError
from tiecast.core.names import name_key
from tiecast.core.results.finding import MOST_HITS, Expert, Experts
from tiecast.core.text import tidy
from tiecast.cypher.graph import Graph, Row
from tiecast.services import people
from tiecast.services.finding import lucene, search, topics

_WORDS, _PHRASES = 100, 40
"""Lucene takes 1,024 clauses, and a term is one for each field."""
_PHRASE_WEIGHT = 0.5


def ranked(
    graph: Graph, text: str, conflicts_with: Sequence[str], years: int, everyone: bool, limit: int, offset: int
) -> Experts:
    conflicts: Row = {"since": None, "people": [], "places": []}
    if conflicts_with:
        ids = [_id_of(graph, who) for who in conflicts_with]
        conflicts = graph.columns("search/conflicts", ids=ids, years=years, this_year=date.today().year)
    staff = not everyone and graph.columns("search/has_staff")["staff"]
    found = graph.columns(
        "search/experts", query=_query(text), staff=staff, most=MOST_HITS, limit=limit, offset=offset, **conflicts
    )
    items = msgspec.convert(found["items"], list[Expert])
    return Experts(items, found["total"], offset, staff, found["left_out"], conflicts["since"])


def _query(text: str) -> str:
    [found] = topics.terms_of([tidy(text)])
    words = [(one, 1.0) for one in found if not one.is_phrase][:_WORDS]
    phrases = [(one, _PHRASE_WEIGHT) for one in found if one.is_phrase][:_PHRASES]
    clauses = (f"{lucene.quoted(one.spelling)}^{weight * (1 + log(one.uses)):.2f}" for one, weight in words + phrases)
    return " ".join(clauses) or lucene.quoted("")


def _id_of(graph: Graph, who: str) -> str:
    """Unlike `people.find`, this never tells of a hidden person."""
    found = search.visible(graph, people.identified(graph, who)) or search.visible(
        graph, graph.read("people/by_name", key=name_key(tidy(who)))
    )
    if not found:
        raise NotFound(f"Nobody has the id, ORCID or name {who!r}. A search for people gives their ids.")
    if len(found) > 1:
        raise UsageError(people.ambiguity(who, found))
    return str(found[0]["id"])
