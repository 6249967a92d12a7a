"""The one interface of every signal."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeAlias

from tiecast.core.sparse import Array, Matrix
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.snapshot import Snapshot

Features: TypeAlias = dict[str, Array]
"""One value for each pair under each name. Missing evidence is NaN.

A name that starts with "source:" or "target:" describes that one person, and one with "gap:" is a signed difference.
"""


def subset(features: Features, which: Array) -> Features:
    return {name: values[which] for name, values in features.items()}


class Signal(ABC):
    """Making one fits it on a snapshot. After that it never changes, threads may share it, and it can be pickled."""

    name: ClassVar[str]
    methods: ClassVar[Mapping[str, str]]
    """The names that `--method` takes, each with one line about it. The ranker's candidates come from the first."""
    in_ranker: ClassVar[bool] = True
    """False if it is only a `--method`, because it adds too little to the learned ranker for its cost."""
    in_discovery: ClassVar[bool | None] = None
    """The same for `--discover`, where that differs."""
    candidates: ClassVar[int] = 0
    """How many it proposes to the ranker for each person."""
    proposes_exactly: ClassVar[bool] = True
    """False if the best of its proposals are not surely the best by its score."""
    about_pair: ClassVar[bool] = True
    """False if its evidence says nothing specific about the two together. Reasons use such evidence last."""
    from_interactions: ClassVar[bool] = False
    """True if its evidence is private, unless the rules let a reason name that kind of interaction."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        """Whether the data holds this signal's kind of evidence."""
        return True

    @abstractmethod
    def propose(self, block: Block, count: int, method: str) -> Pairs:
        """Up to `count` likely partners for each person."""

    @abstractmethod
    def score(self, pairs: Pairs, method: str) -> Array:
        """For any pairs. Larger is likelier, and NaN is no evidence."""

    @abstractmethod
    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        """For any pairs."""

    def prepare(self) -> None:  # noqa: B027
        """Does ahead what only the ranker needs."""

    def nominate(self, block: Block, count: int) -> Pairs:
        """Its candidates for the ranker, which may be found more roughly than its proposals."""
        return self.propose(block, count, self.main_method)

    def quick_features(self, pairs: Pairs) -> Features:
        """What costs next to nothing after proposing. The ranker asks it for every candidate."""
        return {}

    def features(self, pairs: Pairs) -> Features:
        """The rest, which the ranker asks only for its shortlist."""
        return {method: self.score(pairs, method) for method in self.methods}

    def second_features(self, pairs: Pairs, first: Matrix) -> Features:
        """For the shortlist, given the first pass's chance for every candidate of the block's people."""
        return {}

    def properties(self, pairs: Pairs) -> Features:
        """Numbers that the suggestion edges carry, where they are not NaN."""
        return {}

    @property
    def main_method(self) -> str:
        return next(iter(self.methods))
