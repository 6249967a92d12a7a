"""What a window of periods shows: who interacts indirectly, and the predictors of each pair (Gundala 6)."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import scipy.sparse as sp

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.core.text import key
from tiecast.engine import vectors
from tiecast.engine.duration.graph import InteractionGraph, Overlap
from tiecast.engine.duration.periods import LEAST_HITS, Period, run_of
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signal import Features
from tiecast.engine.snapshot import Snapshot

SEARCH = 200
"""A search follows an item only to this many of its most active people, so a crowd never costs its square."""
_OVER_TIES = ("jaccard", "adamic-adar")


class Observation:
    """`periods` end where the snapshot does, and the latest comes first."""

    def __init__(self, snapshot: Snapshot, periods: Sequence[Period]) -> None:
        from tiecast.engine.signals.neighbours import Neighbours  # the signals' package imports this module

        self.snapshot, self.periods = snapshot, periods
        self.items = sp.hstack([period.items for period in periods], format="csr")
        """A column for each item in each period."""
        sent = sum(period.sent for period in periods[1:]) + periods[0].sent
        self.graph = InteractionGraph(self.items, sent)
        self._direct = (sent + sent.T).tocsr()
        self.active = sparse.row_sizes(self.items) + sparse.row_sizes(self._direct) > 0
        self._ties = snapshot.shared(Neighbours) if Neighbours.applies(snapshot) else None
        self._tags = _tags(snapshot)

        acts = np.array([sparse.row_sums(one.items) + sparse.row_sums(one.sent) for one in periods])
        self._of_people = self.graph.of_people | {
            "acts": acts.sum(axis=0),
            "latest-acts": acts[0],
            "active-periods": np.count_nonzero(acts, axis=0),
            "ties": snapshot.ties.degree,
        }
        self._volume = sparse.refilled(self.items, np.sqrt(self.items.data))
        self.closeness = sparse.scale_columns(self._volume, sparse.ratio(1, sparse.column_sizes(self.items), 0))
        """An item counts more the more often one acts on it, and the fewer others do."""
        keenness = sparse.scale_rows(self._volume, np.log(np.e + acts.sum(axis=0)))
        self._keenest = sparse.heaviest(keenness.T.tocsr(), SEARCH)

    def reach(self, block: Block) -> Matrix:
        """A rough weight for those with whom each person interacts most."""
        return self._direct[block.people] + sparse.product(self.closeness[block.people], self._keenest, 2 * SEARCH)

    def hits(self, pairs: Pairs) -> Array:
        """A row for each period."""
        return np.array([period.hits(pairs) for period in self.periods])

    def interacting(self, pairs: Pairs) -> Array:
        return np.asarray((self.hits(pairs) >= LEAST_HITS).any(axis=0) & (pairs.source != pairs.target))

    def predictors(self, pairs: Pairs) -> Features:
        """None is negative or missing."""
        hits = self.hits(pairs)
        active = hits >= LEAST_HITS
        sent, received = np.sum([period.directed(pairs) for period in self.periods], axis=0)
        tags = self._tags.indices(pairs)
        tags["attachment"] = self._tags.sizes[pairs.source] * self._tags.sizes[pairs.target]
        found = {
            "hits": hits.sum(axis=0),
            "latest-hits": hits[0],
            "sent": sent,
            "reciprocity": received,
            "active-periods": active.sum(axis=0),
            "idle-periods": active.argmax(axis=0),
            "streak": run_of(hits),
            "volume": pairs.dots(self._volume, self._volume),
            "closeness": pairs.dots(self.closeness, self._volume),
        }
        found |= self.graph.indices(pairs) | {f"tag-{name}": values for name, values in tags.items()}
        for side, people in (("source", pairs.source), ("target", pairs.target)):
            found |= {f"{side}-{name}": values[people] for name, values in self._of_people.items()}
        return found | self._over_ties(pairs)

    def table(self, pairs: Pairs) -> Array:
        """A row for each pair. Logarithms tame the counts' long tails."""
        return np.asarray(np.log1p(np.column_stack(list(self.predictors(pairs).values())).astype(float)))

    def _over_ties(self, pairs: Pairs) -> Features:
        ties = self.snapshot.ties.matrix
        near = pairs.dots(ties, ties) > 0  # most pairs are far apart, and the database need not be asked about them
        found = {f"tie-{method}": np.zeros(len(pairs)) for method in _OVER_TIES}
        if self._ties:
            for method in _OVER_TIES:
                found[f"tie-{method}"][near] = np.nan_to_num(self._ties.score(pairs[near], method))
        return found


def _tags(snapshot: Snapshot) -> Overlap:
    """Tags and keywords stand for the thesis' categories."""
    keywords = snapshot.keywords_as_tags()
    tags, _ = vectors.coded(pd.concat([snapshot.tags.tag, keywords.tag]), key)
    used = vectors.uses(np.concatenate([snapshot.tags.source, keywords.source]), tags, 1, snapshot.size)
    return Overlap(used, sparse.column_sizes(used))
