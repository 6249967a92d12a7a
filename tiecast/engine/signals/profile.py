"""TF-IDF cosine of profile texts (Tang 3.3.2). Titles stand in for a missing profile, so a newcomer meets authors."""

from typing import ClassVar

import numpy as np
import pandas as pd

from tiecast.engine import sparse, terms, vectors
from tiecast.engine.network import Network
from tiecast.engine.signals.text import PHRASE_PREFERENCE
from tiecast.engine.similarity import Similarity
from tiecast.engine.snapshot import Snapshot


def _profiles_and_titles(network: Network) -> terms.Terms:
    return terms.count(pd.concat([network.people.profile, network.papers.title]))


class Profile(Similarity):
    name = "profile"
    methods: ClassVar = {"profile": "how alike two people's profiles are; titles stand in for a missing one"}
    candidates = 30
    blend = 0.5
    wording = "both work on {terms}"

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        found, size = snapshot.network.shared(_profiles_and_titles), snapshot.size
        lacking = (snapshot.network.people.profile == "").to_numpy(bool)
        counts = found.counts[:size] + snapshot.authorship(lacking[snapshot.wrote.person]) @ found.counts[size:]
        counts.sort_indices()
        shared = ~found.is_phrase | (np.bincount(counts.indices, minlength=counts.shape[1]) > 1)
        self.vectors = vectors.Vectors(sparse.scale_columns(vectors.tf_idf(counts), shared))
        self.labels, self.preference = found.spellings, np.where(found.is_phrase, PHRASE_PREFERENCE, 1)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return bool((snapshot.network.people.profile != "").any())
