"""Reads from the graph all that decides who is who."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from tiecast.core.records import Author, Paper, Scholar, Staff
from tiecast.cypher.graph import Graph, Row
from tiecast.identity import pins, stored
from tiecast.identity.mentions import Mentions
from tiecast.identity.versions import decoded


class Edge(NamedTuple):
    """A stored authorship. `at` is the index of the author whom it stands for now, if there is one."""

    id: str
    scholar: str
    at: int | None
    current: bool


@dataclass
class StoredPaper:
    id: str
    first: int
    """The number of its first mention."""
    printed: list[Author]
    """Without the gaps that erased authors leave."""
    positions: Sequence[int]
    edges: list[Edge]


@dataclass
class StaffRow:
    key: str
    record: Staff
    confirmed: str | None
    """From a correction: a scholar's id, or nothing ("") if it is no author."""


@dataclass
class Census:
    """Authorships come first among the mentions."""

    former: dict[str, str]
    merged: set[str]
    """The former ids that are more than a staff list's."""
    mentions: Mentions = field(default_factory=Mentions)
    papers: list[StoredPaper] = field(default_factory=list)
    authorships: int = 0
    made: set[str] = field(default_factory=set)
    """The scholars whose ids Tiecast chose."""
    known: set[str] = field(default_factory=set)
    fresh: set[str] = field(default_factory=set)
    """Those of the known who came with the load that is being settled."""
    listed: list[int] = field(default_factory=list)
    staff: dict[int, StaffRow] = field(default_factory=dict)
    staff_scholars: dict[str, Row] = field(default_factory=dict)
    """The `staff_*` properties that scholars have now."""


def take(graph: Graph) -> Census:
    former = graph.columns("identity/former_ids")
    census = Census(ids := dict(former["pairs"]), ids.keys() - former["of_staff"])
    listed = []
    columns = "id", "made", "settled", "versions", "staff"
    for id, made, settled, versions, staff in _rows(graph, "identity/scholars", *columns):
        census.known.add(id)
        if not settled:
            census.fresh.add(id)
        if made:
            census.made.add(id)
        elif versions:
            listed.append(replace(decoded(versions, Scholar), id=id))
        if staff:
            census.staff_scholars[id] = dict(zip((f"staff_{name}" for name in stored.ABOUT), staff, strict=True))

    papers = [_paper(*row) for row in _rows(graph, "identity/papers", "id", "versions", "pins", "edges")]
    for paper, kept, placed in sorted(papers, key=lambda each: (each[0].title, each[0].time or 0, each[1].id)):
        _add(census, paper, kept, placed)
    census.authorships = len(census.mentions)

    for one in listed:
        if one.name != one.id and one.id not in census.former:
            census.listed.append(census.mentions.add(_as_paper(one, one.id, None, [one.department])))
    for key, versions, confirmed in _rows(graph, "identity/staff", "id", "versions", "confirmed"):
        row = StaffRow(key, record := decoded(versions, Staff), *confirmed)
        census.staff[census.mentions.add(_as_paper(record, None, record.family, list(record.departments)))] = row
    return census


def _rows(graph: Graph, query: str, *columns: str) -> Iterator[tuple[Any, ...]]:
    for page in graph.pages(query, size=5000):
        yield from zip(*(page[name] for name in columns), strict=True)


def _paper(
    id: str, versions: list[str], pinned: list[str], edges: list[Any]
) -> tuple[Paper, StoredPaper, dict[int, str]]:
    paper = replace(decoded(versions, Paper), abstract=None, references=[], source_ids=[])
    wanted = {at: stored.authorship(author, at) for at, author in enumerate(paper.authors, 1)}
    positions = [at for at, author in enumerate(paper.authors, 1) if author.name]
    index = {position - 1: at for at, position in enumerate(positions)}
    found = []
    for edge, scholar, properties in edges:
        position, current = properties["position"], properties == wanted.get(properties["position"])
        at = position - 1 if current else pins.index_of(properties["name"], position, paper.authors)
        found.append(Edge(edge, scholar, None if at is None else index[at], current))
    placed = {index[at]: label for at, label in pins.placed(pinned, paper.authors).items()}
    paper.authors = [author for author in paper.authors if author.name]
    return paper, StoredPaper(id, 0, paper.authors, positions, found), placed


def _add(census: Census, paper: Paper, kept: StoredPaper, placed: dict[int, str]) -> None:
    """An id that Tiecast made up is a pin, even in a table; a pin to an id of our tables is that id."""
    kept.first, authors = len(census.mentions), []
    for at, author in enumerate(paper.authors):
        label = placed.get(at) or census.former.get(author.id or "", author.id)
        is_own = label in census.known and label not in census.made
        if label and (at in placed or not is_own):
            census.mentions.pins[kept.first + at] = label
        own = label if is_own else None
        authors.append(author if author.id == own else replace(author, id=own))
    census.mentions.add(replace(paper, authors=authors))
    census.papers.append(kept)


def _as_paper(row: Scholar | Staff, own: str | None, family: str | None, departments: list[str | None]) -> Paper:
    place = "; ".join(filter(None, [*departments, row.affiliation]))
    return Paper(row.profile or "", [Author(row.name, own, place, [f"orcid:{row.orcid}"] if row.orcid else [], family)])
