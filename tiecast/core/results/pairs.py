"""Why two people might work together."""

from dataclasses import dataclass

from tiecast.core.results import Person
from tiecast.core.results.finding import Work


@dataclass(frozen=True)
class Share:
    """A signal's part, from 0 to 1, of all that raises the pair's score."""

    signal: str
    about: str
    share: float
    evidence: str | None


@dataclass(frozen=True)
class Connector:
    """A tie that the two have in common, and their latest paper with each."""

    person: Person
    with_one: Work | None
    with_other: Work | None


@dataclass(frozen=True)
class Explanation:
    """`connectors` are the closest of `connector_count`. Two who are `tied` already have no score."""

    one: Person
    other: Person
    rank: int | None
    """In the stored list of `one`."""
    tied: bool
    score: float | None
    ranked_by: str
    reason: str | None
    shares: list[Share]
    connectors: list[Connector]
    connector_count: int
    joint_papers: list[Work]
    topics: list[str]
    expected_duration: float | None
    """How many years they are expected to go on meeting indirectly, as at the same venues."""
    chance_of_lasting: float | None
