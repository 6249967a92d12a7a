"""What an erasure takes away."""

from dataclasses import dataclass

from tiecast.core.results import Person


@dataclass(frozen=True)
class ErasureReport:
    """`papers` have no other author, and go whole. `namesakes` are other scholars, who stay."""

    person: Person
    authorships: int
    papers: int
    ties: int
    interactions: int
    tags: int
    staff_rows: int
    namesakes: list[Person]
