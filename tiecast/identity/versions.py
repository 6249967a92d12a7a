"""One record from what several sources say of it."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec
from msgspec.structs import asdict, astuple, replace

from tiecast.core.records import Author, Paper, Scholar, Staff
from tiecast.identity.forms import Form, agreement, parse

R = TypeVar("R", Paper, Scholar, Staff)
S = TypeVar("S", Paper, Scholar, Staff, Author)


def merged(versions: Iterable[R]) -> R:
    """The fullest version, with its gaps filled from the others. Their order does not matter."""
    ranked = list(versions)
    if len(ranked) > 1:
        ranked.sort(key=_fullness, reverse=True)
    best = ranked[0]
    for other in ranked[1:]:
        best = _filled(best, other)
        if isinstance(best, Paper) and isinstance(other, Paper):
            best.authors = _filled_authors(best.authors, other.authors)
            best.references = _both(best.references, other.references)
            best.source_ids = _both(best.source_ids, other.source_ids)
    return best


def decoded(versions: Iterable[str], kind: type[R]) -> R:
    return merged([msgspec.json.decode(version, type=kind) for version in versions])


def _fullness(record: Paper | Scholar | Staff) -> tuple[int, int, int, bytes]:
    """Authors with ids of our own tables are the truth, and a longer author list outweighs other fields."""
    text, authors = msgspec.json.encode(record), record.authors if isinstance(record, Paper) else []
    return sum(bool(one.id) for one in authors), len(authors) * 10 + sum(map(bool, astuple(record))), len(text), text


def _filled(best: S, other: S) -> S:
    return replace(best, **{name: value for name, value in asdict(other).items() if not getattr(best, name)})


def _both(first: list[str], second: list[str]) -> list[str]:
    return list(dict.fromkeys(first + second))


def _filled_authors(best: list[Author], others: list[Author]) -> list[Author]:
    """An author takes from the other version's one author whose name agrees, or from the one at the same place."""
    by_name: dict[str, list[tuple[int, Form]]] = {}
    for place, other in enumerate(others):
        form = parse(other.name, other.family)
        for reading in filter(None, {form, form.turned()}):
            by_name.setdefault(reading.block, []).append((place, form))
    filled = []
    for place, one in enumerate(best):
        form = parse(one.name, one.family)
        alike = {at: theirs for at, theirs in by_name.get(form.block, [])[:100] if agreement(form, theirs)}
        same_places = len(best) == len(others)
        if (
            at := place if place in alike and same_places else next(iter(alike)) if len(alike) == 1 else None
        ) is not None:
            other = others[at]
            named = other if alike[at].detail > form.detail else one
            one = replace(_filled(one, other), name=named.name, family=named.family)
            one.source_ids = _both(one.source_ids, other.source_ids)
        filled.append(one)
    return filled
