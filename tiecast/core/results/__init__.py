"""What the API returns."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class LoadReport:
    """`records` is `loaded` plus the counts in `skipped`."""

    file: str
    format: str
    records: int
    loaded: int
    skipped: dict[str, int]
    read_as: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class ScoreReport:
    """`ranked_by` says in words what ranked: a model, TFRank or one signal. `accuracy` is the model's NDCG@10."""

    run: int
    method: str
    ranked_by: str
    scholars: int
    served: int
    suggestions: int
    changed: int
    new: int
    seconds: float
    accuracy: float | None
    notes: list[str]


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    affiliation: str | None

    def __str__(self) -> str:
        return f"{self.name} ({self.affiliation})" if self.affiliation else self.name


@dataclass(frozen=True)
class Community:
    """`members` are a few of the best connected."""

    id: int
    words: list[str]
    size: int
    members: list[Person]


@dataclass(frozen=True)
class Authorship:
    """`name` is as printed."""

    paper: str
    doi: str | None
    title: str
    year: int | None
    name: str
    position: int


@dataclass(frozen=True)
class Suggestion:
    rank: int
    id: str
    name: str
    affiliation: str | None
    score: float
    reason: str
    since: str | None = None
    """When it was first suggested, in ISO 8601."""
    accepted: bool = False


@dataclass(frozen=True)
class SuggestionList:
    scholar: Person
    items: list[Suggestion]


@dataclass(frozen=True)
class RunReport:
    loads: list[LoadReport]
    score: ScoreReport
    samples: list[SuggestionList]


@dataclass(frozen=True)
class Counts:
    scholars: int
    papers: int
    authorships: int
    ties: int
    interactions: int
    tags: int
    suggestions: int


@dataclass(frozen=True)
class Status(Counts):
    last_run: dict[str, Any] | None
