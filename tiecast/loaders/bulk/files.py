"""The Parquet files that the importer reads: one for each label or type, with its properties' types."""

from collections.abc import Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet

from tiecast.cypher.graph import Row
from tiecast.identity.stored import ABOUT

_GROUP = 10_000
"""The importer's threads each take a group of rows, and hold it in memory."""

_TYPES = {
    **dict.fromkeys([":ID", ":START_ID", ":END_ID", "team", "year", "position", "serial"], pa.int64()),
    **dict.fromkeys(["undated", "papers", "format", "next_serial", "wishes"], pa.int64()),
    **dict.fromkeys(["sources", "versions", "keywords", "references", "source_ids"], pa.list_(pa.string())),
    **dict.fromkeys(["given", "group", "full_dump", "by_name", "unmatched"], pa.bool_()),
    **dict.fromkeys(["time", "count"], pa.float64()),
    **dict.fromkeys(["times", "counts"], pa.list_(pa.float64())),
}
_NODES = {
    "Paper": ":LABEL sources versions title team time year venue doi abstract keywords references source_ids",
    "Scholar": " ".join([":LABEL serial group sources versions", *ABOUT, *(f"listed_{name}" for name in ABOUT)]),
    "TiecastItem": "",
    "TiecastTag": "",
    "TiecastSource": "name full_dump sizes",
    "Tiecast": ":LABEL wishes format next_serial by_name unmatched",
}
_EDGES = {
    "WROTE": "position name name_key given affiliation source_ids group",
    "TIE": "times undated papers",
    "TIECAST_LINK": "key sources time",
    "TIECAST_INTERACTION": "key sources time kind item count counts",
    "TIECAST_TAG": "key sources time item",
}


class Files:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.nodes: list[tuple[str, Path]] = []
        self.edges: list[tuple[str, Path]] = []
        self._writers: dict[tuple[str, ...], pyarrow.parquet.ParquetWriter] = {}

    def add(self, name: str, rows: Sequence[Row]) -> None:
        """A row's other keys are ignored."""
        columns = f":ID id {_NODES[name]}" if name in _NODES else f":START_ID :END_ID {_EDGES[name]}"
        shape = pa.struct([(column, _TYPES.get(column, pa.string())) for column in columns.split()])
        self.add_columns(name, dict(zip(shape.names, pa.array(rows, shape).flatten(), strict=True)))

    def add_columns(self, name: str, columns: dict[str, pa.Array]) -> None:
        """The importer pays even for an empty cell, so each set of filled columns has a file of its own."""
        table = pa.table({_header(key, one): one for key, one in columns.items() if one.null_count < len(one)})
        if not table.num_rows:
            return
        if (key := (name, *table.column_names)) not in self._writers:
            path = self._folder / f"{len(self._writers)}.parquet"
            (self.nodes if name in _NODES else self.edges).append((name, path))
            self._writers[key] = pyarrow.parquet.ParquetWriter(path, table.schema, compression="none")
        self._writers[key].write_table(table, _GROUP)

    def close(self) -> None:
        for writer in self._writers.values():
            writer.close()


def _header(name: str, column: pa.Array) -> str:
    return f"{name}:double[]" if column.type == pa.list_(pa.float64()) else name
