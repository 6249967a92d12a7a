"""Which files of a watched folder are new, and which of those are whole."""

import contextlib
import os
import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from tiecast.core.errors import InputError
from tiecast.core.options import FileRule
from tiecast.core.records import digest
from tiecast.cypher.graph import Graph
from tiecast.loaders.file import files_at
from tiecast.loaders.sources import DOCUMENTATION

_TEMPORARY = re.compile(r".*(?:~|\.(?:tmp|temp|part|partial|filepart|crdownload|download|swp|lock))|#.*#", re.I)


@dataclass(frozen=True)
class Seen:
    """A file as it was when the night began."""

    path: Path
    rule: FileRule | None
    state: tuple[int, int, int] | None

    @property
    def id(self) -> str:
        return f"file {digest(os.fsencode(self.path))}"

    @property
    def stamp(self) -> str:
        return digest(self.id, self.state, self.rule)

    def has_changed(self) -> bool:
        return _state(self.path) != self.state


def new_files(graph: Graph, folder: Path, rules: Sequence[FileRule], ours: Sequence[Path]) -> list[Seen]:
    """Those that were never loaded as they are now, under the rule that they have now. `ours` are no input."""
    folder = folder.resolve()
    try:
        next(folder.iterdir(), None)
    except OSError as error:
        raise InputError(str(folder), f"the folder cannot be read: {error.strerror}") from error
    try:
        paths = files_at(folder)
    except InputError:  # it is empty
        return []
    seen = [
        Seen(path, next((rule for rule in rules if rule.matches(path)), None), _state(path))
        for path in paths
        if not (_TEMPORARY.fullmatch(path.name) or DOCUMENTATION.fullmatch(path.name))
        and not any(map(path.is_relative_to, ours))
    ]
    known = set(graph.columns("nightly/stamps", ids=[one.id for one in seen])["stamps"])
    return [one for one in seen if one.stamp not in known]


def remember(graph: Graph, files: Iterable[Seen]) -> None:
    graph.write("nightly/store_stamps", files=[[one.id, one.stamp] for one in files])


def being_written(files: Sequence[Seen], quiet_seconds: float) -> set[Path]:
    """Waits until the youngest has had time to change again."""
    if not files:
        return set()
    youngest = max(one.state[0] if one.state else 0 for one in files) / 1e9
    time.sleep(max(0, quiet_seconds - max(0, time.time() - youngest)))
    held = _open_for_writing()
    return {one.path for one in files if one.has_changed() or str(one.path.resolve()) in held}


def _open_for_writing() -> set[str]:
    """As far as the system tells: only Linux gives the mode, and only of one's own processes."""
    held: set[str] = set()
    for process in psutil.process_iter() if psutil.LINUX else ():
        with contextlib.suppress(psutil.Error, OSError, KeyError):
            held.update(one.path for one in process.open_files() if one.mode != "r")
    return held


def _state(path: Path) -> tuple[int, int, int] | None:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size
