"""What is known of one scholar or one paper."""

import re
from typing import Any
from urllib.parse import unquote

import msgspec

from tiecast.core.errors import NotFound
from tiecast.core.results.finding import LONGEST_PAGE, Circle, Page, PaperCard, PaperDetails, Profile, Tie
from tiecast.cypher.graph import Graph, Row
from tiecast.cypher.schema import DROPPED
from tiecast.services import asking

AUTHORS = 20
"""So many of a paper's authors are named in a list of papers."""
_TOPICS = 8
_LATEST = 100
_EVERYONE = 10**9
_DOI = re.compile(r"(?:doi:\s*|((?:https?://)?(?:dx\.|www\.)?doi\.org/))?(10\.\d\S+)", re.I)


def scholar(graph: Graph, id: str) -> Profile:
    [person] = with_topics([_about(graph, "profile/scholar", id, latest=_LATEST)], _TOPICS)
    return msgspec.convert(person, Profile)


def papers(graph: Graph, id: str, limit: int, offset: int) -> Page[PaperCard]:
    found = _about(graph, "profile/papers", id, authors=AUTHORS, **asking.window(limit, offset))
    return Page(msgspec.convert(found["items"], list[PaperCard]), found["total"], offset)


def ties(graph: Graph, id: str, limit: int, offset: int) -> Page[Tie]:
    found = _about(graph, "profile/ties", id, **asking.window(limit, offset))
    return Page(msgspec.convert(found["items"], list[Tie]), found["total"], offset)


def circle(graph: Graph, id: str, limit: int, suggested: int) -> Circle:
    asking.within("number of suggested people", suggested, 0, LONGEST_PAGE)
    strongest = _about(graph, "profile/ties", id, **asking.window(limit, 0))
    shown = [tie["id"] for tie in strongest["items"]]
    around = _about(graph, "profile/circle", id, shown=shown, suggested=suggested, dropped=DROPPED)
    return msgspec.convert(around | {"ties": strongest["items"], "total": strongest["total"]}, Circle)


def paper(graph: Graph, id: str) -> PaperDetails:
    if not (rows := graph.read("profile/paper", ids=paper_ids(asking.sendable(id)), authors=_EVERYONE)):
        raise NotFound(f"No paper has the id {id[:200]!r}.")
    return msgspec.convert(rows[0].pop("card") | rows[0], PaperDetails)


def paper_ids(text: str) -> list[str]:
    """The text, and if it is a DOI or a link to one, that DOI's key."""
    if found := _DOI.fullmatch(text):
        return [text, f"doi:{(unquote(found[2]) if found[1] else found[2]).lower()}"]
    return [text]


def with_topics(rows: list[Row], count: int) -> list[Row]:
    from tiecast.services.finding import topics  # it needs scipy, which a search for papers does not

    found = topics.of([row["texts"] for row in rows], count)
    return [row["person"] | {"topics": own} for row, own in zip(rows, found, strict=True)]


def _about(graph: Graph, query: str, id: str, **values: Any) -> Row:
    if not (rows := graph.read(query, id=asking.sendable(id), **values)):
        raise NotFound(f"Nobody has the id {id[:200]!r}.")
    return rows[0]
