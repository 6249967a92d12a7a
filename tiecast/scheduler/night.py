"""One night: load what is new, score if anything changed, and pass on the news. The caller holds the lease."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from pathlib import Path

from tiecast.core.errors import InputError, TiecastError
from tiecast.core.plan import Plan
from tiecast.core.results import LoadReport
from tiecast.core.results.runs import RunRecord
from tiecast.core.settings import ScheduleSettings, Settings
from tiecast.cypher.graph import Graph
from tiecast.scheduler import scoring, watching, webhook
from tiecast.scheduler.intake import Intake, report
from tiecast.scheduler.loading import Checked
from tiecast.scheduler.recording import Run, recorded, told
from tiecast.scheduler.timetable import Timetable
from tiecast.services import runs


@dataclass(frozen=True)
class Night:
    """In `schedule`, the paths are absolute and `watch` is a tuple."""

    home: Path
    settings: Settings
    schedule: ScheduleSettings
    plan: Plan
    read: Callable[[list[Path]], AbstractContextManager[Checked]]
    write: Callable[[Graph, Checked], list[LoadReport]]
    set_aside: Callable[[], Path]
    introduce: Callable[[str, datetime | None], object]

    def run(self, graph: Graph, timetable: Timetable | None = None) -> RunRecord:
        schedule = self.schedule
        with recorded(graph, self.plan.method) as run:
            run.facts["nightly"] = True
            if schedule.webhook:
                webhook.expect(graph, run)
            intake = Intake(graph, run, self.read, self.write)
            intake.files(self._new_files(graph, run), schedule.quiet_seconds)
            intake.queries(self.settings.openalex.url, self.set_aside)
            run.facts["unchanged"] = scoring.score_if_changed(graph, run, self.plan) is None
            if schedule.introductions:
                days = schedule.introductions_days
                with _reported(run, "The introductions were not written"):
                    self.introduce(schedule.introductions, run.started - timedelta(days) if days else None)
            if schedule.webhook:
                with _reported(run, "The webhook will be told later"):
                    webhook.announce(graph, run, schedule.webhook)
        served = {"served": run.started.isoformat(), "run": run.id}
        graph.write("nightly/store_state", state=served | (asdict(timetable) if timetable else {}))
        return runs.listed(graph, 1)[0]

    def _new_files(self, graph: Graph, run: Run) -> list[watching.Seen]:
        ours = [(self.home / name).resolve() for name in ("neo4j", "rejected", "tiecast.toml")]
        ours += [Path(self.schedule.introductions).resolve()] if self.schedule.introductions else []
        files = []
        for folder in self.schedule.watch:
            try:
                files += watching.new_files(graph, Path(folder), self.settings.files, ours)
            except InputError as error:
                report(run, told(error), passing=True)
        return list({one.path: one for one in files}.values())


@contextmanager
def _reported(run: Run, what: str) -> Iterator[None]:
    try:
        yield
    except (TiecastError, OSError) as error:
        report(run, f"{what}: {error}", passing=True)
