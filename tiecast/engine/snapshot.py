"""The network as of a cut-off, or without some hidden records. It is all that a signal may look at."""

from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.records import MOST_TIED_AUTHORS
from tiecast.core.sparse import Array, Matrix
from tiecast.engine import clock
from tiecast.engine.duplicates import Duplicates
from tiecast.engine.limits import Limits
from tiecast.engine.memo import Memo
from tiecast.engine.network import Network
from tiecast.engine.ties import Events, Ties

SMALL = 30_000
NARROW = 0.8
"""Where the rules leave a smaller share of people to suggest, searches look only among those."""


class Snapshot(Memo):
    """Tables keep the network's numbering and gain an `age`. Making one changes nothing in the database.

    `hidden` holds numbers of records (papers, then links) of age 0. To `discover` is to allow only pairs without a
    tie in common.
    """

    def __init__(
        self,
        network: Network,
        cutoff: float = np.inf,
        hidden: Array | None = None,
        discover: bool = False,
        limits: Limits | None = None,
    ) -> None:
        self.network, self.cutoff, self.size, self.discover = network, cutoff, network.size, discover
        self.limits = limits
        self.events = network.shared(Events)
        self.effort = float(np.clip(SMALL / max(self.size, 1), 0.6, 1))
        """Scales how far searches go. A small network can afford more, and gains more from it."""

        self.shown = ~(self.events.time > cutoff)
        self.now = clock.end_of(self.events.time[self.shown])
        self.hidden = np.zeros(0, int) if hidden is None else hidden[self.shown[hidden]]
        self.shown[self.hidden] = False
        self.age = clock.ages(self.events.time, self.now)
        """Of each record."""
        self.ties = Ties(self.events, self.shown)

        count = len(network.papers)
        self.papers = network.papers[["venue", "time"]].assign(age=self.age[:count])[self.shown[:count]]
        self.links = network.links.assign(age=self.age[count:])[self.shown[count:]]
        self.wrote, self.keywords = self._of_papers(network.wrote), self._of_papers(network.keywords)
        self.citations = self._of_papers(network.citations[self.shown[network.citations.cited]])
        self.interactions, self.tags = self._until_cutoff(network.interactions), self._until_cutoff(network.tags)

        self.present = network.people.listed.to_numpy(copy=True)
        """Who has any record so far, and is a person."""
        self.present[self.ties.degree > 0] = True
        for named in (self.wrote.person, self.interactions.source, self.interactions.target, self.tags.source):
            self.present[named[named >= 0]] = True
        self.present[network.people.group.to_numpy()] = False
        self.eligible = self.present & limits.targets if limits else self.present
        """Who may be suggested."""
        self.narrow = bool(self.eligible.sum() < NARROW * self.present.sum())

    def keywords_as_tags(self) -> pd.DataFrame:
        """Each keyword as a `tag` by each author of its `paper`, who is the `source`."""
        used = self.keywords.merge(self.wrote[["paper", "person"]])
        return used.rename(columns={"person": "source", "keyword": "tag"})

    def authorship(self, weights: Any = 1) -> Matrix:
        """People by papers, with one weight for each row of `wrote`."""
        return sparse.matrix(self.wrote.person, self.wrote.paper, weights, (self.size, len(self.network.papers)))

    @cached_property
    def participants(self) -> tuple[Array, Array]:
        """Each person on each paper or link, and that record."""
        link = self.links.index + len(self.network.papers)
        people = np.concatenate([self.wrote.person, self.links.source, self.links.target])
        return people, np.concatenate([self.wrote.paper, link, link])

    def totals(self, weights: Array) -> Array:
        """Each person's sum of their records' weights."""
        people, records = self.participants
        return np.bincount(people, weights[records], self.size).astype(np.float32)

    @cached_property
    def tempo(self) -> float:
        """A year, or less in a network whose records are mostly younger than two."""
        ages = self.age[self.shown & ~np.isnan(self.events.time)]
        return float(np.clip(np.median(ages) / 2, 0.02, 1)) if (self.events.time[self.shown] % 1 > 0).any() else 1.0

    @cached_property
    def crowds(self) -> Matrix:
        """People by the papers that have too many authors to make ties."""
        wrote = self.wrote[self.wrote.team > MOST_TIED_AUTHORS]
        codes, papers = pd.factorize(wrote.paper)
        return sparse.matrix(wrote.person, codes, 1, (self.size, len(papers)))

    def toward_eligible(self, step: Matrix) -> Matrix:
        """The last step of a search, without the columns of those whom the rules leave out."""
        if not self.narrow:
            return step
        (step := sparse.scale_columns(step, self.eligible).copy()).eliminate_zeros()
        return step

    def allows(self, source: Array, target: Array) -> Array:
        """Which of these pairs may be suggested: not oneself, a probable duplicate, a tie or a co-author, and within
        the limits.
        """
        allowed = (source != target) & self.eligible[target] & (sparse.at(self.ties.matrix, source, target) == 0)
        if self.limits:
            allowed[allowed] = self.limits.allows(source[allowed], target[allowed])
        for shared in (self.crowds, self.ties.matrix) if self.discover else (self.crowds,):
            has_any = sparse.row_sizes(shared) > 0
            if len(both := np.flatnonzero(allowed & has_any[source] & has_any[target])):
                both = both[np.argsort(source[both], kind="stable")]
                people, row = np.unique(source[both], return_inverse=True)
                allowed[both] = sparse.dots(shared[people], row, shared, target[both]) == 0
        return np.asarray(allowed & ~self.network.shared(Duplicates).among(source, target))

    def _of_papers(self, table: pd.DataFrame) -> pd.DataFrame:
        table = table[self.shown[table.paper]]
        return table.assign(age=self.age[table.paper], team=self.events.team[table.paper])

    def _until_cutoff(self, table: pd.DataFrame) -> pd.DataFrame:
        table = table[~(table.time > self.cutoff)]
        return table.assign(age=clock.ages(table.time.to_numpy()))
