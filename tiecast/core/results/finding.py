"""What searches and profiles return. Hidden people are in none of it."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from tiecast.core.results import Person

T = TypeVar("T")

LONGEST_SEARCH = 300
LONGEST_TEXT = 20_000
LONGEST_PAGE = 100
FURTHEST = 10**9
"""The largest offset."""
MOST_HITS = 1_000
"""A search ranks so many people or papers at most, so a `total` of this size means "or more"."""
MOST_CONFLICTS = 50
RECENT_YEARS = 4


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    total: int
    offset: int


@dataclass(frozen=True)
class PersonHit(Person):
    department: str | None
    orcid: str | None
    papers: int
    topics: list[str]
    co_authors: list[Person]


@dataclass(frozen=True)
class Work:
    id: str
    title: str
    year: int | None
    venue: str | None
    doi: str | None


@dataclass(frozen=True)
class PaperCard(Work):
    """`authors` are the first of `author_count`."""

    authors: list[Person]
    author_count: int


@dataclass(frozen=True)
class PaperDetails(PaperCard):
    abstract: str | None
    keywords: list[str]


@dataclass(frozen=True)
class Expert(Person):
    """`score` is 1 for the first. `papers` are the best of `matches`. `tags` and `profile` are given if they match."""

    department: str | None
    score: float
    papers: list[Work]
    matches: int
    tags: list[str]
    profile: str | None


@dataclass(frozen=True)
class Experts(Page[Expert]):
    """`left_out` people match, but have a conflict. Joint work counts as one from the year `conflicts_since`."""

    staff_only: bool = False
    left_out: int = 0
    conflicts_since: int | None = None


@dataclass(frozen=True)
class InstitutionName:
    id: str
    name: str


@dataclass(frozen=True)
class CommunityName:
    id: int
    words: list[str]
    size: int


@dataclass(frozen=True)
class Profile(Person):
    department: str | None
    institutions: list[InstitutionName]
    orcid: str | None
    profile: str | None
    staff: bool
    papers: int
    ties: int
    first_year: int | None
    last_year: int | None
    topics: list[str]
    community: CommunityName | None


@dataclass(frozen=True)
class Tie(Person):
    """The person at the other end. `strength` is from 0 to 1, and `papers` are the joint ones."""

    strength: float
    papers: int
    last_year: int | None


@dataclass(frozen=True)
class Edge:
    source: str
    target: str
    strength: float


@dataclass(frozen=True)
class Circle:
    """For a picture: the strongest of `total` ties, the suggested people in order, and all ties among everyone here."""

    scholar: Person
    ties: list[Tie]
    total: int
    suggested: list[Person]
    edges: list[Edge]
