"""KL similarity of tag topics, and its harmonic mean with diffusion or profile cosine: UITGCF (Tang 4.3.3, 4.5).

The similarity is exp(−Σ p(c) ln(p(c) / q(c))) over u's topics c. p(c) is the share of u's tag uses in c, and q(c) the
share of v's that fall on c's tags. So that q is never 0, v gets one more use, spread as everyone's uses are.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine import tag_topics
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Signal
from tiecast.engine.signals.diffusion import Diffusion
from tiecast.engine.signals.strength import profiles
from tiecast.engine.signals.tags import Tags
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.tagging import Tagging, in_parts
from tiecast.engine.vectors import Vectors


@dataclass(frozen=True)
class _Interests:
    """The topics of a block's people."""

    topic: Matrix
    share: Array
    """p, by topic."""
    usual: Array
    """The share of everyone's uses that fall on a topic's tags."""
    apart: Array
    """Σ p ln(p / usual), by person."""


class Topics(Signal):
    name = "topics"
    methods: ClassVar = {
        "uitgcf": "the harmonic mean of tag-diffusion and kl-topics",
        "uitgcf-profile": "the harmonic mean of profile similarity and kl-topics",
        "kl-topics": "how closely the other person's tags follow this person's topics",
    }
    in_ranker = False
    candidates = 20
    proposes_exactly = False

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        self._tagging = snapshot.shared(Tagging)
        counts = self._tagging.counts
        self._uses = sparse.row_sums(counts).astype(float)
        self._usual = np.bincount(counts.indices, counts.data) / max(self._uses.sum(), 1)
        roots = sparse.refilled(counts, np.sqrt(counts.data))  # their cosine is high where KL is low
        self._vectors = Vectors(snapshot, roots)
        self._blended: dict[str, Signal] = {"uitgcf": snapshot.shared(Diffusion)}
        if (alike := profiles(snapshot)).applies(snapshot):
            self._blended["uitgcf-profile"] = snapshot.shared(alike)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return Tags.applies(snapshot)

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        pool = self._vectors.propose(block, count)
        if other := self._blended.get(method):
            pool = block.union([pool, other.propose(block, count, other.main_method)])
        scores = np.nan_to_num(self.score(pool, method))
        return block.best(sparse.matrix(pool.row, pool.target, scores, (len(block), self.snapshot.size)), count)

    def score(self, pairs: Pairs, method: str) -> Array:
        similarity = self._similarity(pairs)
        if method == "kl-topics":
            return missing_if_zero(similarity)
        if not (other := self._blended.get(method)):
            return np.full(len(pairs), np.nan, np.float32)
        theirs = other.score(pairs, other.main_method)
        return np.where(similarity > 0, 2 * theirs * similarity / (theirs + similarity), theirs)

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        found = self._tagging.in_common(pairs)
        if method == "kl-topics":
            return found
        if not (other := self._blended.get(method)):
            return [None] * len(pairs)
        both = zip(found, other.evidence(pairs, other.main_method), strict=True)
        return [theirs and (tags or theirs) for tags, theirs in both]

    def _interests(self, block: Block) -> _Interests:
        topic, counts = tag_topics.topics(self._tagging, block.people), self._tagging.counts[block.people]
        number, row = topic.data.astype(int), sparse.row_of_entries(topic)
        of_tag = counts.data / self._uses[block.people][row]
        share, usual = np.bincount(number, of_tag), np.bincount(number, self._usual[topic.indices])
        apart = np.bincount(row, of_tag * np.log(share[number] / usual[number]), len(block))
        return _Interests(topic, share, usual, apart)

    def _similarity(self, pairs: Pairs) -> Array:
        """0 without a tag in common. Only the topics that the other person touches need a sum for each pair."""
        own, found = pairs.block.shared(self._interests), [np.zeros(0)]
        for part in in_parts(pairs):
            ours, theirs = own.topic[part.row], self._tagging.counts[part.target]
            topic, uses = ours * sparse.pattern(theirs), theirs * sparse.pattern(ours)
            met = sparse.matrix(sparse.row_of_entries(topic), topic.data, uses.data, (len(part), len(own.share)))
            nearer = own.share[met.indices] * np.log1p(met.data / own.usual[met.indices])
            divergence = own.apart[part.row] + np.log1p(self._uses[part.target])
            divergence -= np.bincount(sparse.row_of_entries(met), nearer, len(part))
            found.append(np.where(sparse.row_sizes(met) > 0, np.exp(-divergence), 0))
        return np.concatenate(found).astype(np.float32)
