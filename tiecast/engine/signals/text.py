"""TF-IDF cosine of two people's titles and abstracts (Tang 3.4.3), in which recent papers count more."""

from typing import ClassVar

import numpy as np

from tiecast.core import sparse, terms
from tiecast.engine import clock, vectors
from tiecast.engine.network import Network
from tiecast.engine.pairs import Pairs
from tiecast.engine.signal import Features
from tiecast.engine.similarity import Similarity
from tiecast.engine.snapshot import Snapshot

HALF_LIFE = 2.0
PAPER_TERMS = 48
PHRASE_PREFERENCE = 4.0


def paper_terms(network: Network) -> terms.Terms:
    return terms.count(network.papers.title, network.papers.abstract)


class Text(Similarity):
    name = "text"
    methods: ClassVar = {"text": "how alike two people's titles and abstracts are"}
    candidates = 40
    wording = "both write on {terms}"

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        found = snapshot.network.shared(paper_terms)
        counts = found.among(snapshot.shown[: len(snapshot.network.papers)])
        repeated = sparse.column_sizes(counts) > 1
        papers = sparse.unit(sparse.heaviest(sparse.scale_columns(vectors.tf_idf(counts), repeated), PAPER_TERMS))
        wrote = snapshot.authorship(clock.decay(snapshot.wrote.age.to_numpy(), HALF_LIFE))
        self.vectors = vectors.Vectors(snapshot, sparse.product(sparse.shares(wrote), papers, vectors.ENTRIES))
        self.labels, self.preference = found.spellings, np.where(found.is_phrase, PHRASE_PREFERENCE, 1)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return not snapshot.papers.empty

    def prepare(self) -> None:
        self.snapshot.shared(_surroundings)

    def features(self, pairs: Pairs) -> Features:
        circle, fields = self.snapshot.shared(_surroundings)
        return super().features(pairs) | self.vectors.with_circles(pairs, circle) | {"field": fields.cosine(pairs)}


def _surroundings(snapshot: Snapshot) -> tuple[sparse.Matrix, vectors.Fields]:
    """What each person's closest partners write on, and each person's field."""
    rows = snapshot.shared(Text).vectors.rows
    near = sparse.shares(sparse.heaviest(snapshot.ties.weighted(clock.decay(snapshot.age, HALF_LIFE)), 10))
    circle = sparse.unit(sparse.product(near, rows, round(64 * snapshot.effort)))
    return circle, vectors.Fields(rows + circle * 0.5)
