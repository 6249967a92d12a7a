"""What a BibTeX entry may refer to: @string macros, and the volume that its crossref names."""

from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from zlib import error as ZlibError

from tiecast.core.errors import InputError
from tiecast.core.options import ReadOptions
from tiecast.loaders import limits
from tiecast.loaders.citations.bib_syntax import Fields, Macro, blocks
from tiecast.loaders.file import File
from tiecast.loaders.issue_dates import MONTHS
from tiecast.loaders.reading import BadValue

_VOLUMES = {"proceedings", "book", "collection", "mvproceedings", "mvbook", "mvcollection", "periodical"}
_INHERITED = ("booktitle", "journal", "journaltitle", "year", "month", "date")
_MACRO_CHARACTERS = 2**20


class Scope:
    """What the file has not defined so far is sought in all of it, and then in the .bib files beside it."""

    def __init__(self, file: File | None) -> None:
        self._file = file
        self._macros: dict[str, str] = {}
        self._volumes: dict[str, Fields] = {}
        self._size = 0

    def define(self, macros: Fields) -> None:
        for name, parts in macros.items():
            text = self.expand(parts)
            self._size += len(text) - len(self._macros.get(name, ""))
            self._macros[name] = text
            if self._size > limits.RECORD_BYTES:
                raise BadValue(f"the @string macros expand to more than {limits.RECORD_BYTES >> 20} MiB")

    def expand(self, parts: list[str]) -> str:
        """An undefined macro stands for its name."""
        texts, size = [], 0
        for part in parts:
            if isinstance(part, Macro):
                part = self._macro(part)
                if (size := size + len(part)) > _MACRO_CHARACTERS:
                    raise BadValue(f"macros expand to more than {_MACRO_CHARACTERS >> 20} MiB in one value")
            texts.append(part)
        return "".join(texts)

    def inherited(self, key: str) -> Fields:
        return self._around._volumes.get(key.lower(), {})

    def _macro(self, name: str) -> str:
        if (key := name.lower()) in self._macros:
            return self._macros[key]
        return f" {name} " if key in MONTHS or not self._file else self._around._macros.get(key, f" {name} ")

    @cached_property
    def _around(self) -> "Scope":
        around = Scope(None)
        if self._file:
            own = self._file.path
            beside = sorted(path for path in own.parent.iterdir() if path.name.lower().endswith((".bib", ".bib.gz")))
            for path in [*(path for path in beside if path != own and path.is_file()), own]:
                status = path.stat()
                macros, volumes = _definitions(path, self._file.options.encoding, status.st_mtime_ns, status.st_size)
                around._volumes |= volumes
                with suppress(BadValue):
                    around.define(macros)
        return around


@lru_cache(maxsize=2**10)
def _definitions(path: Path, encoding: str | None, *version: int) -> tuple[Fields, dict[str, Fields]]:
    """Cached, since each file of a folder may ask for all the others."""
    macros: Fields = {}
    volumes = {}
    with suppress(InputError, OSError, EOFError, UnicodeError, ZlibError):  # a file's faults show when it is loaded
        for block in blocks(File(path, ReadOptions(encoding=encoding))):
            if block.kind == "string":
                macros |= block.fields
            elif block.kind in _VOLUMES:
                fields = {"booktitle": block.fields.get("title", []), **block.fields}
                volumes[block.key] = {name: fields[name] for name in _INHERITED if name in fields}
    return macros, volumes
