"""What a backup and a restore return."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BackupReport:
    """What the file holds. `made` is in ISO 8601."""

    made: str
    scholars: int
    papers: int
    nodes: int
    edges: int
