"""Institutions and departments, as the API returns them."""

from dataclasses import dataclass
from typing import Literal

from tiecast.core.results import Person

UnitKind = Literal["institution", "department"]


@dataclass(frozen=True)
class Unit:
    id: str
    name: str
    institution: str | None
    """The name of a department's institution. None for a department of the staff list, or if it is unknown."""

    def __str__(self) -> str:
        return f"{self.name}, {self.institution}" if self.institution else self.name


@dataclass(frozen=True)
class SizedUnit(Unit):
    size: int


@dataclass(frozen=True)
class UnitList:
    kind: UnitKind
    total: int
    items: list[SizedUnit]


@dataclass(frozen=True)
class Partner:
    """`ties` is the number of tied pairs between the two units."""

    unit: Unit
    ties: int


@dataclass(frozen=True)
class Prospect:
    """A suggestion between a member and someone whose `unit` has no tie to the member's yet."""

    member: Person
    other: Person
    unit: Unit
    score: float
    reason: str


@dataclass(frozen=True)
class UnitProfile:
    """`members` is one page of `unit.size`, and `partners` are the closest of `partner_count`."""

    kind: UnitKind
    unit: SizedUnit
    members: list[Person]
    topics: list[str]
    inner_ties: int
    partner_count: int
    partners: list[Partner]
    prospects: list[Prospect]
