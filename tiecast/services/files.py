"""Writes a file so that it gets its name only when it is whole."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from tiecast.core.errors import TiecastError
from tiecast.cypher import schema
from tiecast.cypher.graph import Graph

T = TypeVar("T")

_TRIES = 5


def written(graph: Graph, path: Path, write: Callable[[Path], T], private: bool = False) -> T:
    """Has the file written, and written again if someone was hidden or erased meanwhile."""
    with replacing(path, private) as draft:
        for _ in range(_TRIES):
            schema.check(graph)
            before = graph.columns("export/unnamed")
            result = write(draft)
            schema.check(graph)
            if graph.columns("export/unnamed") == before:
                return result
        raise TiecastError(f"{path} was not written, as people kept being hidden or erased meanwhile. Try again.")


@contextmanager
def replacing(path: Path, private: bool = False) -> Iterator[Path]:
    """An empty file to write, which then takes the place of `path`."""
    draft = path.with_name(f".{secrets.token_hex(4)}.part")
    try:
        if path.exists() and not path.is_file():
            raise TiecastError(f"{path} cannot be written: it is not an ordinary file.")
        draft.touch(0o600 if private else path.stat().st_mode & 0o777 | 0o600 if path.exists() else 0o666)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise TiecastError(f"{path} cannot be written: {error.strerror or error}") from error
    finally:
        draft.unlink(missing_ok=True)
