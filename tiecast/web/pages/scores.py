"""What the record of runs says of the stored suggestions: what a score means, and which are new."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count

from tiecast.api import RunRecord, Suggestion, Tiecast

NEW_FOR = timedelta(days=7)
_PAGE = 50


@dataclass(frozen=True)
class Scoring:
    chance: str | None = None
    """Of what a score is the chance, if it is one."""
    new_from: datetime | None = None
    """None until a run has scored."""

    def is_new(self, one: Suggestion) -> bool:
        return bool(self.new_from and one.since and datetime.fromisoformat(one.since) >= self.new_from)


def chance(ranked_by: str) -> str | None:
    return ranked_by.partition("; a score is ")[2] or None


def scoring(network: Tiecast) -> Scoring:
    """New is what the last run or the last week brought, and never what the very first run did."""
    methods, scored = set(), list[RunRecord]()
    for run in _runs(network):
        if not scored:
            methods.add(run.method)  # an unfinished run may have rewritten some lists by another method
        if run.ranked_by:
            scored.append(run)
            if len(scored) > 1 and datetime.fromisoformat(run.started) < datetime.now(UTC) - NEW_FOR:
                break
    if not scored:
        return Scoring()
    after = datetime.fromisoformat(scored[-1].started) + timedelta(seconds=1)  # `started` is cut to a whole second
    return Scoring(chance(scored[0].ranked_by or "") if len(methods) == 1 else None, after)


def _runs(network: Tiecast) -> Iterator[RunRecord]:
    for offset in count(0, _PAGE):
        yield from (page := network.runs(_PAGE, offset))
        if len(page) < _PAGE:
            return
