"""Putting records in, and taking them out."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, Unpack

from tiecast.api.base import Base, Place, several
from tiecast.core.errors import UsageError
from tiecast.core.options import ReadOptions
from tiecast.core.results import LoadReport
from tiecast.core.results.sources import LoadedSource, Removal

if TYPE_CHECKING:
    from tiecast.cypher.graph import Graph
    from tiecast.loaders.sources import Data
    from tiecast.scheduler.loading import Checked


class Loading(TypedDict, total=False):
    options: ReadOptions | None
    source: str | None
    """Where the records come from, in place of each file's path."""
    staff: Place | Iterable[Place]
    """Staff lists, whose rows are attached to the authors whom they describe."""
    allow_renames: bool
    allow_shrink: bool
    """Confirms a full dump or a staff list that is over a fifth shorter than last time."""


class Loads(Base):
    def load(self, *data: Data, **how: Unpack[Loading]) -> list[LoadReport]:
        """Loads files, folders, DataFrames or networkx graphs. If one is bad, nothing changes."""
        with self._ready(data, how) as checked, self._leased("load") as graph:
            return self._write(graph, checked, how, retire=True)

    def dry_run(self, *data: Data, **how: Unpack[Loading]) -> list[LoadReport]:
        """How `load` would read these. It needs no database."""
        with self._read(data, how) as checked:
            return checked.with_samples()

    def sources(self) -> list[LoadedSource]:
        """What has been loaded, each with the report of its last load."""
        from tiecast.scheduler import loading

        return loading.loaded(self._graph)

    def remove(self, what: Place | None = None, *, paper: str | None = None, source: Place | None = None) -> Removal:
        """Takes out a paper, by its id or DOI, or all that only one source brought. `what` may be either.

        Later loads skip a removed paper. A removed source returns if it is loaded again.
        """
        from tiecast.scheduler import removing

        if len(given := [os.fspath(one) for one in (what, paper, source) if one]) != 1:
            raise UsageError("Name one paper or one source.")
        with self._leased("remove") as graph:
            return removing.remove(graph, given[0], "paper" if paper else "source" if source else None)

    def undo_removal(self, paper: str) -> list[str]:
        """Lets later loads bring the removed papers with this id or DOI again, and returns their ids."""
        from tiecast.scheduler import removing

        with self._leased("remove") as graph:
            return removing.undo(graph, paper)

    def _read(self, data: Iterable[Data], how: Loading) -> AbstractContextManager[Checked]:
        from tiecast.loaders.sources import sources
        from tiecast.scheduler import loading

        if unknown := how.keys() - Loading.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        options, staff = how.get("options") or ReadOptions(), [Path(one) for one in several(how.get("staff", ()))]
        if not (data or staff):
            raise UsageError("Name a file or a folder.")
        found = sources([*staff, *data], options, how.get("source"), loading.with_staff(self.settings.files, staff))
        return loading.checked(found, self._set_aside() if options.skip_bad else None)

    @contextmanager
    def _ready(self, data: Iterable[Data], how: Loading) -> Iterator[Checked]:
        """Read, and imported where that can be done. It comes before the lease."""
        from tiecast.scheduler.importing import imported

        with self._read(data, how) as checked:
            if self.is_local and (checked := imported(self._server, checked, how.get("allow_renames", False))).imported:
                self.close()
            yield checked

    def _write(self, graph: Graph, checked: Checked, how: Loading, retire: bool = False) -> list[LoadReport]:
        from tiecast.scheduler import loading

        return loading.write(graph, checked, how.get("allow_renames", False), how.get("allow_shrink", False), retire)

    def _set_aside(self) -> Path:
        return self.home / "rejected" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.csv"
