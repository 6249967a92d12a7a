"""The expected duration of two people's indirect interaction (Gundala 5.3.b), learned from the network's past."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from tiecast.core import sparse
from tiecast.core.progress import log
from tiecast.core.sparse import Array
from tiecast.engine.duration import survival
from tiecast.engine.duration.lessons import lesson
from tiecast.engine.duration.periods import WINDOW, Periods
from tiecast.engine.duration.predictors import Observation
from tiecast.engine.evidence import PRIVATE, Evidence
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signal import Features, Signal
from tiecast.engine.snapshot import Snapshot

FORM = "cox"
MOST_PAIRS = 20_000
LEAST_TRIED = 60
_WORDINGS = {"venue": "both recently published in {terms}", "keyword": "both recently published on {terms}"}
_OUTLOOK = ", and their paths are expected to cross for about {count} more months"


class Duration(Signal):
    name = "duration"
    methods: ClassVar = {"duration": "how long two people are expected to go on interacting indirectly"}
    in_ranker = False
    candidates = 20
    proposes_exactly = False

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._model: _Model | None = None
        try:
            self._model = _Model(snapshot)
        except survival.NoFit as why:
            log.warning("The duration signal gives no scores: %s.", why)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        papers, tags = snapshot.papers, snapshot.tags
        public = (papers.venue != "") | papers.index.isin(snapshot.keywords.paper)
        public |= papers.index.isin(snapshot.citations.paper)
        times = np.concatenate([papers.time[public], snapshot.interactions.time, tags.time[tags["item"] != ""]])
        times = times[~np.isnan(times)]
        return bool(len(times) and np.ptp(times))

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        if not self._model:
            return block.union([])
        pairs = block.best(block.shared(self._model.observation.reach), max(count, LEAST_TRIED))
        scores = self.score(pairs, method)
        best = pairs.ranking(scores, count)
        return pairs[np.sort(best[~np.isnan(scores[best])])]

    def score(self, pairs: Pairs, method: str) -> Array:
        return self.properties(pairs)["expected_duration"]

    def properties(self, pairs: Pairs) -> Features:
        """The duration is in years, and within the watch. Lasting is going on to the end of the watch."""
        shape = (len(pairs.block), self.snapshot.size)
        kept = pairs.block.kept.setdefault(self, [sparse.matrix([], [], [], shape)] * 2)
        if self._model:
            unknown = pairs[np.isnan(pairs.look_up(kept[0]))]
            unknown = pairs.block.pairs(unknown.row, unknown.target)
            if len(new := unknown[self._model.observation.interacting(unknown)]):
                for place, values in enumerate(self._model.forecast(new)):
                    kept[place] = kept[place] + sparse.matrix(new.row, new.target, values, shape)
        return {"expected_duration": pairs.look_up(kept[0]), "chance_of_lasting": pairs.look_up(kept[1])}

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        if not self._model:
            return [None] * len(pairs)
        found: list[Evidence | None] = []
        for years, fact in zip(self.score(pairs, method).tolist(), self._model.public(pairs), strict=True):
            if np.isnan(years):
                found.append(None)
            elif fact and (months := round(years * 12)) > 1:
                found.append(Evidence(fact.wording + _OUTLOOK, fact.people, months, terms=fact.terms))
            else:
                found.append(fact or PRIVATE)
        return found


class _Model:
    def __init__(self, snapshot: Snapshot) -> None:
        periods = Periods(snapshot)
        if not (watched := min(WINDOW, len(periods) // 2)):
            raise survival.NoFit("the interactions span less than two periods")
        observed = min(WINDOW, len(periods) - watched)
        past = lesson(snapshot, periods, watched, observed, watched, MOST_PAIRS)
        self._survival = survival.fit(FORM, past.observation.table(past.pairs), past.lasted, watched)
        self._years, self._labels = periods.months / 12, periods.labels * observed
        self.observation = Observation(snapshot, periods.latest[:observed])
        public = np.array([kind in _WORDINGS for kind, _ in self._labels], bool)
        self._public = sparse.scale_columns(self.observation.closeness, public)

    def forecast(self, pairs: Pairs) -> tuple[Array, Array]:
        curve = self._survival.curve(self.observation.table(pairs)).clip(1e-30)  # zero would read as no evidence
        return curve.sum(axis=1) * self._years, curve[:, -1]

    def public(self, pairs: Pairs) -> list[Evidence | None]:
        """A citation, or else the rarest venue or keyword that the two shared in one period."""
        both = self._public[pairs.source] * self._public[pairs.target]
        both.eliminate_zeros()
        found: list[Evidence | None] = [None] * len(pairs)
        for place, column in enumerate(sparse.best_columns(both).tolist()):
            if column >= 0:
                kind, name = self._labels[column]
                found[place] = Evidence(_WORDINGS[kind], terms=(name,))
        for citing, cited in ((pairs.target, pairs.source), (pairs.source, pairs.target)):
            times = sum(sparse.at(one.cited, citing, cited) for one in self.observation.periods)
            for place in np.flatnonzero(times).tolist():
                found[place] = Evidence("{0} recently cited {1}", (int(citing[place]), int(cited[place])))
        return found
