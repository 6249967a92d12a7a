"""The signals, one module each."""

from tiecast.core.errors import UsageError
from tiecast.engine.signal import Signal
from tiecast.engine.signals import (
    activity,
    affiliation,
    communities,
    contact,
    diffusion,
    duration,
    hitting,
    items,
    neighbours,
    paths,
    profile,
    strength,
    tags,
    teams,
    text,
    topics,
    venue,
    walk,
)

SIGNALS: tuple[type[Signal], ...] = (
    neighbours.Neighbours,
    text.Text,  # early, as it takes longest to fit
    walk.Walk,
    teams.Teams,
    profile.Profile,
    venue.Venue,
    affiliation.Affiliation,
    tags.Tags,
    items.Items,
    contact.Contact,
    activity.Activity,
    strength.Strength,
    diffusion.Diffusion,
    topics.Topics,
    duration.Duration,
    communities.Communities,
    paths.Paths,
    hitting.Hitting,
)

RANKER, TFRANK = "ranker", "tfrank"


def methods() -> dict[str, str]:
    listed = {name: about for signal in SIGNALS for name, about in signal.methods.items()}
    return {
        RANKER: "learns from the network's past how to weigh the signals (the default)",
        TFRANK: "a linear ranker from other networks, adapted to this one's few ties",
    } | listed


def signal_of(method: str) -> type[Signal]:
    for signal in SIGNALS:
        if method in signal.methods:
            return signal
    raise UsageError(f"There is no method called {method!r}. The methods are {', '.join(methods())}.")
