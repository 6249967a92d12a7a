"""The papers table as Parquet."""

from itertools import islice
from pathlib import Path

import pyarrow
import pyarrow.parquet

from ._papers import COLUMNS, rows


def write(path: Path, records: int) -> None:
    schema, papers = pyarrow.schema([(column, pyarrow.string()) for column in COLUMNS]), rows(records)
    with pyarrow.parquet.ParquetWriter(path, schema) as writer:
        while batch := list(islice(papers, 10_000)):
            writer.write_table(pyarrow.table(list(zip(*batch, strict=True)), schema=schema))
