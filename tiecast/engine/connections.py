"""Who stands between two people: the evidence of the signals that follow ties."""

import numpy as np

from tiecast.core import sparse
from tiecast.engine.evidence import Evidence
from tiecast.engine.pairs import Pairs
from tiecast.engine.snapshot import Snapshot

_UNDATED = 1.0


class Connections:
    def __init__(self, snapshot: Snapshot) -> None:
        ties, time = snapshot.ties, snapshot.events.time
        self.noun = "co-author" if snapshot.links.empty else "connection"
        years = np.where(np.isnan(time) | (time >= np.floor(snapshot.now) + 1), _UNDATED, np.floor(time))
        self._ties = ties
        self._latest = sparse.refilled(ties.matrix, ties.reduce(np.maximum, years))

    def in_common(self, pairs: Pairs) -> list[Evidence | None]:
        """How many ties the two share, and the one of those whom either of them last worked with."""
        pair, *entries = self._ties.in_common(pairs.source, pairs.target)
        ours, theirs = (self._latest.data[one] for one in entries)
        later, counts = np.maximum(ours, theirs), np.bincount(pair, minlength=len(pairs))
        order, filled = np.lexsort((-np.minimum(ours, theirs), -later, pair)), counts > 0
        places = order[(np.cumsum(counts) - counts)[filled]]
        found: list[Evidence | None] = [None] * len(pairs)
        columns = np.flatnonzero(filled), self._latest.indices[entries[0][places]], counts[filled], later[places]
        wordings = {(one, dated): self._wording(one, dated) for one in (False, True) for dated in (False, True)}
        nameless = [f"{{count}} {self.noun}{plural} in common" for plural in ("", "s")]
        for place, person, count, year in zip(*(column.astype(int).tolist() for column in columns), strict=True):
            dated = year > _UNDATED
            found[place] = Evidence(
                wordings[count == 1, dated], (person,), count, year * dated, (), nameless[count > 1]
            )
        return found

    def of_target(self, pairs: Pairs) -> list[Evidence | None]:
        """How many ties the other person has."""
        counts = sparse.row_sizes(self._latest)[pairs.target].tolist()
        return [
            Evidence(f"{{0}} has {{count}} {self.noun}{'s' * (count > 1)}", (target,), count) if count else None
            for target, count in zip(pairs.target.tolist(), counts, strict=True)
        ]

    def _wording(self, one: bool, dated: bool) -> str:
        if one:
            return f"1 {self.noun} in common, {{0}}" + (", most recently in {year}" if dated else "")
        return f"{{count}} {self.noun}s in common, " + ("most recently {0} in {year}" if dated else "including {0}")
