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
# Legacy code pages are not guessed: a few accented names cannot tell them apart, and a wrong guess garbles names.
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_UNDECODED = re.compile("[\udc80-\udcff]")


class File:
    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.path, self.options, self.name = path, options, str(path)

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
    def encoding(self) -> str:
        found = self.options.encoding or chardet.detect(
            self.head, include_encodings=_UNICODE, no_match_encoding="utf-8"
        ).get("encoding")
        try:
            "".encode(found or "utf-8")
        except LookupError as error:
            raise UsageError(f"There is no encoding called {found}.") from error
        return found or "utf-8"

    @cached_property
    def opening(self) -> str:
        """The start of the text, for telling formats apart."""
        return self.head.decode(self.encoding, "replace").lstrip("\ufeff \t\r\n")

    def lines(self) -> Iterator[str]:
        """With any kind of line end turned into a line feed."""
        with io.TextIOWrapper(self.open(), self.encoding, errors="surrogateescape") as text:
            for number, line in enumerate(iter(lambda: text.readline(limits.RECORD_BYTES + 1), ""), 1):
                if len(line) > limits.RECORD_BYTES:
                    raise InputError(self.name, f"the line is longer than {limits.RECORD_BYTES >> 20} MiB", number)
                if not line.isascii():
                    line = line.lstrip("\ufeff")
                    if _UNDECODED.search(line):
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
