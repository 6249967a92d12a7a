"""Lays out a scholar's ties around them, a stronger tie shorter (Tang, figure 3.5), so that no two labels overlap."""

import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple
from unicodedata import east_asian_width

from tiecast.api import Circle, Edge, Person, Suggestion

_LETTER, _LINE, _DOT = 7.4, 14, 9
"""The room for a letter, a line of text and half a dot."""
_LEAST_RANGE = 0.3
"""A share of the strongest. Strengths that hardly differ get lengths that hardly differ."""
_APART = math.radians(5)
"""So that no line runs through the dot of another."""
_TURNS = [math.radians(sign * degrees) for degrees in range(0, 180, 4) for sign in (1, -1)]


class Size(NamedTuple):
    """How many people; the distances of the strongest tie, the weakest and the suggested; the letters in a line."""

    name: str
    ties: int
    suggested: int
    near: int
    far: int
    rim: int
    letters: int


WIDE, NARROW = Size("wide", 16, 10, 80, 170, 235, 13), Size("narrow", 7, 5, 58, 100, 145, 11)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


@dataclass(frozen=True)
class Dot:
    """`strength` is None for the scholar and the suggested. Each of `lines` comes with its height."""

    person: Person | Suggestion
    kind: str
    strength: float | None
    x: float
    y: float
    angle: float
    lines: list[tuple[float, str]]
    box: Box

    def crowds(self, other: "Dot") -> bool:
        in_line = other.kind != "self" and abs(math.remainder(self.angle - other.angle, math.tau)) < _APART
        return in_line or self.box.meets(other.box)


@dataclass(frozen=True)
class Picture:
    """The first dot is the scholar's. `among` are the ties between the others."""

    size: Size
    dots: list[Dot]
    among: list[tuple[Dot, Dot]]
    box: Box


def drawn(circle: Circle, suggested: Sequence[Suggestion], size: Size) -> Picture:
    ties = {tie.id: tie for tie in circle.ties[: size.ties]}
    people: dict[str, Person | Suggestion] = {one.id: one for one in suggested[: size.suggested]}
    people = {**ties, **{id: one for id, one in people.items() if id not in ties}}
    edges = [edge for edge in circle.edges if edge.source in people and edge.target in people]
    angles = {id: math.tau * place / len(people) for place, id in enumerate(_ring(list(people), edges))}
    strengths = [tie.strength for tie in ties.values()] or [0]
    weakest, spread = min(strengths), max(max(strengths) - min(strengths), _LEAST_RANGE * max(strengths)) or 1

    def placed(scale: float) -> list[Dot] | None:
        dots = [_dot(circle.scholar, "self", None, 0, 0, _label(circle.scholar.name, size.letters))]
        for id, one in people.items():
            kind, strength = ("tie", ties[id].strength) if id in ties else ("suggested", None)
            length = size.rim if strength is None else size.far - (size.far - size.near) * (strength - weakest) / spread
            label = _label(one.name, size.letters)
            tries = (_dot(one, kind, strength, scale * length, angles[id] + turn, label) for turn in _TURNS)
            if not (free := next((dot for dot in tries if not any(map(dot.crowds, dots))), None)):
                return None
            dots.append(free)
        return dots

    dots = next(filter(None, (placed(1.1**step) for step in count())))
    by_id = {dot.person.id: dot for dot in dots}
    left, top, right, bottom = zip(*(dot.box for dot in dots), strict=True)
    box = Box(min(left) - 4, min(top) - 4, max(right) + 4, max(bottom) + 4)
    return Picture(size, dots, [(by_id[edge.source], by_id[edge.target]) for edge in edges], box)


def _ring(ids: list[str], edges: list[Edge]) -> list[str]:
    """Each next person is the one most strongly tied to the last few, so that groups sit together."""
    strength = {
        pair: edge.strength for edge in edges for pair in ((edge.source, edge.target), (edge.target, edge.source))
    }
    ring = list[str]()
    while ids:
        ring.append(max(ids, key=lambda id: sum(strength.get((id, last), 0) for last in ring[-3:])))
        ids.remove(ring[-1])
    return ring


def _label(name: str, letters: int) -> tuple[list[str], float]:
    """At most two lines, and half their width. A long word stays whole if it can."""
    longest = max(map(len, name.split()), default=0)
    lines = textwrap.wrap(name[:100], max(letters, min(longest, 18))) or [""]
    lines = lines if len(lines) <= 2 else [lines[0], f"{lines[1]}…"]
    widths = (sum(2 if east_asian_width(letter) in "WF" else 1 for letter in line) for line in lines)
    return lines, max(_DOT, max(widths) * _LETTER / 2 + 3)


def _dot(
    person: Person | Suggestion,
    kind: str,
    strength: float | None,
    length: float,
    angle: float,
    label: tuple[list[str], float],
) -> Dot:
    """The label is on the side away from the middle."""
    (lines, half), x, y = label, round(length * math.sin(angle), 1), round(-length * math.cos(angle), 1)
    tall = _LINE * len(lines)
    top = y - _DOT - tall - 2 if y < 0 else y + _DOT
    heights = [(round(top + _LINE * number - 2, 1), line) for number, line in enumerate(lines, 1)]
    box = Box(x - half, min(top, y - _DOT), x + half, max(top + tall + 2, y + _DOT))
    return Dot(person, kind, strength, x, y, angle, heights, box)
