"""Whether a night is due, or overdue. The graph remembers the last, so that all schedulers agree."""

from datetime import UTC, datetime, timedelta

from tiecast.core.errors import UsageError
from tiecast.core.results.runs import Health
from tiecast.core.settings import ScheduleSettings
from tiecast.cypher.graph import Graph
from tiecast.scheduler.timetable import Timetable

_HOUR = timedelta(hours=1)
LEAST_AGE_HOURS, GRACE_HOURS = 36, 12


def is_due(graph: Graph, timetable: Timetable, again: int | None = None) -> bool:
    """`again` is a run that left something to try again, which holds unless another scheduler has run since."""
    state, now = graph.columns("nightly/state"), datetime.now(UTC)
    if not state["served"] or (again and again == state["run"]):
        return True
    served = datetime.fromisoformat(state["served"])
    return timetable.after(served) <= now or served > now + 24 * _HOUR  # a clock that was wrong must not end all runs


def health(graph: Graph, settings: ScheduleSettings, most_hours: float | None) -> Health:
    if most_hours is not None and not most_hours > 0:
        raise UsageError(f"The greatest age must be above 0, not {most_hours}.")
    state = graph.columns("nightly/state")
    if not (last := state["last_good"]):
        return Health(False, None, "No run has ended well yet.")
    ended = datetime.fromisoformat(last)
    if not (most := most_hours or settings.max_age_hours):
        line = (state["cron"], state["timezone"]) if state["cron"] else (settings.cron, settings.timezone)
        most = max(LEAST_AGE_HOURS, (Timetable(*line).after(ended) - ended) / _HOUR + GRACE_HOURS)
    age = (datetime.now(UTC) - ended) / _HOUR
    return Health(age <= most, last, f"The last good run ended {age:,.1f} hours ago, and the limit is {most:,.4g}.")
