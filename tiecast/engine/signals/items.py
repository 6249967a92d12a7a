"""TF-IDF cosine of the items that two people act on or tag."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.engine import clock, vectors
from tiecast.engine.evidence import PRIVATE, Evidence
from tiecast.engine.pairs import Pairs
from tiecast.engine.signal import Features
from tiecast.engine.similarity import Similarity
from tiecast.engine.snapshot import Snapshot


class Items(Similarity):
    name = "items"
    methods: ClassVar = {"items": "how alike the items are that two people act on"}
    candidates = 40
    about_pair = False

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        columns = ["source", "item", "age", "count"]
        acts = pd.concat([snapshot.interactions[columns], snapshot.tags.assign(count=1.0)[columns]])
        item, _ = vectors.coded(acts["item"], str)
        weights = np.log1p(acts["count"].to_numpy()) * clock.decay(acts.age.to_numpy(), 1)
        self.vectors = vectors.Vectors(vectors.tf_idf(vectors.uses(acts.source, item, weights, snapshot.size)))
        self._circle = sparse.unit(sparse.product(sparse.shares(snapshot.ties.matrix), self.vectors.rows, 64))
        self._fields = vectors.Fields(self.vectors.rows)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return any((table["item"] != "").any() for table in (snapshot.interactions, snapshot.tags))

    def features(self, pairs: Pairs) -> Features:
        found = self.vectors.with_circles(pairs, self._circle)
        return super().features(pairs) | found | {"field": self._fields.cosine(pairs)}

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        return [PRIVATE if alike else None for alike in self.score(pairs, method) > 0]
