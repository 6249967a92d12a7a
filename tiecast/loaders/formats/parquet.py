"""Parquet. Rows are numbered from 1, without the header."""

from collections.abc import Iterator

from tiecast.core.errors import InputError
from tiecast.loaders.file import File
from tiecast.loaders.reading import Entry, Format
from tiecast.loaders.tables import records
from tiecast.loaders.tables.grid import Grid, Rows


def read(file: File) -> Iterator[Entry]:
    import pyarrow
    import pyarrow.parquet

    def rows() -> Rows:
        try:
            with file.seekable() as stream:
                table = pyarrow.parquet.ParquetFile(stream, buffer_size=2**20, pre_buffer=False)
                yield 0, table.schema_arrow.names
                batches = ([column.to_pylist() for column in batch.columns] for batch in table.iter_batches(2000))
                yield from enumerate((row for batch in batches for row in zip(*batch, strict=True)), 1)
        except (pyarrow.ArrowException, OverflowError) as error:
            raise InputError(file.name, f"the Parquet file is damaged: {error}") from error

    return records.entries([Grid(file.name, rows, file.options)], file.notes)


FORMAT = Format("parquet", lambda file: file.head.startswith(b"PAR1"), read, of_tables=True)
