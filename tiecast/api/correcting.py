"""Correcting who is who."""

from tiecast.api.base import Base
from tiecast.core.results import Authorship, Person


class Corrections(Base):
    def papers(self, who: str) -> list[Authorship]:
        from tiecast.services import people

        return people.papers(self._graph, people.find(self._graph, who))

    def merge(self, who: str, *others: str) -> Person:
        """Makes one scholar of these. The first id that is from your tables stays, and otherwise `who`'s."""
        from tiecast.scheduler import correcting

        with self._leased("merge") as graph:
            return correcting.merge(graph, who, others)

    def split(self, who: str, *papers: str, to: str | None = None) -> Person:
        """Gives these papers of `who`, by id or DOI, to another scholar or to a new one, whom it returns."""
        from tiecast.scheduler import correcting

        with self._leased("split") as graph:
            return correcting.split(graph, who, papers, to)
