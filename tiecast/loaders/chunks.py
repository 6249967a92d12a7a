"""A file's text in pieces, for formats that may be one very long line."""

import io
from collections.abc import Iterator

from tiecast.core.errors import InputError
from tiecast.loaders.file import File

CHARACTERS = 2**18


def chunks(file: File, encoding: str) -> Iterator[str]:
    """With any kind of line end turned into a line feed, and without byte-order marks, which joined files repeat."""
    line = 1
    with io.TextIOWrapper(file.open(), encoding, errors="surrogateescape") as text:
        while chunk := text.read(CHARACTERS):
            try:
                chunk.encode()
            except UnicodeEncodeError as error:
                cause = (
                    f"the text is not in the encoding {encoding}. Save the file as UTF-8, or name its encoding, "
                    "such as --encoding windows-1252"
                )
                raise InputError(file.name, cause, line + chunk.count("\n", 0, error.start)) from error
            line += chunk.count("\n")
            yield chunk.replace("\ufeff", "")
