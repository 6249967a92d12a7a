"""The file of a backup: in gzip, one line with the format, and then MessagePack frames, each after its length."""

import gzip
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import numpy as np

from tiecast.core.errors import InputError
from tiecast.core.results.backups import BackupReport
from tiecast.cypher.schema import FORMAT

Plain = dict[str, Any]
Typed = list[tuple[str, list[Any], str, bool]]
"""Times and points, as `backup/parts/read.cypher` gives them."""


class Nodes(msgspec.Struct, tag=True):
    """Each with a number and its labels. The numbers rise through the file."""

    rows: list[tuple[int, list[str], Plain, Typed]]


class Edges(msgspec.Struct, tag=True):
    """Each with its ends' numbers and its type. They follow all nodes."""

    rows: list[tuple[int, int, str, Plain, Typed]]


class End(msgspec.Struct, tag=True):
    report: BackupReport
    erasure_key: str | None


Frame = Nodes | Edges | End

_TITLE = b"Tiecast backup, format "
_LONGEST_FRAME = 2**30


@contextmanager
def writing(path: Path) -> Iterator[Callable[[Frame], None]]:
    def add(frame: Frame) -> None:
        data = msgspec.msgpack.encode(frame)
        packed.write(len(data).to_bytes(4))
        packed.write(data)

    with path.open("wb") as file, gzip.GzipFile("", "wb", 3, file) as packed:
        packed.write(b"%b%d\n" % (_TITLE, FORMAT))
        yield add


def frames(file: BinaryIO) -> Iterator[Frame]:
    """From the start of the file. The `End` comes only after the checksum has passed."""
    file.seek(0)
    decode, damaged = msgspec.msgpack.Decoder(Frame).decode, "the backup is cut short or damaged."
    if file.read(2) != b"\x1f\x8b":
        raise InputError(file.name, "this is not a Tiecast backup.")
    file.seek(0)
    try:
        with gzip.GzipFile(fileobj=file) as packed:
            if not (title := re.fullmatch(_TITLE + rb"(\d+)\n", packed.readline(40))):
                raise InputError(file.name, "this is not a Tiecast backup.")
            if (format := int(title[1])) > FORMAT:
                newer = f"the backup has format {format}, and this Tiecast reads up to {FORMAT}. Upgrade Tiecast."
                raise InputError(file.name, newer)
            while (length := int.from_bytes(packed.read(4))) <= _LONGEST_FRAME:
                if isinstance(frame := decode(packed.read(length)), End) and packed.read(1):
                    break
                yield frame
                if isinstance(frame, End):
                    return
    except (EOFError, gzip.BadGzipFile, zlib.error, msgspec.DecodeError, UnicodeError) as error:
        raise InputError(file.name, damaged) from error
    raise InputError(file.name, damaged)


def verified(file: BinaryIO) -> End:
    """Reads the whole file."""
    nodes = [np.zeros(0, int)]
    for frame in frames(file):
        if isinstance(frame, Nodes):
            nodes.append(np.array([row[0] for row in frame.rows], int))
        elif isinstance(frame, Edges):
            nodes = nodes if len(nodes) == 1 else [np.concatenate(nodes)]
            ends = np.array([row[:2] for row in frame.rows], int)
            if (nodes[0].searchsorted(ends) == nodes[0].searchsorted(ends, "right")).any():
                raise InputError(file.name, "an edge of the backup ends at a node that it lacks.")
        else:
            end = frame
    return end
