"""What a night loads: new files, and the saved queries. What is wrong with one stops no other."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import msgspec

from tiecast.core.errors import InputError
from tiecast.core.progress import log
from tiecast.core.results import LoadReport
from tiecast.cypher.graph import Graph
from tiecast.scheduler import fetching, loading, watching
from tiecast.scheduler.loading import Checked
from tiecast.scheduler.recording import Run, storable, told
from tiecast.scheduler.watching import Seen


def report(run: Run, problem: str, passing: bool) -> None:
    """A `passing` problem may be gone at another try."""
    log.warning("%s", problem)
    run.facts.setdefault("problems", []).append(storable(problem))
    if passing:
        run.facts["unfinished"] = True


@dataclass(frozen=True)
class Intake:
    graph: Graph
    run: Run
    read: Callable[[list[Path]], AbstractContextManager[Checked]]
    write: Callable[[Graph, Checked], list[LoadReport]]

    def files(self, files: Sequence[Seen], quiet_seconds: float) -> None:
        """Together where that works, since each load works out anew who is who. A file is bad if it fails alone."""
        unready = watching.being_written(files, quiet_seconds)
        for path in sorted(unready):
            self._leave(path)
        batches = deque([[one for one in files if one.path not in unready]])
        while batches:
            if not (batch := batches.popleft()) or not (error := self._load_files(batch)):
                continue
            if len(batch) > 1:
                names, blamed = [str(one.path) for one in batch], getattr(error, "file", None)
                at = names.index(blamed) if blamed in names else len(batch) // 2
                batches.extendleft([batch[at + 1 :], batch[:at]])
                batches.append([batch[at]])  # last, as it may need what another file brings
            elif batch[0].has_changed():
                self._leave(batch[0].path)
            else:
                report(self.run, told(error) if isinstance(error, InputError) else f"{batch[0].path}: {error}", False)

    def queries(self, url: str | None, set_aside: Callable[[], Path]) -> None:
        for query in fetching.saved(self.graph):
            fetch = fetching.Fetch(self.graph, query, url, full=False)
            if error := self._load(partial(loading.checked, [fetch.source], set_aside()), ()):
                report(self.run, f"{query.name} was not fetched: {told(error)}", True)
            else:
                fetch.remember(self.graph)

    def _load_files(self, batch: list[Seen]) -> Exception | None:
        if not (error := self._load(lambda: self.read([one.path for one in batch]), batch)):
            watching.remember(self.graph, batch)
        return error

    def _load(self, read: Callable[[], AbstractContextManager[Checked]], files: Sequence[Seen]) -> Exception | None:
        """Returns what is wrong with the input, and raises what is wrong with the database."""
        with ExitStack() as stack:
            try:
                checked = stack.enter_context(read())
            except Exception as error:
                return error
            if changed := next((one for one in files if one.has_changed()), None):
                return InputError(str(changed.path), "it changed while it was read")
            try:
                loads = self.write(self.graph, checked)
            except InputError as error:
                return error
        for one in loads:
            log.info("%s: loaded %s of %s records", one.file, f"{one.loaded:,}", f"{one.records:,}")
            stored = msgspec.to_builtins(one) | {"file": storable(one.file)}
            self.run.facts.setdefault("loads", []).append(msgspec.json.encode(stored).decode())
        return None

    def _leave(self, path: Path) -> None:
        log.info("%s is still being written, and is left for later", path)
        self.run.facts.setdefault("waiting", []).append(storable(str(path)))
        self.run.facts["unfinished"] = True
