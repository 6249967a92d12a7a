"""What the engine can say of one pair."""

from typing import Any

import numpy as np

from tiecast.core.results.pairs import Share
from tiecast.engine import reasons
from tiecast.engine.evidence import PRIVATE
from tiecast.engine.lists import EDGE_NUMBERS, rounded
from tiecast.engine.pairs import Pairs
from tiecast.engine.rankers import Ranked, Ranker
from tiecast.engine.signals.duration import Duration
from tiecast.engine.signals.profile import Profile
from tiecast.engine.signals.tags import Tags
from tiecast.engine.signals.text import Text

TOPICS = 8
_ACTIVITY = "interactions", "recorded activity, which is kept private"


def explained(ranker: Ranker, pair: Pairs, top: int) -> dict[str, Any]:
    snapshot = pair.block.snapshot
    ranked, speaker = ranker.rank(pair.block, top, pair), reasons.Speaker(snapshot.network.labels[1])
    found: dict[str, Any] = {"score": None, "reason": None, "shares": [], "topics": _topics(pair), **_duration(pair)}
    if len(ranked.pairs):
        found |= {"score": rounded(ranked.scores)[0], "reason": speaker.sentence(reasons.evidence(ranked)[0])[0]}
        found["shares"] = _shares(ranked, speaker)
    return found


def _shares(ranked: Ranked, speaker: reasons.Speaker) -> list[Share]:
    """The signals that rest on interactions count as one, so that a share does not tell what someone did."""
    lifts: dict[tuple[str, str], float] = {}
    said: dict[str, str] = {}
    for (signal, method), lift in ranked.lifts.items():
        name, about = _ACTIVITY if signal.from_interactions else (signal.name, signal.methods[method])
        lifts[name, about] = lifts.get((name, about), 0) + float(lift[0])
        if (piece := signal.evidence(ranked.pairs, method)[0]) and piece is not PRIVATE:
            said[name] = speaker.sentence([piece])[0]
    total = sum(max(lift, 0) for lift in lifts.values())
    shares = [Share(*one, round(lift / total, 3), said.get(one[0])) for one, lift in lifts.items() if lift > 0]
    return sorted(shares, key=lambda one: -one.share)


def _topics(pair: Pairs) -> list[str]:
    snapshot, found = pair.block.snapshot, list[str]()
    for signal in (snapshot.shared(kind) for kind in (Tags, Profile, Text) if kind.applies(snapshot)):
        for column in signal.vectors.shared(pair, 2 * TOPICS, signal.preference)[0]:
            if column >= 0 and not set(signal.labels[column].lower().split()) <= set(" ".join(found).lower().split()):
                found.append(signal.labels[column])
    return found[:TOPICS]


def _duration(pair: Pairs) -> dict[str, float | None]:
    snapshot = pair.block.snapshot
    known = snapshot.shared(Duration).properties(pair) if Duration.applies(snapshot) else {}
    return {name: rounded(known.get(name, np.full(1, np.nan)))[0] for name in EDGE_NUMBERS}
