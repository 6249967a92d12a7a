"""Cron lines, clock changes, and the service's retries. No database."""

import logging
import os
from datetime import UTC, datetime, time, timedelta
from functools import cache, partial
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tiecast.api import TiecastError, UsageError
from tiecast.core.results.runs import RunRecord
from tiecast.core.settings import ScheduleSettings
from tiecast.scheduler import service
from tiecast.scheduler.apart import apart
from tiecast.scheduler.timetable import Timetable

ZONES = [
    "Europe/Berlin",
    "America/New_York",
    "America/Santiago",
    "America/Havana",
    "Australia/Lord_Howe",
    "Africa/Cairo",
]
DAY, HOUR = timedelta(days=1), timedelta(hours=1)


@cache
def changes(zone):
    """The hours of 2025 in which the zone's clocks change."""
    hours = [datetime(2025, 1, 1, tzinfo=UTC) + number * HOUR for number in range(365 * 24)]
    offset = lambda moment: moment.astimezone(ZoneInfo(zone)).utcoffset()  # noqa: E731
    return [b for a, b in pairwise(hours) if offset(a) != offset(b)]


def slots(timetable, start, count):
    return [start := timetable.get_next_fire_time(start, start) for _ in range(count)]


@pytest.mark.parametrize("change", [0, 1])
@pytest.mark.parametrize("zone", ZONES)
@given(st.sampled_from([23, 0, 1, 2, 3]), st.sampled_from([0, 15, 30, 59]), st.integers(-7200, 7200))
def test_a_clock_change_neither_skips_nor_doubles_a_night(zone, change, hour, minute, seconds):
    timetable, moment = Timetable(f"{minute} {hour} * * *", zone), changes(zone)[change]
    start = moment - 3 * DAY
    found = slots(timetable, start, 6)
    first = found[0].astimezone(ZoneInfo(zone)).date()
    for number, slot in enumerate(found):
        wanted = datetime.combine(first + number * DAY, time(hour, minute), ZoneInfo(zone)).astimezone(UTC)
        exists = wanted.astimezone(ZoneInfo(zone)).time() == time(hour, minute)
        assert slot == wanted if exists else wanted - HOUR <= slot <= wanted
    restart = moment + timedelta(seconds=seconds)
    assert timetable.get_next_fire_time(None, restart) == min(slot for slot in found if slot > restart)


@pytest.mark.parametrize("zone", ZONES)
def test_a_frequent_line_keeps_its_pace_through_clock_changes(zone):
    for moment in changes(zone):
        found = slots(Timetable("*/15 * * * *", zone), moment - 3 * HOUR, 24)
        assert {b - a for a, b in pairwise(found)} == {HOUR / 4}


@pytest.mark.parametrize(
    ("line", "days"),
    [
        ("0 0 * * 0", [8, 15, 22]),
        ("0 0 * * 7", [8, 15, 22]),
        ("@weekly", [8, 15, 22]),
        ("0 0 * * 1", [2, 9, 16]),
        ("0 0 * * 5-7", [6, 7, 8]),
        ("0 0 10 * fri", [6, 10, 13]),
    ],
)
def test_days_mean_what_they_do_in_cron(line, days):
    sunday = datetime(2025, 6, 1, 12, tzinfo=UTC)
    assert [slot.day for slot in slots(Timetable(line, "UTC"), sunday, 3)] == days


def test_missed_slots_collapse():
    now = datetime(2025, 6, 1, 12, tzinfo=UTC)
    assert Timetable("0 0 * * *", "UTC").get_next_fire_time(now - 30 * DAY, now) == now + 12 * HOUR


@pytest.mark.parametrize("line", ["", "nightly", "61 * * * *", "0 0 30 2 *", "0 30 2 * * *", "0 0 */31 2 1#5"])
def test_a_wrong_line_is_refused(line):
    with pytest.raises(UsageError, match="cron line"):
        Timetable(line, "UTC")


@pytest.mark.parametrize("zone", ["Mars/Olympus", "Europe", "../x"])
def test_a_wrong_zone_is_refused(zone):
    with pytest.raises(UsageError, match="time zone"):
        Timetable("0 0 * * *", zone)


def serve(settings, *outcomes):
    """The service, on nights that end in these ways, and what it asked of each."""
    left, asked = [*outcomes, KeyboardInterrupt()], []

    def night(timetable, again):
        asked.append((timetable.cron, again))
        if isinstance(outcome := left.pop(0), BaseException):
            raise outcome
        return outcome

    service.Service(settings, night).serve()
    return asked


def test_failures_back_off_and_unfinished_runs_are_resumed(caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("tiecast"), "propagate", True)
    caplog.set_level(logging.INFO, "tiecast")
    down, unfinished = TiecastError("down"), RunRecord(7, "done", "walk", "", unfinished=True)
    asked = serve(lambda: ScheduleSettings("0 0 1 1 *", retry_seconds=0.01), down, down, down, unfinished, down)
    assert [again for _, again in asked] == [None, None, None, None, 7, 7]
    waits = [one.args[0] for one in caplog.records if one.msg.startswith("Trying again")]
    assert waits == [0.01, 0.02, 0.04, 0.01, 0.01]


def test_the_service_follows_a_changed_line_and_outlasts_a_wrong_one(monkeypatch):
    after, lines = Timetable.after, iter(["0 0 1 1 *", "wrong"])
    monkeypatch.setattr(service, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(  # a minute is too long for a test
        Timetable, "after", lambda self, now: now + HOUR / 36_000 if self.cron == "* * * * *" else after(self, now)
    )
    asked = serve(lambda: ScheduleSettings(next(lines, "* * * * *")), None, None)
    assert [line for line, _ in asked] == ["0 0 1 1 *", "* * * * *", "* * * * *"]


def test_work_apart_gives_its_result_its_error_or_its_death():
    assert apart(os.getppid) == os.getpid()
    with pytest.raises(UsageError, match="cron line"):
        apart(partial(Timetable, "wrong"))
    with pytest.raises(TiecastError, match="status 3"):
        apart(partial(os._exit, 3))
