"""Institutions and departments."""

from datetime import date
from pathlib import Path
from typing import get_args

from tiecast.api.base import Base, Place
from tiecast.core.errors import UsageError
from tiecast.core.results.units import UnitKind, UnitList, UnitProfile

KINDS: tuple[UnitKind, ...] = get_args(UnitKind)


class Units(Base):
    def units(self, kind: UnitKind = "institution", limit: int = 50, offset: int = 0) -> UnitList:
        """A page of the institutions or departments, the largest first."""
        from tiecast.services import units

        _check(kind)
        return units.listed(self._graph, kind, limit, offset)

    def unit(self, kind: UnitKind, id: str, limit: int = 50, offset: int = 0) -> UnitProfile:
        """A page of a unit's members, its topics, the units it works with, and its best suggestions to the others."""
        from tiecast.services import units

        _check(kind)
        return units.profile(self._graph, kind, id, limit, offset)

    def introductions(self, path: Place, by: UnitKind = "department", new_since: date | None = None) -> int:
        """Writes each suggested pair once, as Excel or HTML by the extension, and returns the number of pairs."""
        from tiecast.services.exports import introduction_files, introductions

        _check(by)
        if not isinstance(new_since, date | None):
            raise UsageError(f"new_since must be a date or a datetime, not {new_since!r}.")
        introduction_files.writer_for(path := Path(path).expanduser())
        return introductions.write(self._graph, path, by, new_since)


def _check(kind: str) -> None:
    if kind not in KINDS:
        raise UsageError(f"There is no kind of unit called {kind!r}. The kinds are {' and '.join(KINDS)}.")
