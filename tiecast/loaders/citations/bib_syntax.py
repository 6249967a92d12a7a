"""Splits a BibTeX file into blocks and their fields.

bibtexparser's splitter needs the whole text, leaves concatenation to its caller, and rejects comments in an entry.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tiecast.core.errors import InputError
from tiecast.loaders import limits
from tiecast.loaders.citations.tagged import Lines
from tiecast.loaders.file import File
from tiecast.loaders.reading import BadValue

_GAP = r"(?:\s|%[^\n]*)*+"
_LINE_START = re.compile(r"\s*@[ \t]*[a-zA-Z]+\s*(?:[{(]|$)")
_START = re.compile(r"%[^\n]*|(?<![\w.])@[ \t]*([a-zA-Z]+)\s*([{(])")
_KEY = re.compile(r"[^,{}\n=]*+(?=\s*[,}])|[^,{}\n]*+(?=,)|[^,\s)]*+(?=\s*\))")
_SPACE = re.compile(r"\s*")
_COMMAS = re.compile(rf"(?:{_GAP},)*+{_GAP}")
_FIELD = re.compile(rf'([^=,{{}}"#%\n@]++)\s*={_GAP}')
_BARE = re.compile(r'[^\s,{}()"#%=]*')
_JOIN = re.compile(rf"{_GAP}#{_GAP}")
_BRACE = re.compile("[{}]")
_BRACE_OR_QUOTE = re.compile(r'[{}]|(?<!\\)"')
_STUB = re.compile(r"^@[a-zA-Z]*\s*\Z", re.M)


class Macro(str):
    """A bare word in a value."""


Fields = dict[str, list[str]]
"""Each value is the parts that # joins."""


@dataclass
class Block:
    row: int
    kind: str
    key: str = ""
    fields: Fields = field(default_factory=dict)
    text: str = ""
    fault: str | None = None


class _Unclosed(BadValue):
    pass


def blocks(file: File) -> Iterator[Block]:
    """Entries and @strings. A line that starts a block ends the one before, so that a lost brace spoils only one."""
    chunk = Lines(file, 1)
    for number, line in enumerate(file.lines(), 1):
        if "@" in line and _LINE_START.match(line):
            yield from _in_chunk(chunk, last=False)
            chunk = Lines(file, number)
        chunk.keep(line)
    yield from _in_chunk(chunk, last=True)


def _in_chunk(chunk: Lines, last: bool) -> Iterator[Block]:
    text, at, row, counted = chunk.whole(), 0, chunk.row, 0
    while start := _START.search(text, at):
        at = start.end()
        if not start[1] or (kind := start[1].lower()) in ("comment", "preamble"):
            continue
        row, counted = row + text.count("\n", counted, at), at
        block = Block(row, kind)
        try:
            at = _fill(block, text, at, "}" if start[2] == "{" else ")")
        except BadValue as error:
            if last and isinstance(error, _Unclosed):
                raise InputError(chunk.file, f"the file is cut short, or {error}", row) from None
            at, block.fault = len(text), str(error)
        block.text = text[start.start() : at]
        yield block
    if last and _STUB.search(text, at):
        raise InputError(chunk.file, "the file is cut short at the start of an entry", chunk.row)


def _fill(block: Block, text: str, at: int, closer: str) -> int:
    """Returns where the block ends."""
    if block.kind != "string" and (key := _KEY.match(text, _after(_SPACE, text, at))):
        block.key, at = key[0].strip().lower(), key.end()
    while not text.startswith(closer, at := _after(_COMMAS, text, at)):
        if not (name := _FIELD.match(text, at)):
            if closer not in text[at:]:
                raise _Unclosed(f"the entry has no closing {closer}")
            raise BadValue(f"a field such as title = {{…}} should start at {text[at : at + 40].splitlines()[0]!r}")
        parts, at = _value(text, name.end())
        if (own := name[1].strip().lower()) in ("keywords", "keyword") and own in block.fields:
            block.fields[own] += [";", *parts]
        else:
            block.fields.setdefault(own, parts)
    return at + 1


def _value(text: str, at: int) -> tuple[list[str], int]:
    parts: list[str] = []
    while True:
        if text.startswith(("{", '"'), at):
            end = _end_of_text(text, at)
            parts.append(text[at + 1 : end - 1])
        else:
            end = _after(_BARE, text, at)
            parts.append(Macro(word) if (word := text[at:end])[:1].isalpha() else word)
        if not (joined := _JOIN.match(text, end)):
            return parts, end
        at = joined.end()


def _end_of_text(text: str, at: int) -> int:
    quoted = text[at] == '"'
    depth = 0
    for mark in (_BRACE_OR_QUOTE if quoted else _BRACE).finditer(text, at + 1):
        if mark[0] == "{":
            if (depth := depth + 1) > limits.NESTING:
                raise BadValue(f"braces are nested more than {limits.NESTING} deep")
        elif depth == 0:
            if quoted and mark[0] == "}":
                break
            return mark.end()
        elif mark[0] == "}":
            depth -= 1
    raise _Unclosed(f"the value that starts with {text[at : at + 40].splitlines()[0]!r} is not closed")


def _after(pattern: re.Pattern[str], text: str, at: int) -> int:
    return found.end() if (found := pattern.match(text, at)) else at
