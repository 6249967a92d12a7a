"""Questions to the stored graph."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from tiecast.api.base import Base, Place, several
from tiecast.core.plan import Plan
from tiecast.core.results import Community, Status, SuggestionList
from tiecast.core.results.pairs import Explanation

if TYPE_CHECKING:
    import pandas as pd

    from tiecast.engine.reading_list import Item
    from tiecast.engine.signal import Signal
    from tiecast.services.live import Live


class Questions(Base):
    def suggest(self, who: str, *, live: bool = False) -> SuggestionList:
        """The list of the person with this id, ORCID or name: as stored, or ranked afresh if it is `live`."""
        from tiecast.services import people

        person = people.find(self._graph, who)
        return self._live.suggestions(person) if live else people.suggestions(self._graph, person.id)

    def suggestions(self, id: str, *, live: bool = False) -> SuggestionList:
        """`suggest` for publishing: by id alone, and a hidden person is `NotFound`."""
        from tiecast.services import people

        stored = people.suggestions(self._graph, id, public=True)
        return self._live.suggestions(stored.scholar) if live else stored

    def explain(self, who: str, other: str) -> Explanation:
        """Why any two people might work together."""
        from tiecast.services import people

        return self._live.explanation(people.find(self._graph, who), people.find(self._graph, other))

    def reading_list(self, who: str, count: int = 10) -> list[Item]:
        """Papers or resources that similar people chose."""
        from tiecast.services import people

        return self._live.reading_list(people.find(self._graph, who), count)

    def prepare_live(self) -> None:
        """Live lists, explanations and reading lists need the network in memory. This reads it, if it has changed."""
        self._live.prepare()

    def communities(self) -> list[Community]:
        """The topic communities that the last run to learn a model found, the largest first."""
        from tiecast.services import communities

        return communities.listed(self._graph)

    def evaluate(
        self,
        *,
        methods: Iterable[str] | None = None,
        signals: Iterable[type[Signal]] = (),
        cutoff: str | int | None = None,
        top: int | None = None,
        sample: int = 20_000,
        discover: bool = False,
        report: Place | None = None,
    ) -> pd.DataFrame:
        """Hides the latest ties, and tables how well each method finds them. It changes nothing in the graph.

        `signals` are your own subclasses of `Signal`. `attrs` of the table holds the split, and more about the ranker.
        """
        from tiecast.engine.choice import checked
        from tiecast.services import studies

        names = None if methods is None else several(methods)
        top = max(checked(Plan.of(self.settings, top=top, method=name)).top for name in names or ["ranker"])
        page = None if report is None else Path(report).expanduser()
        return studies.evaluate(self._graph, names, list(signals), cutoff, top, sample, discover, page)

    def compare_durations(self, *, node2vec: bool = False) -> pd.DataFrame:
        """How well each model foretells how long indirect interactions last."""
        from tiecast.services import studies

        return studies.durations(self._graph, node2vec)

    def status(self) -> Status:
        return Status(**self._graph.columns("runs/status"))

    @property
    def _live(self) -> Live:
        from tiecast.services.live import Live

        live: Live = vars(self).get("_answers") or vars(self).setdefault("_answers", Live(self._graph, self.settings))
        return live
