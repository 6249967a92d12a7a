"""What has been loaded, and what was taken out again."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class LoadedSource:
    """The counts and `notes` are those of its last load. `records` is `loaded` plus the counts in `skipped`."""

    name: str
    format: str
    full_dump: bool
    records: int
    loaded: int
    skipped: dict[str, int]
    notes: list[str]


@dataclass(frozen=True)
class Removal:
    """`name` is the paper's id or the source's name. The counts say how many fewer the network has."""

    kind: Literal["paper", "source"]
    name: str
    papers: int
    scholars: int
    ties: int
    interactions: int
    tags: int
