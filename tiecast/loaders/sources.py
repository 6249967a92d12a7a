"""From what a user names (files, folders, DataFrames, networkx graphs) to sources of entries."""

import os
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from tiecast.core.errors import InputError, UsageError
from tiecast.core.options import FileRule, ReadOptions
from tiecast.core.records import digest
from tiecast.core.text import tidy
from tiecast.loaders.file import File, files_at
from tiecast.loaders.formats import FORMATS, network
from tiecast.loaders.reading import Entry, Format, NoData
from tiecast.loaders.tables import columns

if TYPE_CHECKING:
    import pandas as pd

Data: TypeAlias = "str | os.PathLike[str] | pd.DataFrame | network.Network"

NO_FORMAT = "none"
# These may quote a table's header, so their content cannot be trusted to tell.
DOCUMENTATION = re.compile(r"(?:readme|licen[cs]e)(?:\..*)?|.*\.md", re.I)


@dataclass(eq=False)
class Source:
    """`shown` is for messages. `name` is the source's identity: within one, the latest load wins."""

    shown: str
    name: str
    format: str
    entries: Iterator[Entry]
    notes: list[str] = field(default_factory=list)
    """How it was read. Complete once the entries are consumed."""
    dispensable: bool = False
    """Whether the load may go on without it, should it prove unreadable."""
    full_dump: bool | None = None
    has_gaps: bool = False
    """Whether something was set aside that may be any of its records."""

    @property
    def id(self) -> str:
        return digest(self.name)[:12]

    def leave_out(self, error: InputError) -> None:
        self.format, self.entries = NO_FORMAT, iter(())
        self.notes[:] = [f"not read: {str(error).removeprefix(self.shown).lstrip(',: ')}"]


def sources(
    data: Iterable[Data], options: ReadOptions, name: str | None, rules: Sequence[FileRule] = ()
) -> Iterator[Source]:
    for one in (options, *(rule.beneath(ReadOptions()) for rule in rules)):
        columns.check(one)
    seen: dict[Path, Source] = {}
    for given in data:
        if not isinstance(given, str | os.PathLike):
            yield _of_object(given, options, name)
            continue
        top = Path(given).expanduser()
        paths = {path.resolve(): path for path in files_at(top)}
        for whole, path in paths.items():
            if whole not in seen or (path == top and seen[whole].format == NO_FORMAT):
                rule = next((rule for rule in rules if rule.matches(path.absolute())), None)
                file = File(path, rule.beneath(options) if rule else options)
                seen[whole] = _of_file(file, name or name_of(whole), in_folder=path != top)
                yield seen[whole]
        if all((last := seen[whole]).format == NO_FORMAT for whole in paths):
            raise InputError(str(top), f"no file in the folder can be read. {last.shown} was {last.notes[0]}")


def name_of(path: Path) -> str:
    """Of the source that a file is, unless the user names one."""
    return tidy(str(path.expanduser().resolve()))


def _of_object(given: Data, options: ReadOptions, name: str | None) -> Source:
    if options.full_dump and not name:
        raise UsageError("A DataFrame or a graph needs `source` to be a full dump, as all unnamed ones are one source.")
    notes: list[str] = []
    if network.is_network(given):
        shown, format, entries = "Graph", "networkx", network.read(given, "Graph", options, notes)
    else:
        from tiecast.loaders.formats import frame

        shown, format, entries = "DataFrame", "dataframe", frame.read(given, "DataFrame", options, notes)
    return Source(shown, name or shown, format, entries, notes, full_dump=options.full_dump)


def _of_file(file: File, name: str, in_folder: bool) -> Source:
    def entries() -> Iterator[Entry]:
        with _explained(file):
            if in_folder and DOCUMENTATION.fullmatch(file.path.name):
                raise NoData(file.name, "this is documentation")
            found = _format(file)
            source.format = found.name
            yield from found.read(file)

    columns.check(file.options)
    dispensable = in_folder and file.options.skip_bad
    source = Source(file.name, name, NO_FORMAT, entries(), file.notes, dispensable, file.options.full_dump)
    try:
        source.entries = chain(list(islice(source.entries, 1)), source.entries)  # the first shows whether it is data
    except InputError as error:
        if in_folder and isinstance(error, NoData):
            source.leave_out(error)
        else:
            source.entries = _failing(error)
    return source


def _failing(error: InputError) -> Iterator[Entry]:
    """Whoever consumes the entries decides whether an unreadable file ends the load."""
    yield from ()
    raise error


def _format(file: File) -> Format:
    is_table = file.options.table or file.options.columns
    return next(format for format in FORMATS if (format.of_tables or not is_table) and format.recognises(file))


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
