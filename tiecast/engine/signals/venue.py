"""The Jaccard index of the venues in which two people have lately published (Tang 3.4.3)."""

from typing import ClassVar

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.core.text import key
from tiecast.engine import clock, vectors
from tiecast.engine.pairs import Pairs, missing_if_zero
from tiecast.engine.signal import Features
from tiecast.engine.similarity import Similarity
from tiecast.engine.snapshot import Snapshot

LATELY = 5.0


class Venue(Similarity):
    name = "venue"
    methods: ClassVar = {
        "venue": f"the share of venues, in the last {LATELY:.0f} years, that two people have in common"
    }
    wording = "both publish in {terms}"
    named = 1

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        wrote = snapshot.wrote[snapshot.wrote.age < LATELY]
        papers = snapshot.network.papers[["venue", "time"]].take(wrote.paper)
        venue, self.labels = vectors.coded(papers.venue, key)
        recency = clock.decay(wrote.age.to_numpy(), 2)
        published = vectors.uses(wrote.person, venue, recency, snapshot.size)
        self._venues = sparse.pattern(published)
        self.vectors = vectors.Vectors(snapshot, vectors.tf_idf(published))

        edition = pd.factorize(np.where(venue < 0, np.nan, venue * 10_000 + np.floor(papers.time)), sort=True)[0]
        attended = vectors.uses(wrote.person, edition, recency, snapshot.size)
        crowd = sparse.column_sizes(attended)
        self._editions = sparse.scale_columns(attended, sparse.ratio(1, np.sqrt(crowd), 0))

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return bool((snapshot.papers.venue != "").any())

    def score(self, pairs: Pairs, method: str) -> Array:
        common, each = pairs.dots(self._venues, self._venues), sparse.row_sizes(self._venues)
        return missing_if_zero(sparse.ratio(common, each[pairs.source] + each[pairs.target] - common))

    def features(self, pairs: Pairs) -> Features:
        editions = missing_if_zero(pairs.dots(self._editions, self._editions))
        return super().features(pairs) | {"venue-cosine": self.vectors.cosine(pairs), "venue-editions": editions}
