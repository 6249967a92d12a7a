"""Indirect interactions, a period at a time. Periods count back from the last act, so the latest is a whole one."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.records import MOST_TIED_AUTHORS
from tiecast.core.sparse import Array, Matrix
from tiecast.core.text import key
from tiecast.engine import clock, vectors
from tiecast.engine.pairs import Pairs
from tiecast.engine.snapshot import Snapshot

WINDOW = 3
"""The most periods in which interactions are observed, and the most in which they are then watched."""
LEAST_HITS = 1
"""The thesis' δ: an interaction goes on while each period holds this many hits."""
_SHORT_HISTORY = 4 * 12
_MONTHLY_RETURN = 1 / 3


@dataclass(frozen=True)
class Period:
    items: Matrix
    """People by items, venues and keywords: how often each acted on it."""
    cited: Matrix
    sent: Matrix
    """People by people: acts on the other, and citations of them."""

    def shared(self, pairs: Pairs) -> Array:
        acted = sparse.pattern(self.items)
        return pairs.dots(acted, acted)

    def directed(self, pairs: Pairs) -> tuple[Array, Array]:
        return sparse.at(self.sent, pairs.source, pairs.target), sparse.at(self.sent, pairs.target, pairs.source)

    def hits(self, pairs: Pairs) -> Array:
        """One for each item that both acted on, and one for each act of either on the other."""
        return np.asarray(self.shared(pairs) + np.add(*self.directed(pairs)))


class Periods:
    """`latest[0]` is the last period. A record without a time is in none."""

    def __init__(self, snapshot: Snapshot) -> None:
        acts = _acts(snapshot)
        times = acts.time.to_numpy()
        back = (in_months(np.array([clock.end_of(times)])) - in_months(times)).clip(0) + 1e-6
        self.months = _length(acts.source.to_numpy(), times, back.astype(int))
        """In one period: 1 or 12."""
        period = (back // self.months).astype(int)
        count = min(period.max(initial=-1) + 1, 3 * WINDOW)
        self._ends = [float(times[period >= number].max()) for number in range(count)]
        acts = acts.assign(period=period)[period < count]

        column = np.full(len(acts), -1)
        self.labels: list[tuple[str, str]] = []
        """The kind and the name of each column of a period's `items`."""
        for kind, alike in (("item", str), ("venue", key), ("keyword", key)):
            rows = (acts.kind == kind).to_numpy()
            codes, names = vectors.coded(acts["item"][rows], alike)
            column[rows] = np.where(codes < 0, -1, codes + len(self.labels))
            self.labels += [(kind, name) for name in names]
        acts = acts.assign(column=column)
        self.latest = [self._period(snapshot, acts[acts.period == number]) for number in range(count)]

    def __len__(self) -> int:
        return len(self.latest)

    def end(self, number: int) -> float:
        """The time of the last act up to this period."""
        return self._ends[number]

    def _period(self, snapshot: Snapshot, acts: pd.DataFrame) -> Period:
        on_items, on_people = acts[acts.column >= 0], acts[acts.target >= 0]
        items = sparse.matrix(on_items.source, on_items.column, on_items["count"], (snapshot.size, len(self.labels)))
        cited = _cited(snapshot, acts[acts.kind == "citation"])
        direct = sparse.matrix(on_people.source, on_people.target, on_people["count"], cited.shape)
        return Period(items, cited, without_loops(direct + cited))


def run_of(hits: Array) -> Array:
    """For a row of hits for each period: how many periods, from the first, each pair goes on without a break."""
    return np.asarray(np.cumprod(hits >= LEAST_HITS, axis=0).sum(axis=0))


def without_loops(graph: Matrix) -> Matrix:
    rows = sparse.row_of_entries(graph)
    return sparse.matrix(rows, graph.indices, graph.data * (rows != graph.indices), graph.shape)


def in_months(times: Array) -> Array:
    """Calendar months since 1970, with their fractions. Twelfths of a year would put 1 March in February."""

    def seconds(moments: Array) -> Array:
        return moments.astype("datetime64[s]").astype(np.int64)

    year = (np.floor(times) - 1970).astype(np.int64).astype("datetime64[Y]")
    second = seconds(year) + np.rint(times % 1 * (seconds(year + 1) - seconds(year))).astype(np.int64)
    month = second.astype("datetime64[s]").astype("datetime64[M]")
    return np.asarray(month.astype(np.int64) + (second - seconds(month)) / (seconds(month + 1) - seconds(month)))


def _length(people: Array, times: Array, month: Array) -> int:
    """A month if the times tell months, and either the history is short or people often act in successive months."""
    if np.count_nonzero(times % 1) * 2 <= len(times):
        return 12
    active = np.unique(people.astype(np.int64) * (month.max() + 2) + month)
    return 1 if month.max() < _SHORT_HISTORY or np.mean(np.diff(active) == 1) >= _MONTHLY_RETURN else 12


def _acts(snapshot: Snapshot) -> pd.DataFrame:
    """Who did what to which item or person, and when. A citing paper is one act by each of its authors."""
    papers = snapshot.network.papers
    wrote = snapshot.wrote[["paper", "person"]].rename(columns={"person": "source"})
    wrote = wrote.assign(time=papers.time.to_numpy()[wrote.paper])
    tables = [
        snapshot.interactions.assign(kind="item"),
        snapshot.tags.assign(kind="item"),
        wrote.assign(kind="venue", item=papers.venue.array.take(wrote.paper.to_numpy())),
        wrote.merge(snapshot.keywords[["paper", "keyword"]]).rename(columns={"keyword": "item"}).assign(kind="keyword"),
        wrote[wrote.paper.isin(snapshot.citations.paper)].assign(kind="citation", item=""),
    ]
    absent = {"target": -1, "paper": -1, "count": 1.0}
    tables = [table.assign(**{name: value for name, value in absent.items() if name not in table}) for table in tables]
    columns = ["source", "kind", "item", "time", *absent]
    acts = pd.concat([table[columns].astype({"item": "string[pyarrow]"}) for table in tables], ignore_index=True)
    return acts[acts.time.notna() & ((acts["item"] != "") | (acts.target >= 0) | (acts.kind == "citation"))]


def _cited(snapshot: Snapshot, citing: pd.DataFrame) -> Matrix:
    """How often each person cited each other. Papers too crowded to make ties are left out on both sides."""
    papers, team = len(snapshot.network.papers), snapshot.events.team
    citations = snapshot.citations[snapshot.citations.paper.isin(citing.paper)]
    small = np.maximum(team[citations.paper], team[citations.cited]) <= MOST_TIED_AUTHORS
    references = sparse.matrix(citations.paper, citations.cited, small, (papers, papers))
    cited = sparse.matrix(citing.source, citing.paper, 1, (snapshot.size, papers)) @ references
    return without_loops((cited @ snapshot.authorship().T).tocsr())
