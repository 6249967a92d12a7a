"""TF-IDF cosine of the items that two people act on or tag, and how alike their habits with items are."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
import pandas as pd

from tiecast.core import sparse
from tiecast.engine import clock, vectors
from tiecast.engine.evidence import PRIVATE, Evidence
from tiecast.engine.pairs import Pairs, missing_if_zero
from tiecast.engine.signal import Features
from tiecast.engine.similarity import Similarity
from tiecast.engine.snapshot import Snapshot


class Items(Similarity):
    name = "items"
    methods: ClassVar = {"items": "how alike the items are that two people act on"}
    candidates = 60
    about_pair = False
    from_interactions = True

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        columns, size = ["source", "item", "age", "count", "time"], snapshot.size
        uses = pd.concat([snapshot.interactions[columns], snapshot.tags.assign(count=1.0)[columns]])
        item, _ = vectors.coded(uses["item"], str)
        counts, recency = uses["count"].to_numpy(), clock.decay(uses.age.to_numpy(), 1)
        self.vectors = vectors.Vectors(
            snapshot, vectors.tf_idf(vectors.uses(uses.source, item, np.log1p(counts) * recency, size))
        )

        acts = slice(len(snapshot.interactions))  # doing tells more than tagging, so it also counts by itself
        acted = sparse.heaviest(vectors.uses(uses.source[acts], item[acts], counts[acts] + 0.1, size), vectors.ENTRIES)
        holders = sparse.column_sizes(acted)
        self._has, self._favourites = sparse.pattern(acted), sparse.unit(vectors.tf_idf(sparse.shares(acted)))
        self._rare = sparse.scale_columns(self._has, sparse.ratio(1, holders, 0))

        dated = uses[uses.time.notna()]
        self._habits = {
            "mainstream": sparse.shares(self._has) @ np.log1p(holders),
            "acts": np.bincount(uses.source[acts], counts[acts], size),
            "uses": np.bincount(uses.source, minlength=size),
            "age": sparse.ratio(np.bincount(dated.source, dated.age, size), np.bincount(dated.source, None, size)),
        }

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return any((table["item"] != "").any() for table in (snapshot.interactions, snapshot.tags))

    def quick_features(self, pairs: Pairs) -> Features:
        found = super().quick_features(pairs)
        for name, habit in self._habits.items():
            found[f"target:{name}"] = habit[pairs.target].astype(np.float32)
            found[f"gap:{name}"] = np.log1p(found[f"target:{name}"]) - np.log1p(habit[pairs.source], dtype=np.float32)
        return found | {"rare": missing_if_zero(pairs.dots(self._has, self._rare))}

    def features(self, pairs: Pairs) -> Features:
        both = {"common": self._has, "favourites": self._favourites}
        return super().features(pairs) | {name: missing_if_zero(pairs.dots(one, one)) for name, one in both.items()}

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        return [PRIVATE if alike else None for alike in self.score(pairs, method) > 0]
