"""Erasing a person."""

from tiecast.api.base import Base
from tiecast.core.results.erasure import ErasureReport


class Erasure(Base):
    def erase(self, who: str, *, dry_run: bool = False) -> ErasureReport:
        """Deletes the person at once and for good, even during a run. `dry_run` only says what would go."""
        from tiecast.services import erasure

        return erasure.preview(self._graph, who) if dry_run else erasure.erase(self._graph, who, self.home / "rejected")
