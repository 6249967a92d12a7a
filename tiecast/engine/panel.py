"""Several signals fitted on one snapshot: their candidates together, and their features side by side."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

from tiecast.core.sparse import Matrix
from tiecast.engine.pairs import Block, Pairs
from tiecast.engine.runtime import release_memory
from tiecast.engine.signal import Features, Signal
from tiecast.engine.signals import SIGNALS
from tiecast.engine.signals.activity import Activity
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.workers import THREADS

UNDER_RULES = 100
"""So many active people are candidates where rules may strike out most of what the signals propose."""


def applicable(snapshot: Snapshot) -> list[type[Signal]]:
    def wanted(kind: type[Signal]) -> bool:
        return kind.in_discovery if snapshot.discover and kind.in_discovery is not None else kind.in_ranker

    return [kind for kind in SIGNALS if wanted(kind) and kind.applies(snapshot)]


class Panel:
    """A feature is named "signal/feature"."""

    def __init__(self, snapshot: Snapshot, kinds: Iterable[type[Signal]]) -> None:
        self.snapshot = snapshot
        with ThreadPoolExecutor(THREADS + 1) as pool:
            self.signals = list(pool.map(self._fitted, [one for one in kinds if one.applies(snapshot)]))

    def candidates(self, block: Block, least: int = 0, also: Pairs | None = None) -> Pairs:
        """At least `least` for each person, where the network has that many to offer."""
        if self.snapshot.narrow or (self.snapshot.limits and self.snapshot.limits.by_unit):
            least = max(least, UNDER_RULES)
        counts = [round(one.candidates * self.snapshot.effort) for one in self.signals]
        asked = [
            (one, max(count, least) if isinstance(one, Activity) else count)
            for one, count in zip(self.signals, counts, strict=True)
        ]
        found = block.union(one.nominate(block, count) for one, count in asked if count).allowed()
        return found if also is None else block.union([found, also])

    def quick_features(self, pairs: Pairs) -> Features:
        return self._named(lambda signal: signal.quick_features(pairs))

    def features(self, pairs: Pairs, quick: Features, first: Matrix) -> Features:
        """All of them, given the `quick` ones and the `first` pass's chances."""
        return quick | self._named(lambda signal: signal.features(pairs) | signal.second_features(pairs, first))

    def _fitted(self, kind: type[Signal]) -> Signal:
        (signal := self.snapshot.shared(kind)).prepare()
        release_memory()
        return signal

    def _named(self, of: Callable[[Signal], Features]) -> Features:
        return {f"{signal.name}/{name}": values for signal in self.signals for name, values in of(signal).items()}
