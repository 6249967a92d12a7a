"""Writing the graph to files."""

from pathlib import Path
from typing import Literal

from tiecast.api.base import Base, Place
from tiecast.core.errors import UsageError

RDF_BASE = "urn:tiecast:"


class Exports(Base):
    def export(self, table: Literal["suggestions", "authorships", "matches"], path: Place) -> int:
        """Writes CSV, Excel or Parquet, by the extension, and returns the number of rows."""
        from tiecast.services.exports import tables

        if table not in tables.TABLES:
            raise UsageError(f"There is no export called {table!r}. The exports are {', '.join(tables.TABLES)}.")
        tables.writer_for(path := Path(path).expanduser())
        return tables.export(self._graph, table, path)

    def export_rdf(self, path: Place, *, base: str = RDF_BASE) -> int:
        """Writes Turtle, N-Triples or RDF/XML, by the extension, and returns the number of statements."""
        from tiecast.services.exports import rdf
        from tiecast.services.files import written

        rdf.check(file := Path(path).expanduser(), base)
        return written(self._graph, file, lambda draft: rdf.write(self._graph, draft, file.suffix, base))

    def export_graphml(self, path: Place) -> int:
        """Writes scholars, ties and suggestions, and returns the number of nodes and edges."""
        from tiecast.services.exports import graphml
        from tiecast.services.files import written

        return written(self._graph, Path(path).expanduser(), lambda draft: graphml.write(self._graph, draft))
