"""A sentence for each ranked pair, from the evidence of the signals that lifted it most."""

from collections.abc import Sequence

import numpy as np

from tiecast.engine.evidence import PRIVATE, Evidence
from tiecast.engine.named_acts import NamedActs
from tiecast.engine.rankers import Ranked

CLAUSES = 2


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
            wanted = (have == 0) | ((have < CLAUSES) & (lifts[number] > 0) & ~general[number])
            if len(places := np.flatnonzero((turn == number) & wanted)):
                for place, one in zip(places.tolist(), signal.evidence(ranked.pairs[places], method), strict=True):
                    one = (acts[place] or one) if one is PRIVATE else one
                    if one and not any(one.repeats(other) for other in found[place]):
                        found[place].append(one)
                        have[place] += 1
    return found


def sentence(pieces: Sequence[Evidence], names: Sequence[str | None]) -> str:
    """A person without a name is not to be named."""
    pieces = list(dict.fromkeys(piece.public(names) for piece in pieces))
    text = "; ".join(piece.say(names) for piece in pieces)
    if pieces and not pieces[0].wording.startswith("{"):
        text = text[0].upper() + text[1:]
    return text if text.endswith(".") else f"{text}."
