"""Where the points of the chart of accuracy go."""

import math
from dataclasses import dataclass
from datetime import datetime

from tiecast.api import RunRecord

LEFT, RIGHT, TOP, BOTTOM = 44, 388, 12, 142


@dataclass(frozen=True)
class Chart:
    points: list[tuple[float, float, RunRecord]]
    """The earliest first."""
    levels: list[tuple[float, float]]
    """Each line's height, and the accuracy that it stands for."""
    left: int = LEFT
    right: int = RIGHT


def accuracy(runs: list[RunRecord]) -> Chart | None:
    """The axis starts at zero, so that a small change looks small."""
    known = [
        (datetime.fromisoformat(run.started).timestamp(), run.accuracy, run)
        for run in reversed(runs)
        if run.accuracy is not None
    ]
    if not known:
        return None
    times = [time for time, _, _ in known]
    first, span = min(times), max(times) - min(times)
    most = (math.floor(10 * max(value for _, value, _ in known)) + 1) / 10

    def across(time: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * ((time - first) / span if span else 0.5), 1)

    def height(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / most, 1)

    points = [(across(time), height(value), run) for time, value, run in known]
    return Chart(points, [(height(value), value) for value in (0, most / 2, most)])
