"""Searching, and what is known of one person. Hidden people are in no result, and unknown to every call."""

from collections.abc import Callable, Iterable
from threading import Lock
from typing import TypeVar

from tiecast.api.base import Base, several
from tiecast.core.errors import NotFound, TiecastError
from tiecast.core.results.finding import (
    FURTHEST,
    LONGEST_PAGE,
    LONGEST_SEARCH,
    LONGEST_TEXT,
    MOST_CONFLICTS,
    MOST_HITS,
    RECENT_YEARS,
    Circle,
    Experts,
    Page,
    PaperCard,
    PaperDetails,
    PersonHit,
    Profile,
    Tie,
)

__all__ = [
    "FURTHEST",
    "LONGEST_PAGE",
    "LONGEST_SEARCH",
    "LONGEST_TEXT",
    "MOST_CONFLICTS",
    "MOST_HITS",
    "RECENT_YEARS",
    "Finding",
]

T = TypeVar("T")

_PREPARING = Lock()


class Finding(Base):
    _searchable = False

    def prepare_search(self) -> bool:
        """Builds the search indexes if they are missing, as the first search would. False before any load."""
        from tiecast.services.finding import indexes

        with _PREPARING:
            self._searchable = indexes.prepare(self._graph)
            return self._searchable

    def search_people(self, text: str, *, limit: int = 10, offset: int = 0) -> Page[PersonHit]:
        """By a name or its beginning, an id or an ORCID."""
        from tiecast.services import asking
        from tiecast.services.finding import search

        text, window = asking.text(text, LONGEST_SEARCH), asking.window(limit, offset)
        return self._searched(text, lambda: search.people(self._graph, text, **window)) or Page([], 0, offset)

    def search_papers(self, text: str, *, limit: int = 10, offset: int = 0) -> Page[PaperCard]:
        """By keywords or their beginnings, an id or a DOI."""
        from tiecast.services import asking
        from tiecast.services.finding import search

        text, window = asking.text(text, LONGEST_SEARCH), asking.window(limit, offset)
        return self._searched(text, lambda: search.papers(self._graph, text, **window)) or Page([], 0, offset)

    def experts(
        self,
        text: str,
        *,
        conflicts_with: str | Iterable[str] = (),
        years: int = RECENT_YEARS,
        everyone: bool = False,
        limit: int = 10,
        offset: int = 0,
    ) -> Experts:
        """Ranks people for a text: current staff if there is a staff list, unless `everyone`.

        It leaves out the people `conflicts_with`, their colleagues, and their co-authors of the last `years`.
        """
        from tiecast.services import asking
        from tiecast.services.finding import experts

        text, window = asking.text(text, LONGEST_TEXT), asking.window(limit, offset)
        others = [asking.sendable(who).strip() for who in several(conflicts_with)]
        asking.within("number of people to check for conflicts", len(others), 0, MOST_CONFLICTS)
        asking.within("number of years", years, 0, 100)
        found = self._searched(text, lambda: experts.ranked(self._graph, text, others, years, everyone, **window))
        return found or Experts([], 0, offset)

    def scholar(self, id: str) -> Profile:
        """Here and below, a former id leads to today's scholar, and an unknown one raises `NotFound`."""
        from tiecast.services.finding import profiles

        return profiles.scholar(self._graph, id)

    def scholar_papers(self, id: str, *, limit: int = 20, offset: int = 0) -> Page[PaperCard]:
        """The latest first."""
        from tiecast.services.finding import profiles

        return profiles.papers(self._graph, id, limit, offset)

    def scholar_ties(self, id: str, *, limit: int = 20, offset: int = 0) -> Page[Tie]:
        """The strongest first."""
        from tiecast.services.finding import profiles

        return profiles.ties(self._graph, id, limit, offset)

    def scholar_circle(self, id: str, *, limit: int = 20, suggested: int = 10) -> Circle:
        """The strongest ties, the first suggested people, and the ties among them all."""
        from tiecast.services.finding import profiles

        return profiles.circle(self._graph, id, limit, suggested)

    def paper(self, id: str) -> PaperDetails:
        """By its id or its DOI, with all its authors."""
        from tiecast.services.finding import profiles

        try:
            return profiles.paper(self._graph, id)
        except NotFound:
            for one in self.search_papers(id[:LONGEST_SEARCH], limit=1).items:  # its source gave it another id
                if one.doi and one.doi.lower() == id.lower().removeprefix("doi:"):
                    return profiles.paper(self._graph, one.id)
            raise

    def _searched(self, text: str, search: Callable[[], T]) -> T | None:
        if not (text and (self._searchable or self.prepare_search())):
            return None
        try:
            return search()
        except TiecastError:
            self._searchable = False  # the database may come back without the indexes
            raise
