"""Streams the records of a JSON document, an array, JSON Lines, or documents one after another.

Only envelopes are walked here. Each value goes to the standard decoder whole, which is several times quicker than
building it from a streaming parser's events, and keeps line numbers.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from tiecast.core.errors import InputError
from tiecast.loaders import limits
from tiecast.loaders.chunks import chunks
from tiecast.loaders.file import File

_Objects = Iterator[tuple[int, dict[str, Any]]]
_DECODER = json.JSONDecoder(strict=False)
_SPACE = re.compile(r"\s*")
_MARGIN = 16
"""This near the end of the text at hand, a number, a word or an escape may go on in the next chunk."""
_CUT = "the JSON ends early, so the file is cut short"
_DEEP = f"the record is nested more than {limits.NESTING} levels deep"


def objects(file: File, containers: Sequence[str]) -> _Objects:
    """Each record with its line. `containers` are the dotted paths at which envelopes hold a record or a list of them.

    An object that holds none of them is itself a record.
    """
    steps = [tuple(container.split(".")) for container in containers]
    paths = {path[:length] for path in steps for length in range(1, len(path) + 1)}
    cursor = _Cursor(file)

    def within(path: tuple[str, ...]) -> _Objects:
        for _ in cursor.members("]") if cursor.peek() == "[" else [None]:
            if cursor.peek() != "{":
                raise cursor.unexpected("a record in braces")
            if any(inner[:-1] == path for inner in paths):
                yield from record_or_envelope(path)
            else:
                yield cursor.line, cursor.value()

    def record_or_envelope(path: tuple[str, ...]) -> _Objects:
        line, start, fields, is_record = cursor.line, cursor.position, {}, True
        for _ in cursor.members("}"):
            if cursor.peek() != '"':
                raise cursor.unexpected("a key in double quotes")
            key = cursor.value()
            cursor.take(":")
            if cursor.peek() in ("{", "[") and (*path, key) in paths:
                is_record = False
                yield from within((*path, key))
            elif is_record:
                fields[key] = cursor.value()
                cursor.check_size(cursor.position - start, line)
            else:
                cursor.value()
        if is_record:
            yield line, fields

    while cursor.peek():
        yield from within(())


class _Cursor:
    def __init__(self, file: File) -> None:
        self.line = 1
        self._name, self._chunks = file.name, chunks(file, file.encoding)
        self._text, self._at, self._dropped = "", 0, 0

    @property
    def position(self) -> int:
        return self._dropped + self._at

    def peek(self) -> str:
        """The next character after any spaces, or nothing at the end of the file."""
        while (next_one := self._text[self._at : self._at + 1]).isspace() or (not next_one and self._read_more()):
            if spaces := _SPACE.match(self._text, self._at):
                self._move(spaces.end())
        return next_one

    def take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self.unexpected(repr(mark))
        self._at += 1

    def members(self, closing: str) -> Iterator[None]:
        """From an opening bracket to its closing one, stopping before each member."""
        self._at += 1
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self.take(closing)

    def value(self) -> Any:
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                cut = error.msg.startswith("Unterminated") or len(self._text) - error.pos < _MARGIN
                if cut and self._read_more():
                    continue
                self._move(error.pos)
                raise self._error(f"{_CUT} or damaged" if cut else f"the JSON is damaged: {error.msg}") from error
            except RecursionError as error:
                raise self._error(_DEEP) from error
            except ValueError as error:
                raise self._error("a number has too many digits") from error
            if len(self._text) - end >= _MARGIN or not self._read_more():
                break
        self.check_size(end - self._at, self.line)
        if end - self._at > 2 * limits.NESTING and _too_deep(value):
            raise self._error(_DEEP)
        self._move(end)
        return value

    def check_size(self, size: int, line: int) -> None:
        if size > limits.RECORD_BYTES:
            raise InputError(self._name, f"the record is larger than {limits.RECORD_BYTES >> 20} MiB", line)

    def unexpected(self, wanted: str) -> InputError:
        found = self.peek()
        return self._error(f"the JSON has {found!r} where {wanted} should be" if found else _CUT)

    def _error(self, cause: str) -> InputError:
        return InputError(self._name, cause, self.line)

    def _move(self, to: int) -> None:
        self.line += self._text.count("\n", self._at, to)
        self._at = to

    def _read_more(self) -> bool:
        """At least doubles what is unread, so that decoding a long value again and again takes linear time."""
        unread, more = self._text[self._at :], ""
        self.check_size(len(unread), self.line)
        for chunk in self._chunks:
            more += chunk
            if len(more) > len(unread):
                break
        if more:
            self._text, self._at, self._dropped = unread + more, 0, self.position
        return bool(more)


def _too_deep(value: Any) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(limits.NESTING):
        if not level:
            return False
        level = [
            inner
            for outer in level
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) is dict or type(inner) is list
        ]
    return bool(level)
