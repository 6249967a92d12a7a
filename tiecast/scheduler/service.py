"""The service that wakes for each night, and again after a failure.

APScheduler's jobs only ring a bell, so slots that pass during a night collapse into one, and the night itself runs
in the main thread, where signals arrive. Whether it is really due is the graph's to say.
"""

import contextlib
import threading
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.background import BackgroundScheduler

from tiecast.core.errors import TiecastError, UsageError
from tiecast.core.progress import log
from tiecast.core.results.runs import RunRecord
from tiecast.core.settings import ScheduleSettings
from tiecast.scheduler.timetable import Timetable

LOOK_SECONDS = 30
LONGEST_WAIT_SECONDS = 3600
MOST_RESUMPTIONS = 5


class Service:
    """`night` takes the timetable and an unfinished run's id, and returns None if nothing was due."""

    def __init__(
        self, settings: Callable[[], ScheduleSettings], night: Callable[[Timetable, int | None], RunRecord | None]
    ) -> None:
        self._read_settings, self._night = settings, night
        self._settings = settings()
        self._timetable = Timetable(self._settings.cron, self._settings.timezone)
        self._scheduler = BackgroundScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})
        self._bell = threading.Event()
        self._failures = self._resumptions = 0
        self._unfinished: int | None = None
        self._complaint = ""

    def serve(self) -> None:
        """Until a KeyboardInterrupt."""
        self._scheduler.add_job(self._bell.set, self._timetable, id="night")
        self._scheduler.start()
        try:
            self._attempt(first=True)
            while True:
                rang = self._bell.wait(LOOK_SECONDS)
                self._follow_settings()
                self._scheduler.wakeup()  # its own timer stands still while the machine sleeps
                if rang:
                    self._bell.clear()
                    self._attempt()
        except KeyboardInterrupt:
            log.info("Stopped")
        finally:
            self._scheduler.shutdown()

    def _attempt(self, first: bool = False) -> None:
        with contextlib.suppress(JobLookupError):
            self._scheduler.remove_job("retry")
        try:
            run = self._night(self._timetable, self._unfinished)
        except (TiecastError, OSError) as error:
            if first and isinstance(error, UsageError):
                raise
            log.error("The run failed: %s", error)
            self._failures += 1
            return self._retry(self._failures)
        self._failures = 0
        if run:
            log.info("Run %s: %s", run.id, run.summary)
        if run and run.unfinished and self._resumptions < MOST_RESUMPTIONS:
            self._unfinished, self._resumptions = run.id, self._resumptions + 1
            return self._retry(self._resumptions)
        self._unfinished, self._resumptions = None, 0
        self._tell_next()

    def _retry(self, tries: int) -> None:
        seconds = min(self._settings.retry_seconds * 2 ** min(tries - 1, 30), LONGEST_WAIT_SECONDS)
        moment = datetime.now(UTC) + timedelta(seconds=seconds)
        self._scheduler.add_job(self._bell.set, "date", run_date=moment, id="retry", replace_existing=True)
        log.info("Trying again in %g s", seconds)

    def _follow_settings(self) -> None:
        try:
            settings = self._read_settings()
            timetable = Timetable(settings.cron, settings.timezone)
        except TiecastError as error:
            if str(error) != self._complaint:
                log.error("The timetable stays as it was. %s", error)
            self._complaint = str(error)
            return
        self._settings, self._complaint = settings, ""
        if timetable != self._timetable:
            self._timetable = timetable
            self._scheduler.reschedule_job("night", trigger=timetable)
            self._tell_next()

    def _tell_next(self) -> None:
        slot = self._timetable.after(datetime.now(UTC)).astimezone(self._timetable.zone)
        log.info("The next run is at %s", f"{slot:%Y-%m-%d %H:%M %Z}")
