"""A file to load, plain or gzipped, as bytes or as text."""

import gzip
import io
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import IO, cast

import chardet

from tiecast.core.errors import InputError, UsageError
from tiecast.core.options import ReadOptions
from tiecast.loaders import limits

HEAD_BYTES = 2**16
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_WESTERN = "windows-1252"
_UNDECODED = re.compile("[\udc80-\udcff]")
# chardet cannot tell the Western, Central European and Turkish code pages apart by a list's names: "Dvořák" would
# become "Dvoøák". So its guess holds only for the characters on which the three agree.
_DOUBTFUL = re.compile("[^\0-\x7fÁÄÇÉËÍÎÓÔÖÚÜßáâäçéëíîóôöúü‘’“”–—…°©®§«»\xa0]")


class File:
    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.path, self.options, self.name = path, options, str(path)
        self.notes: list[str] = []
        """How the file is being read, for its user."""

    def open(self) -> IO[bytes]:
        with self.path.open("rb") as file:
            zipped = file.read(2) == b"\x1f\x8b"
        return cast(IO[bytes], gzip.open(self.path)) if zipped else self.path.open("rb")

    @contextmanager
    def seekable(self) -> Iterator[IO[bytes]]:
        """For formats that are read from their end, which a gzip stream does slowly."""
        with self.open() as file:
            if not isinstance(file, gzip.GzipFile):
                yield file
                return
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(file, copy)
                copy.seek(0)
                yield copy

    @cached_property
    def head(self) -> bytes:
        with self.open() as file:
            return file.read(HEAD_BYTES)

    @cached_property
    def _detected(self) -> str:
        found = chardet.detect(self.head, include_encodings=[*_UNICODE, _WESTERN], no_match_encoding="utf-8")
        return "utf-8" if self.head.isascii() and b"\0" not in self.head else (found["encoding"] or "utf-8").lower()

    @cached_property
    def encoding(self) -> str:
        """The one that the user names, or else a Unicode one."""
        found = self.options.encoding or ("utf-8" if self._detected == _WESTERN else self._detected)
        try:
            "".encode(found)
        except LookupError as error:
            raise UsageError(f"There is no encoding called {found}.") from error
        return found

    @cached_property
    def opening(self) -> str:
        """The start of the text, for telling formats apart."""
        return self.head.decode(self.encoding, "replace").lstrip("\ufeff \t\r\n")

    def lines(self) -> Iterator[str]:
        """With any kind of line end turned into a line feed."""
        guessed = not self.options.encoding and self._detected == _WESTERN
        encoding, unreadable = (_WESTERN, _DOUBTFUL) if guessed else (self.encoding, _UNDECODED)
        if (note := f"encoding: {encoding}") not in self.notes:
            self.notes.append(note)
        with io.TextIOWrapper(self.open(), encoding, errors="surrogateescape") as text:
            for number, line in enumerate(iter(lambda: text.readline(limits.RECORD_BYTES + 1), ""), 1):
                if len(line) > limits.RECORD_BYTES:
                    raise InputError(self.name, f"the line is longer than {limits.RECORD_BYTES >> 20} MiB", number)
                if not line.isascii():
                    line = line.lstrip("\ufeff")
                    if unreadable.search(line):
                        raise InputError(
                            self.name,
                            f"the text is not in the encoding {self.encoding}. Save the file as UTF-8, or name its "
                            "encoding, such as --encoding windows-1252 for a CSV from Excel in Western Europe or "
                            "the Americas",
                            number,
                        )
                yield line


def files_at(path: Path) -> Iterable[Path]:
    """The file itself, or what a folder holds, without hidden files and the lock files of office programs."""
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise InputError(str(path), "it is not a regular file" if path.exists() else "there is no such file or folder")
    found = [
        inner
        for inner in sorted(path.rglob("*"))
        if inner.is_file()
        and not any(part.startswith((".", "~$")) for part in inner.relative_to(path).parts)
        and inner.name.lower() not in ("thumbs.db", "desktop.ini")
    ]
    if not found:
        raise InputError(str(path), "the folder holds no files")
    return found
