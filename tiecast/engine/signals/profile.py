"""TF-IDF cosine of profile texts (Tang 3.3.2). Titles stand in for a missing profile, so a newcomer meets authors."""

from typing import ClassVar

import numpy as np
import pandas as pd

from tiecast.core import terms
from tiecast.engine import vectors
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
    wording = "both work on {terms}"

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        found, size = snapshot.network.shared(_profiles_and_titles), snapshot.size
        lacking = (snapshot.network.people.profile == "").to_numpy(bool)
        texts = found.among(np.concatenate([~lacking, snapshot.shown[: len(snapshot.network.papers)]]))
        counts = texts[:size] + snapshot.authorship(lacking[snapshot.wrote.person]) @ texts[size:]
        counts.sort_indices()
        self.vectors = vectors.Vectors(snapshot, vectors.tf_idf(counts))
        self.labels, self.preference = found.spellings, np.where(found.is_phrase, PHRASE_PREFERENCE, 1)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return bool((snapshot.network.people.profile != "").any())
