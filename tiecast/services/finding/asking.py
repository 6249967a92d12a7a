"""Checks what a user asks, and turns rows into results."""

from typing import Any, TypeVar

import msgspec

from tiecast.core.errors import UsageError
from tiecast.core.results.finding import LONGEST_PAGE

T = TypeVar("T")

AUTHORS = 20
"""So many of a paper's authors are named in a list of papers."""


def within(name: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise UsageError(f"The {name} must be from {least} to {most:,}, not {value}.")
    return value


def window(limit: int, offset: int) -> dict[str, int]:
    return {"limit": within("limit", limit, 1, LONGEST_PAGE), "offset": within("offset", offset, 0, 10**9)}


def text(given: str, longest: int) -> str:
    if len(given) > longest:
        raise UsageError(f"The text is longer than the limit of {longest:,} characters.")
    return sendable(given).strip()


def sendable(given: str) -> str:
    """Bolt cannot carry the lone surrogates that a badly encoded argument has."""
    return given.encode(errors="replace").decode()


def typed(row: Any, kind: type[T]) -> T:
    return msgspec.convert(row, kind)
