"""The nightly service, and the record of its runs."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

import msgspec

from tiecast.api.base import Place, several
from tiecast.api.jobs import Jobs
from tiecast.api.units import Units
from tiecast.core.errors import NeedsRestart, UsageError
from tiecast.core.plan import Scoring
from tiecast.core.results.runs import Health, RunRecord
from tiecast.core.settings import Connection, ScheduleSettings, Settings

if TYPE_CHECKING:
    from tiecast.scheduler.night import Night
    from tiecast.scheduler.timetable import Timetable

_ROOM_BYTES = 64 * 2**20


class Nights(Scoring, total=False):
    """The first three stand in for the same keys under `[schedule]` in tiecast.toml."""

    watch: Place | Iterable[Place]
    webhook: str | None
    introductions: Place | None


class Nightly(Jobs, Units):
    def night(self, **how: Unpack[Nights]) -> RunRecord:
        """One night, now: loads what is new, scores if anything changed, and passes on the news.

        It raises if it cannot score. What went wrong besides, such as a bad file, is in the result's `problems`.
        """
        night = self._prepared(*_split(dict(how)))
        with self._leased("night") as graph:
            return night.run(graph)

    def schedule(self, cron: str | None = None, timezone: str | None = None, **how: Unpack[Nights]) -> None:
        """Runs each night in a process of its own, and tries a failed one again, until a KeyboardInterrupt."""
        from tiecast.scheduler.apart import apart
        from tiecast.scheduler.service import Service

        given, scoring = _split({"cron": cron, "timezone": timezone, **how})
        Service(
            lambda: _schedule(self.home, Settings.read(self.home), given),
            lambda *turn: apart(partial(_night_if_due, self.home, self._remote, given, scoring, *turn)),
        ).serve()

    def runs(self, limit: int = 20, offset: int = 0) -> list[RunRecord]:
        """The latest first."""
        from tiecast.services import runs

        return runs.listed(self._graph, limit, offset)

    def health(self, max_age_hours: float | None = None) -> Health:
        """Whether the last good run is recent enough."""
        from tiecast.scheduler import due

        return due.health(self._graph, self.settings.schedule, max_age_hours)

    def _prepared(self, given: dict[str, Any], scoring: dict[str, Any]) -> Night:
        from tiecast.scheduler.night import Night

        return Night(
            self.home,
            self.settings,
            _schedule(self.home, self.settings, given),
            self._plan(**scoring),
            read=lambda paths: self._read(paths, {}),
            write=lambda graph, checked: self._write(graph, checked, {}),
            set_aside=self._set_aside,
            introduce=lambda path, since: self.introductions(path, new_since=since),
        )


def _night_if_due(
    home: Path,
    remote: Connection | None,
    given: dict[str, Any],
    scoring: dict[str, Any],
    timetable: Timetable,
    again: int | None,
) -> RunRecord | None:
    """On a network that is opened afresh, which reads tiecast.toml again and starts a local server that died."""
    from tiecast.scheduler.due import is_due

    with Nightly(home, remote, local=True) as network:
        night = network._prepared(given, scoring)
        try:
            if not is_due(network._graph, timetable, again):
                return None
            with network._leased("night") as graph:  # another scheduler may serve the slot while this one waits
                return night.run(graph, timetable) if is_due(graph, timetable, again) else None
        except NeedsRestart:
            # The next try starts it, which needs room.
            if network.is_local and shutil.disk_usage(network._server.folder).free > _ROOM_BYTES:
                network.stop_server()
            raise


def _split(how: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """What stands in for `[schedule]`, and how to score."""
    watch, path = several(how.pop("watch", ())), how.pop("introductions", None)
    given = {name: how.pop(name, None) for name in ("cron", "timezone", "webhook")} | {
        "watch": [str(Path(one).expanduser().absolute()) for one in watch] or None,
        "introductions": str(Path(path).expanduser().absolute()) if path else None,
    }
    given["webhook"] = given["webhook"] or os.environ.get("TIECAST_WEBHOOK") or None
    return {name: value for name, value in given.items() if value is not None}, how


def _schedule(home: Path, settings: Settings, given: dict[str, Any]) -> ScheduleSettings:
    """Paths in tiecast.toml start from the home."""
    values = msgspec.structs.asdict(settings.schedule) | given
    values["watch"] = [str(home / Path(one).expanduser()) for one in several(values["watch"])]
    if values["introductions"]:
        values["introductions"] = str(home / Path(values["introductions"]).expanduser())
    try:
        return msgspec.convert(values, ScheduleSettings)
    except msgspec.ValidationError as error:
        raise UsageError(f"An option of the schedule is wrong: {error}") from error
