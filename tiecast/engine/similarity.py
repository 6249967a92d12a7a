"""What the signals that compare people's vectors have in common."""

from collections.abc import Sequence
from typing import ClassVar

from tiecast.core.sparse import Array
from tiecast.engine.evidence import Evidence, words_of
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.signal import Features, Signal
from tiecast.engine.vectors import Vectors


class Similarity(Signal):
    """A subclass sets `vectors`, and the `labels` of their columns."""

    proposes_exactly = False
    vectors: Vectors
    labels: Sequence[str]
    preference: Array | None = None
    """How much each column is worth naming."""
    wording: ClassVar[str]
    named: ClassVar[int] = 2

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        return self.vectors.propose(block, count)

    def score(self, pairs: Pairs, method: str) -> Array:
        return self.vectors.cosine(pairs)

    def quick_features(self, pairs: Pairs) -> Features:
        return {f"{self.name}-search": self.vectors.estimate(pairs)} if self.candidates else {}

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        shared = self.vectors.shared(pairs, 2 * self.named - 1, self.preference)
        said = {one: Evidence(self.wording, terms=self._distinct(one)) for one in set(shared) if one[0] >= 0}
        return list(map(said.get, shared))

    def _distinct(self, columns: tuple[int, ...]) -> tuple[str, ...]:
        """The first label, and the next that repeats none of its words."""
        first = self.labels[columns[0]]
        for column in columns[1:]:
            if column >= 0 and words_of(first).isdisjoint(words_of(self.labels[column])):
                return first, self.labels[column]
        return (first,)
