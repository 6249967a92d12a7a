"""A pandas DataFrame. Rows are numbered from 1, and a named index counts as a column."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from tiecast.core.options import ReadOptions
from tiecast.loaders.reading import Entry
from tiecast.loaders.tables import records
from tiecast.loaders.tables.grid import Grid, Rows


def read(frame: pd.DataFrame, name: str, options: ReadOptions, notes: list[str]) -> Iterator[Entry]:
    frame = frame.reset_index([level for level in frame.index.names if level and level not in frame.columns])

    def rows() -> Rows:
        yield 0, [str(column) for column in frame.columns]
        for number, row in enumerate(frame.itertuples(index=False, name=None), 1):
            yield number, [_python(cell) for cell in row]

    return records.entries([Grid(name, rows, options)], notes)


def _python(cell: Any) -> Any:
    if isinstance(cell, np.ndarray | np.generic):
        return cell.tolist()
    return (
        None if cell is None or cell is pd.NA or cell is pd.NaT or (isinstance(cell, float) and cell != cell) else cell
    )
