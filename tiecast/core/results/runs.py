"""What is known of past runs."""

from dataclasses import dataclass, field
from typing import Literal

from tiecast.core.results import LoadReport


@dataclass(frozen=True)
class RunRecord:
    """Times are in ISO 8601. The counts are those of `ScoreReport`, and None where the run did not get to score."""

    id: int
    state: Literal["running", "done", "failed", "interrupted"]
    method: str
    started: str
    ended: str | None = None
    seconds: float | None = None
    nightly: bool = False
    unchanged: bool = False
    """Neither data, wishes nor settings had changed, so there was nothing to score."""
    ranked_by: str | None = None
    scholars: int | None = None
    served: int | None = None
    suggestions: int | None = None
    changed: int | None = None
    new: int | None = None
    accuracy: float | None = None
    accepted: int | None = None
    """How many suggestions people had accepted by then."""
    became_ties: int | None = None
    """How many ties had formed by then between people who were suggested to each other."""
    error: str | None = None
    notes: list[str] = field(default_factory=list)
    loads: list[LoadReport] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """What went wrong without stopping the run, such as a bad file."""
    waiting: list[str] = field(default_factory=list)
    """Files that were still being written."""
    unfinished: bool = False
    """Whether it left something that another try might do."""

    @property
    def summary(self) -> str:
        if self.state != "done":
            return f"{self.state}: {self.error}" if self.error else self.state
        if self.unchanged:
            return "nothing changed"
        return f"{self.suggestions or 0:,} suggestions for {self.served or 0:,} people, {self.new or 0:,} of them new"


@dataclass(frozen=True)
class Health:
    """Whether the last good run is recent enough. `last_good` is when it ended."""

    ok: bool
    last_good: str | None
    message: str
