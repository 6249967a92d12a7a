"""Writing the graph to files."""

from pathlib import Path
from typing import Literal

from tiecast.api.base import Base, Place
from tiecast.core.errors import UsageError


class Exports(Base):
    def export(self, table: Literal["suggestions", "authorships", "matches"], path: Place) -> int:
        """Writes CSV, Excel or Parquet, by the extension, and returns the number of rows."""
        from tiecast.services import exports

        if table not in exports.TABLES:
            raise UsageError(f"There is no export called {table!r}. The exports are {', '.join(exports.TABLES)}.")
        exports.writer_for(path := Path(path).expanduser())
        return exports.export(self._graph, table, path)
