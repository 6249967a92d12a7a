"""When nights are due: a cron line in a time zone, as a trigger for APScheduler.

APScheduler's own cron trigger counts weekdays from Monday, wants both the day and the weekday to match, and fires
twice when clocks go back. So cronsim, which follows Debian's cron, reads the line.
"""

from dataclasses import dataclass
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import tzlocal
from apscheduler.triggers.base import BaseTrigger
from cronsim import CronSim, CronSimError

from tiecast.core.errors import UsageError

_NAMED = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}


@dataclass(frozen=True)
class Timetable(BaseTrigger):  # type: ignore[misc]
    cron: str
    timezone: str | None = None
    """None is the machine's."""

    def __post_init__(self) -> None:
        try:
            if len(self._line.split()) != 5:
                raise CronSimError("it needs five fields: minute, hour, day, month and weekday")
            self.after(datetime.now(UTC))
        except (CronSimError, StopIteration) as error:
            raise UsageError(f"The cron line {self.cron!r} is wrong: {str(error) or 'it never comes'}.") from error

    @property
    def _line(self) -> str:
        return _NAMED.get(self.cron, self.cron)

    @property
    def zone(self) -> ZoneInfo:
        try:
            return ZoneInfo(self.timezone) if self.timezone else tzlocal.get_localzone()
        except (KeyError, ValueError, OSError) as error:
            which = repr(self.timezone) if self.timezone else "of this machine"
            raise UsageError(f"The time zone {which} is unknown. Give a name such as Europe/Berlin.") from error

    def after(self, moment: datetime) -> datetime:
        """The next slot, in UTC, where times compare rightly even in an hour that comes twice."""
        slots = (one.astimezone(UTC) for one in CronSim(self._line, moment.astimezone(self.zone)))
        return next(slot for slot in slots if slot > moment.astimezone(UTC))

    def get_next_fire_time(self, previous_fire_time: datetime | None, now: datetime) -> datetime:
        return self.after(max(previous_fire_time or now, now))  # so that missed slots collapse into one
