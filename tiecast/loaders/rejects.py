"""The file to which bad records are set aside."""

import csv
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from tiecast.core.errors import TiecastError
from tiecast.core.text import inert
from tiecast.loaders.reading import Bad
from tiecast.loaders.sources import Source

Rejects = Callable[[Source, Bad], None]


@contextmanager
def rejects(path: Path) -> Iterator[Rejects]:
    """Writes a CSV at `path`, once there is a first bad record."""
    with ExitStack() as stack:

        @cache
        def sheet() -> Any:
            path.parent.mkdir(parents=True, exist_ok=True)
            file = stack.enter_context(path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline=""))
            (writer := csv.writer(file)).writerow(("file", "row", "column", "cause", "record"))
            return writer

        def reject(source: Source, bad: Bad) -> None:
            error = bad.error
            try:
                sheet().writerow(map(inert, (error.file, error.row, error.column, error.cause, bad.text)))
            except OSError as failure:
                raise TiecastError(f"{path} cannot be written: {failure.strerror or failure}") from failure

        yield reject
