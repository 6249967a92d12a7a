"""One record from what several sources say of it."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec
from msgspec.structs import asdict, astuple, replace

from tiecast.core.names import name_key
from tiecast.core.records import Author, Paper, Scholar

R = TypeVar("R", Paper, Scholar)
S = TypeVar("S", Paper, Scholar, Author)


def merged(versions: Iterable[R]) -> R:
    """The fullest version, with its gaps filled from the others. Their order does not matter."""
    ranked = list(versions)
    if len(ranked) > 1:
        ranked.sort(key=_fullness, reverse=True)
    best = ranked[0]
    for other in ranked[1:]:
        best = _filled(best, other)
        if isinstance(best, Paper):
            best.authors = _filled_authors(best.authors, other.authors)
    return best


def decoded(versions: Iterable[str], kind: type[R]) -> R:
    return merged(msgspec.json.decode(version, type=kind) for version in versions)


def _fullness(record: Paper | Scholar) -> tuple[int, int, bytes]:
    text = msgspec.json.encode(record)
    authors = len(record.authors) if isinstance(record, Paper) else 0
    return sum(map(bool, astuple(record))) + authors, len(text), text


def _filled(best: S, other: S) -> S:
    return replace(best, **{name: value for name, value in asdict(other).items() if not getattr(best, name)})


def _filled_authors(best: list[Author], others: list[Author]) -> list[Author]:
    by_name: dict[str, list[Author]] = {}
    for other in others:
        by_name.setdefault(name_key(other.name), []).append(other)
    return [_filled(one, same.pop(0)) if (same := by_name.get(name_key(one.name))) else one for one in best]
