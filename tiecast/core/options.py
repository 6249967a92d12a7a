"""What a user can say about a file that its content leaves open."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    """For text that is not Unicode, such as "windows-1252"."""
    dates: Literal["day-first", "month-first"] | None = None
    """How to read 03/04/2024."""
    list_separator: str | None = None
    """What separates the entries of a list in one cell, if not ";"."""
