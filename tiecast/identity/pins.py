"""A correction, kept on its paper: this author is that person."""

from collections.abc import Iterable, Sequence
from itertools import chain

import msgspec

from tiecast.core.records import Author
from tiecast.identity.forms import agreement, parse, related

NAMELESS = "pin:"
"""Starts a label that is not an id."""
_REACH = 100


def pin(name: str, position: int, label: str) -> str:
    return msgspec.json.encode([name, position, label]).decode()


def read(text: str) -> tuple[str, int, str]:
    return msgspec.json.decode(text, type=tuple[str, int, str])


def placed(pins: Iterable[str], authors: Sequence[Author]) -> dict[int, str]:
    """The label for each author's index. A pin follows its name if a fuller record moves or respells it."""
    return {at: label for name, place, label in map(read, pins) if (at := index_of(name, place, authors)) is not None}


def index_of(name: str, position: int, authors: Sequence[Author]) -> int | None:
    """Of the author nearest to that position whose name is the same, or else agrees; or at it, with a like name."""
    reach = range(max(position - _REACH, 0), min(position + _REACH, len(authors)))
    near = sorted((at for at in reach if authors[at].name), key=lambda at: abs(at + 1 - position))
    same = (at for at in near if authors[at].name == name)
    alike = (at for at in near if agreement(parse(name), parse(authors[at].name, authors[at].family)))
    respelled = (at for at in near[:1] if at + 1 == position and related(parse(name), parse(authors[at].name)))
    return next(chain(same, alike, respelled), None)
