"""TF-IDF cosine of the tags that two people use. A paper's keywords are tags by each of its authors."""

from typing import ClassVar

import pandas as pd

from tiecast.core.text import key
from tiecast.engine import clock, vectors
from tiecast.engine.similarity import Similarity
from tiecast.engine.snapshot import Snapshot


class Tags(Similarity):
    name = "tags"
    methods: ClassVar = {"tags": "how alike two people's tags and keywords are"}
    candidates = 20
    wording = "both list {terms} among their topics"

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        keywords = snapshot.keywords_as_tags()
        used = pd.concat([table[["source", "tag", "age"]] for table in (snapshot.tags, keywords)])
        tag, self.labels = vectors.coded(used.tag, key)
        weights = clock.decay(used.age.to_numpy(), 3)
        self.vectors = vectors.Vectors(snapshot, vectors.tf_idf(vectors.uses(used.source, tag, weights, snapshot.size)))

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return not (snapshot.tags.empty and snapshot.keywords.empty)
