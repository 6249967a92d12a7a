"""What defines a table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tiecast.core.records import Record
from tiecast.loaders.reading import Skip
from tiecast.loaders.tables.grid import Row


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    needs: tuple[str, ...]
    may_have: tuple[str, ...]
    record: Callable[[Row], Record | Skip]
    instead: Mapping[str, str] = field(default_factory=dict)
    """A column that may stand in for a needed one."""
    repeats: tuple[str, ...] = ()
    """Columns of which a file may have several, such as "Department 1" and "Department 2"."""

    @property
    def columns(self) -> tuple[str, ...]:
        return self.needs + self.may_have
