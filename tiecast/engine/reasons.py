"""A sentence for each ranked pair, from the evidence of the signals that lifted it most."""

from collections.abc import Sequence

import numpy as np

from tiecast.engine.evidence import PRIVATE, Evidence
from tiecast.engine.named_acts import NamedActs
from tiecast.engine.rankers import Ranked


def evidence(ranked: Ranked) -> list[list[Evidence]]:
    """A second piece is added only if it raised the score. Evidence about one person is the last resort."""
    keys, count = list(ranked.lifts), len(ranked.pairs)
    lifts = np.array(list(ranked.lifts.values())).reshape(len(keys), count)
    acts = ranked.pairs.block.snapshot.shared(NamedActs).evidence(ranked.pairs)
    general = np.array([not signal.about_pair for signal, _ in keys])[:, None].repeat(count, axis=1)
    general[[signal.from_interactions for signal, _ in keys]] &= np.array([one is None for one in acts], bool)
    found: list[list[Evidence]] = [[] for _ in range(count)]
    have = np.zeros(count, int)
    for turn in np.lexsort((-lifts, general), axis=0):
        for number, (signal, method) in enumerate(keys):
            wanted = (have == 0) | ((have == 1) & (lifts[number] > 0) & ~general[number])
            if len(places := np.flatnonzero((turn == number) & wanted)):
                added = []
                for place, one in zip(places.tolist(), signal.evidence(ranked.pairs[places], method), strict=True):
                    one = (acts[place] or one) if one is PRIVATE else one
                    if one is not None and not (found[place] and one.repeats(found[place][0])):
                        found[place].append(one)
                        added.append(place)
                have[added] += 1
    return found


class Speaker:
    """Puts evidence into words. A person without a name is not to be named."""

    def __init__(self, names: Sequence[str | None]) -> None:
        self._names, self._said = names, dict[Evidence, tuple[str, str, tuple[int, ...]]]()

    def sentence(self, pieces: Sequence[Evidence]) -> tuple[str, tuple[int, ...]]:
        """And the people whom it names."""
        text, named, last = "", tuple[int, ...](), ""
        for piece in pieces:
            opening, clause, people = self._said.get(piece) or self._say(piece)
            if clause != last:
                text, named, last = f"{text}; {clause}" if text else opening, named + people, clause
        return text if text.endswith(".") else f"{text}.", named

    def _say(self, piece: Evidence) -> tuple[str, str, tuple[int, ...]]:
        clause = (public := piece.public(self._names)).say(self._names)
        opening = clause if public.wording.startswith("{") else clause[0].upper() + clause[1:]
        self._said[piece] = opening, clause, public.people
        return self._said[piece]
