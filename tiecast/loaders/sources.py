"""From what a user names (files, folders, DataFrames) to sources of entries."""

import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from tiecast.core.errors import InputError
from tiecast.core.options import ReadOptions
from tiecast.core.records import digest
from tiecast.core.text import tidy
from tiecast.loaders.file import File, files_at
from tiecast.loaders.formats import FORMATS
from tiecast.loaders.reading import Entry

if TYPE_CHECKING:
    import pandas as pd

Data: TypeAlias = "str | os.PathLike[str] | pd.DataFrame"


@dataclass(frozen=True)
class Source:
    """`shown` is for messages. `name` is the source's identity: within one, the latest load wins."""

    shown: str
    name: str
    format: str
    entries: Iterator[Entry]

    @property
    def id(self) -> str:
        return digest(self.name)[:12]


def sources(data: Iterable[Data], options: ReadOptions, name: str | None) -> Iterator[Source]:
    seen = set()
    for given in data:
        if not isinstance(given, str | os.PathLike):
            from tiecast.loaders.formats import frame

            yield Source("DataFrame", name or "DataFrame", "dataframe", frame.read(given, "DataFrame", options))
            continue
        for path in files_at(Path(given).expanduser()):
            if (whole := path.resolve()) not in seen:
                seen.add(whole)
                yield _of_file(File(path, options), name or tidy(str(whole)))


def _of_file(file: File, name: str) -> Source:
    def entries() -> Iterator[Entry]:
        with _explained(file):
            yield from found.read(file)

    with _explained(file):
        found = next(format for format in FORMATS if format.recognises(file))
    return Source(file.name, name, found.name, entries())


@contextmanager
def _explained(file: File) -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error) as error:
        raise InputError(file.name, f"the compressed file is cut short or damaged: {error}") from error
    except UnicodeError as error:
        raise InputError(file.name, f"the text is cut short or damaged: {error}") from error
    except OSError as error:
        raise InputError(file.name, f"the file cannot be read: {error.strerror or error}") from error
