"""Checks what a user asks."""

from tiecast.core.errors import UsageError
from tiecast.core.results.finding import FURTHEST, LONGEST_PAGE


def within(name: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise UsageError(f"The {name} must be from {least} to {most:,}, not {value}.")
    return value


def window(limit: int, offset: int, longest: int = LONGEST_PAGE) -> dict[str, int]:
    return {"limit": within("limit", limit, 1, longest), "offset": within("offset", offset, 0, FURTHEST)}


def text(given: str, longest: int) -> str:
    if len(given) > longest:
        raise UsageError(f"The text is longer than the limit of {longest:,} characters.")
    return sendable(given).strip()


def sendable(given: str) -> str:
    """Bolt cannot carry the lone surrogates that a badly encoded argument has."""
    return given.encode(errors="replace").decode()
