"""Web of Science: plain text, and tables with its two-letter tags or the long column names of its Excel export."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import partial

from tiecast.core.errors import InputError
from tiecast.core.records import Paper
from tiecast.loaders import export_tables, papers
from tiecast.loaders.citations import tagged, values
from tiecast.loaders.citations.byline import Byline, Credit
from tiecast.loaders.citations.tagged import Tagged
from tiecast.loaders.file import File
from tiecast.loaders.formats import delimited
from tiecast.loaders.index_labels import not_a_paper
from tiecast.loaders.issue_dates import issue_time
from tiecast.loaders.reading import BadValue, Entry, Format, Skip
from tiecast.loaders.tables import cells
from tiecast.loaders.tables.grid import Rows

_TAG = re.compile(r"([A-Z][A-Z0-9])(?=\s|$)")
_START = re.compile(r"FN (?:Clarivate|Thomson|ISI).*|VR 1\.0\s*|PT [A-Z]\s*")
_ITEM_A_LINE = ("AU", "AF", "CA", "CR", "C1")
_ADDRESS = re.compile(r"\[([^\[\]]*)\]([^\[]*)")
_REPRINT = re.compile(r"\((?:reprint|corresponding) author\),", re.I)
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_LONG_NAMES = {
    "AU": "authors",
    "AF": "author full names",
    "CA": "group authors",
    "TI": "article title",
    "SO": "source title",
    "CT": "conference title",
    "DT": "document type",
    "DE": "author keywords",
    "ID": "keywords plus",
    "AB": "abstract",
    "C1": "addresses",
    "RP": "reprint addresses",
    "RI": "researcher ids",
    "OI": "orcids",
    "CR": "cited references",
    "PD": "publication date",
    "PY": "publication year",
    "EA": "early access date",
    "DI": "doi",
    "PM": "pubmed id",
    "UT": "ut unique wos id",
}


def _paper(fields: dict[str, str]) -> Paper | Skip:
    def get(tag: str) -> str:
        return fields.get(tag, "")

    if skip := not_a_paper(get("DT")):
        return skip
    people = [Credit(name) for name in values.split([get("AF") or get("AU")])]
    byline = Byline(people + [Credit(name, group=True) for name in values.split([get("CA")])])
    byline.identify(get("OI"), get("RI"))
    _place(byline, get("C1"), get("RP"))
    return papers.paper(
        get("TI"),
        byline.authors(),
        time=values.time(get("PY"), get("PD"), get("EA")) or issue_time(get("PY")),
        venue=get("SO") or get("CT"),
        abstract=get("AB"),
        doi=get("DI"),
        keywords=values.split([get("DE"), get("ID")]),
        references=values.dois(get("CR")),
        ids=[next(values.ids(get("UT")), get("UT") and f"wos:{get('UT')}"), values.pmid(get("PM"))],
    )


def _place(byline: Byline, addresses: str, reprint: str) -> None:
    """Since 2008 an address starts with its authors in brackets. Before, only the reprint address has a name."""
    for names, address in _ADDRESS.findall(addresses):
        byline.place(names.split(";"), address.partition(";")[0].strip(" ."))
    names, *reprinted = _REPRINT.split(reprint, maxsplit=1)
    for credit in map(byline.find, names.split(";") if reprinted else ()):
        if credit and not credit.places:
            credit.place(reprinted[0].partition(";")[0].strip(" ."))
    if "[" not in addresses:
        byline.share([address.rstrip(".") for address in values.split([addresses])])


def _is_plain(file: File) -> bool:
    top = list(tagged.top(file))
    return any(map(_START.fullmatch, top)) and sum(_TAG.match(line) is not None for line in top) > 1


def _read_plain(file: File) -> Iterator[Entry]:
    record = None
    unended = 0
    for number, line in enumerate(file.lines(), 1):
        tag = _TAG.match(line)
        name = tag[1] if tag else None
        if record and name == "PT" and "PT" in record.tags:
            yield record.unclosed()
            record = None
        if not record:
            if name in ("FN", "VR") or line.startswith("EF"):
                unended = 0 if line.startswith("EF") else number
            elif tag and name != "ER":
                record = Tagged(file, number)
        if record:
            record.add(line, tag)
            if name == "ER":
                yield record.entry(_tagged_paper)
                record = None
    if record:
        raise record.cut_short("ER")
    if unended:
        raise InputError(file.name, "the file is cut short: an export ends with a line EF, and this has none", number)


def _tagged_paper(record: Tagged) -> Paper | Skip:
    return _paper({tag: ("; " if tag in _ITEM_A_LINE else " ").join(record.items(tag)) for tag in record.tags})


def _tags(row: Sequence[str]) -> list[str] | None:
    """The tag of each column, if the row is a header of tags."""
    tags = [cell.strip(' "').upper() for cell in row]
    return tags if "TI" in tags and len({"PT", "AU", "AF", "UT"} & set(tags)) > 1 else None


def _separator(file: File) -> str | None:
    found = (mark for line in tagged.top(file) for mark in "\t,;|" if _tags(line.split(mark)))
    return next(found, None)


def _read_table(file: File) -> Iterator[Entry]:
    if not (separator := _separator(file)):
        return _SPREADSHEET.read(file)
    if separator != "\t":
        return _entries(file.name, delimited.rows(file, separator))
    # The export quotes nothing, so a title may start with a quote. A spreadsheet that saves it again does.
    rows = delimited.rows(file, separator, csv.QUOTE_NONE)
    return _entries(file.name, ((number, [_unquoted(cell) for cell in row]) for number, row in rows))


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if cell.startswith('"') and _QUOTED.fullmatch(cell) else cell


def _entries(file: str, rows: Rows) -> Iterator[Entry]:
    names, header = next(((row, tags) for _, row in rows if (tags := _tags(row))), ((), []))
    # Editors trim the empty cells at the end of a line, but every record has an accession number.
    least = header.index("UT") + 1 if "UT" in header else 0
    for number, row in rows:
        if row != names and not all(map(cells.is_blank, row)):  # files that were joined repeat the header
            yield papers.entry(file, number, partial(_row_paper, header, least, row), partial("\t".join, row))


def _row_paper(header: list[str], least: int, row: Sequence[str]) -> Paper | Skip:
    if len(row) < least or not all(map(cells.is_blank, row[len(header) :])):
        cut = ": the file may be cut short" if len(row) < least else ""
        raise BadValue(f"the row has {len(row)} cells where the header has {len(header)}{cut}")
    return _paper({tag: cell.strip() for tag, cell in zip(header, row, strict=False)})


_SPREADSHEET = export_tables.Export(
    "Web of Science",
    marks=[{"ut unique wos id"}, {"ut unique id"}, {"author full names", "article title"}, {"au", "ti", "pt"}],
    columns={tag: [name, tag.lower()] for tag, name in _LONG_NAMES.items()}
    | {
        "UT": ["ut unique wos id", "ut unique id", "ut"],
        "title": ["article title", "ti"],
        "authors": ["author full names", "authors", "au"],
    },
    paper=lambda row: _paper({tag: export_tables.text(row, tag).strip() for tag in _LONG_NAMES}),
).format("wos-table")
PLAIN = Format("wos", _is_plain, _read_plain)
TABBED = Format("wos-table", lambda file: bool(_separator(file)) or _SPREADSHEET.recognises(file), _read_table)
