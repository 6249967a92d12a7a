"""Streams the records of an XML file, or of several joined into one.

Expat is given no way to open anything, so no DTD or outside entity is ever read. HTML's named characters, which are
all that bibliographies' DTDs declare, are known without one.
"""

import re
from collections.abc import Collection, Iterator
from html.entities import html5
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from tiecast.core.errors import InputError
from tiecast.loaders import limits
from tiecast.loaders.chunks import chunks
from tiecast.loaders.file import File

_DECLARED = re.compile(rb"""\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w.-]+)""")
_ROOT = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->|<![^<>\[]*[>\[]|%[\w.-]+;|\]\s*>)*+<([\w.:-]+)", re.S)
_NEXT_DOCUMENT = expat.errors.codes[expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT]


def root(file: File) -> str | None:
    """The name of the outermost element, if the file is XML."""
    return found[1] if (found := _ROOT.match(file.opening)) else None


def records(file: File, wrappers: Collection[str]) -> Iterator[tuple[int, Element]]:
    """Each outermost element that is not one of the `wrappers`, with its line."""
    document = _Document(file.name, wrappers, 1)
    for chunk in chunks(file, _encoding(file)):
        rest = chunk.encode()
        while rest:
            rest = document.feed(rest)
            yield from document.take()
            if rest:
                document = _Document(file.name, wrappers, document.line)
    document.close()
    yield from document.take()


def text(element: Element | None) -> str:
    """With the text inside any markup, such as italics."""
    if element is None:
        return ""
    return ("".join(element.itertext()) if len(element) else element.text or "").strip()


def source(element: Element) -> str:
    return tostring(element, encoding="unicode")


def _encoding(file: File) -> str:
    """Editors save a file anew without changing its declaration, so a byte-order mark or UTF-16 overrules it."""
    found = _DECLARED.match(file.head)
    if file.options.encoding or not found or (declared := found[1].decode()).lower().startswith("utf"):
        return file.encoding
    try:
        "".encode(declared)
    except (LookupError, UnicodeError) as error:
        cause = f"the file declares an unknown encoding, {declared}; name the right one with --encoding"
        raise InputError(file.name, cause, 1) from error
    return declared


class _Document:
    def __init__(self, name: str, wrappers: Collection[str], first_line: int) -> None:
        self._name, self._wrappers, self._first_line = name, wrappers, first_line
        self._done: list[tuple[int, Element]] = []
        self._builder = TreeBuilder()
        self._record_line = first_line
        self._depth = self._record_depth = 0  # the latter is 0 between records
        self._fed = self._mark = 0  # in bytes; the mark is where the latest record began or ended
        self._unsettled = bytearray()  # from the mark on, as the next document may have begun there
        self._parser = parser = expat.ParserCreate("utf-8")
        parser.UseForeignDTD(True)  # makes undeclared entities skipped ones, even without a DOCTYPE
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.EntityDeclHandler, parser.SkippedEntityHandler = self._declared, self._named

    @property
    def line(self) -> int:
        return self._first_line + self._parser.CurrentLineNumber - 1

    def feed(self, data: bytes) -> bytes:
        """Returns what belongs to the next document."""
        if not self._fed:
            self._first_line += data.count(b"\n") - data.lstrip().count(b"\n")
            data = data.lstrip()
        self._fed += len(data)
        self._unsettled += data
        try:
            self._parser.Parse(data)
        except expat.ExpatError as error:
            if error.code == _NEXT_DOCUMENT:
                return bytes(self._unsettled[self._parser.ErrorByteIndex - self._fed :])
            self._refuse(f"the XML is damaged at character {error.offset + 1}: {expat.ErrorString(error.code)}")
        self._check_size(self._fed)
        del self._unsettled[: self._mark - self._fed]
        return b""

    def close(self) -> None:
        try:
            self._parser.Parse(b"", True)
        except expat.ExpatError:
            self._refuse("the XML ends early, so the file is cut short or has stray text at its end")

    def take(self) -> list[tuple[int, Element]]:
        done, self._done = self._done, []
        return done

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > limits.NESTING:
            self._refuse(f"the record is nested more than {limits.NESTING} levels deep")
        if not self._record_depth:
            self._mark = self._parser.CurrentByteIndex
            if tag in self._wrappers:
                return
            self._record_depth, self._record_line, self._builder = self._depth, self.line, TreeBuilder()
            self._parser.CharacterDataHandler = self._builder.data
        self._builder.start(tag, attributes)

    def _end(self, tag: str) -> None:
        if self._record_depth:
            element = self._builder.end(tag)
            if self._depth == self._record_depth:
                self._check_size(self._parser.CurrentByteIndex)
                self._done.append((self._record_line, element))
                self._record_depth, self._mark = 0, self._parser.CurrentByteIndex
                self._parser.CharacterDataHandler = None
        self._depth -= 1

    def _declared(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """An entity that is no longer than its own reference cannot make a file grow. Parameter ones stay unread."""
        if not is_parameter and (value is None or "&" in value or len(value) > len(f"&{name};")):
            self._refuse(f"the entity &{name}; stands for more than a few characters, which is refused as unsafe")

    def _named(self, name: str, is_parameter: bool) -> None:
        if self._record_depth:
            self._builder.data(html5.get(f"{name};") or self._refuse(f"the entity &{name}; is unknown"))

    def _check_size(self, position: int) -> None:
        if position - self._mark > limits.RECORD_BYTES:
            line = self._record_line if self._record_depth else self.line
            raise InputError(self._name, f"the record is larger than {limits.RECORD_BYTES >> 20} MiB", line)

    def _refuse(self, cause: str) -> NoReturn:
        raise InputError(self._name, cause, self.line)
