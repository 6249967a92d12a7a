"""Evidence from the kinds of interaction that the rules let a reason name."""

import numpy as np

from tiecast.core import sparse
from tiecast.engine import vectors
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Pairs
from tiecast.engine.snapshot import Snapshot

_BETWEEN = "{count} “{terms}” interaction%s between the two"
_ON_ITEMS = "both have “{terms}” interactions with {count} item%s in common"


class NamedActs:
    def __init__(self, snapshot: Snapshot) -> None:
        acts, size = snapshot.interactions, snapshot.size
        self._kinds = []
        for kind in sorted({kind.lower() for kind in snapshot.limits.rules.named_kinds}) if snapshot.limits else ():
            some = acts[acts.kind.str.lower() == kind]
            direct = some[some.target >= 0]
            sent = sparse.matrix(direct.source, direct.target, direct["count"], (size, size))
            items = sparse.pattern(vectors.uses(some.source, vectors.coded(some["item"], str)[0], 1, size))
            self._kinds.append((kind, sent + sent.T, items))

    def evidence(self, pairs: Pairs) -> list[Evidence | None]:
        found: list[Evidence | None] = [None] * len(pairs)
        for kind, between, items in self._kinds:
            counts = {_BETWEEN: sparse.at(between, pairs.source, pairs.target), _ON_ITEMS: pairs.dots(items, items)}
            for wording, values in counts.items():
                for place in np.flatnonzero(values >= 1).tolist():
                    count = round(float(values[place]))
                    found[place] = found[place] or Evidence(wording % ("s" * (count > 1)), (), count, terms=(kind,))
        return found
