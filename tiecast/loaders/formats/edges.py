"""Edge lists as SNAP and KONECT publish them: no header, comment lines, and `source target [weight] [time]`."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial

from tiecast.core.errors import InputError
from tiecast.core.records import Interaction, Link
from tiecast.core.times import as_years
from tiecast.loaders.dates import read_time
from tiecast.loaders.file import HEAD_BYTES, File
from tiecast.loaders.formats import delimited
from tiecast.loaders.papers import entry
from tiecast.loaders.reading import BadValue, Entry, Format, Skip
from tiecast.loaders.tables import cells, shapes

_KONECT = re.compile(r"% *(sym|asym|bip)\b")
_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|\.\d+)(?:e[+-]?\d+)?", re.I)
_YEAR = re.compile(r"(?:19|20)\d\d")
_MOMENT = re.compile(r"\d{9,}(?:\.\d*)?|\d\.\d+e\+?(?:09|9|1\d)|\d{4}-\d\d-\d\d.*", re.I)
_UNKNOWN = ("", "\\N")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class _Shape:
    """What the opening lines tell of all. With a `kind`, the edges are interactions."""

    separator: str | None
    columns: tuple[str, ...]
    years: bool
    kind: str | None


def recognises(file: File) -> bool:
    if file.options.columns or file.options.table not in (None, "links", "interactions"):
        return False
    if _KONECT.match(file.opening):
        return True
    _, rows = _sample(file)
    edges = [row for row in rows if _is_edge(row)]
    if not edges or len(edges) < 0.6 * len(rows) or file.opening.startswith("%%") or delimited.has_header(file):
        return False
    # Two columns of words may be ids and names, or people and tags. In a network, some id is on both sides.
    both_sides = {row[0] for row in edges} & {row[1] for row in edges}
    return bool(file.options.table or both_sides) or all(
        (row[0] + row[1]).isdigit() for row in (edges[0], *edges[-20:])
    )


def read(file: File) -> Iterator[Entry]:
    shape = _shape(file)
    file.notes += [
        f"separator: {repr(shape.separator) if shape.separator else 'spaces or tabs'}",
        f"table: {'interactions' if shape.kind else 'links'}",
        f"columns, without a header: {', '.join(shape.columns)}",
    ]
    for number, line in enumerate(file.lines(), 1):
        if _is_data(line):
            yield entry(file.name, number, partial(_record, line, shape), line.strip)


def _is_data(line: str) -> bool:
    return line.lstrip('" \t,;\n')[:1] not in ("", "#", "%")


def _sample(file: File) -> tuple[str | None, list[list[str]]]:
    lines = file.opening.splitlines()[: -1 if len(file.head) == HEAD_BYTES else None]
    lines = list(filter(_is_data, lines))
    typical = lines[len(lines) // 2] if lines else ""
    if "\t" in typical:  # KONECT mixes tabs and spaces, while ids that are names hold spaces
        separator = "\t" if re.search(r'[^\W\d]{2}|"', typical) else None
    else:
        separator = next((mark for mark in ";,|" if mark in typical), None)
    return separator, [_split(line, separator) for line in lines]


def _split(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return line.split()
    line = line.strip().rstrip(separator)
    quoted = '"' in line and len(line) < HEAD_BYTES  # csv refuses very long cells
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True)) if quoted else line.split(separator)
    return [cell.strip() for cell in row]


def _is_edge(row: list[str]) -> bool:
    numbers = all(cell in _UNKNOWN or _NUMBER.fullmatch(cell) or _MOMENT.fullmatch(cell) for cell in row[2:])
    return 2 <= len(row) <= 4 and all(row[:2]) and numbers


def _shape(file: File) -> _Shape:
    separator, rows = _sample(file)
    konect = _KONECT.match(file.opening)
    if not (konect or _starts_with_an_edge(rows)):
        raise InputError(
            file.name,
            f"{cells.shown(' '.join(rows[0]))} may be a header or an edge. If it is a header, map its names with "
            "--column source=NAME --column target=NAME; if an edge, put the header source, target above it; if a "
            "title, put # before it",
        )
    two_sided = konect is not None and konect[1] == "bip"
    if two_sided and file.options.table == "links":
        raise InputError(file.name, "this network is bipartite: its second column holds items, so it has no links")
    kind = None
    if (
        two_sided
        or file.options.table == "interactions"
        or (not file.options.table and "kind" in file.options.constants)
    ):
        kind = str(file.options.constants.get("kind", "edge"))
    width = max((len(row) for row in rows if _is_edge(row)), default=2)
    last = [row[-1] for row in rows if len(row) == width > 2 and _is_edge(row)]
    years = bool(last) and all(map(_YEAR.fullmatch, last))
    timed_third = width == 3 and not konect and (years or any(map(_MOMENT.fullmatch, last)))
    rest = ("time",) if timed_third else ("weight", "time")
    return _Shape(separator, ("source", "item" if two_sided else "target", *rest), years, kind)


def _starts_with_an_edge(rows: list[list[str]]) -> bool:
    """A header has no numbers, and its names neither return as ids nor look like the ids below."""
    first, *rest = rows
    if not _is_edge(first):
        return False
    ids = {id for row in rest for id in row[:2]}
    forms = {re.sub(r"\d+", "0", id) for id in ids} | {"0"}
    return any(first[2:]) or any(re.sub(r"\d+", "0", id) in forms for id in first[:2])


def _record(line: str, shape: _Shape) -> Link | Interaction | Skip:
    row = _split(line, shape.separator)
    if not _is_edge(row) or len(row) > len(shape.columns):
        raise BadValue(f"{cells.shown(line.strip())} is not an edge: {', '.join(shape.columns)}")
    values = dict(zip(shape.columns, row, strict=False))
    source, other = (cells.identifier(id) or "" for id in row[:2])
    if cells.is_negative(values.get("weight")):
        return shapes.NEGATIVE
    time = _time(values.get("time", ""), shape.years)
    if shape.kind is None:
        return shapes.link(source, other, time)
    weight = values.get("weight", "").replace(",", ".")
    count = cells.count(float(weight)) if _NUMBER.fullmatch(weight) else None
    target, item = (None, other) if "item" in values else (other, None)
    return Interaction(source, shape.kind, target, item, time, 1.0 if count is None else count)


def _time(cell: str, years: bool) -> float | None:
    """A Unix time may be small or negative here, and 0 stands for an unknown one."""
    if cell in _UNKNOWN or cell == "0":
        return None
    if not years and re.fullmatch(r"-\d{1,10}|\d{1,8}", whole := cell.partition(".")[0]) and "e" not in cell.lower():
        return as_years(_EPOCH + timedelta(seconds=int(whole)))
    return read_time(cell)


FORMAT = Format("edges", recognises, read, of_tables=True)
