"""BibTeX and biblatex, with the fields that Scopus and Web of Science add."""

import re
from collections.abc import Iterator
from functools import partial

from tiecast.core.errors import InputError
from tiecast.core.records import Paper
from tiecast.loaders import papers
from tiecast.loaders.citations import bib_names, latex, values
from tiecast.loaders.citations.bib_scope import Scope
from tiecast.loaders.citations.bib_syntax import Block, blocks
from tiecast.loaders.citations.byline import Byline
from tiecast.loaders.file import File
from tiecast.loaders.reading import BadValue, Entry, Format, Skip

_BLOCK = re.compile(
    r"(?:\A|[\r\n])[ \t]*@[ \t]*(?:(?:string|preamble|comment)\s*[{(]"
    r"|[a-z]+\s*[{(][^,]{0,200},(?:\s|%[^\r\n]*)*+[\w -]{1,40}\s*=)",
    re.I,
)
_NO_PAPERS = {
    "proceedings": "proceedings",
    "mvproceedings": "proceedings",
    "periodical": "journal issue",
    "set": "entry set",
    "xdata": "shared fields",
    "ieeetranbstctl": "style settings",
    "control": "style settings",
}
_VENUES = ("journal", "journaltitle", "booktitle", "eventtitle", "school", "institution")


def recognises(file: File) -> bool:
    if not (found := _BLOCK.search(file.opening)):
        return file.opening.startswith("%") and ".bib" in file.path.suffixes
    before = re.sub(r"%[^\r\n]*", "", file.opening[: found.start()])
    return before.count('"') % 2 == 0  # else it is in a table's quoted cell


def read(file: File) -> Iterator[Entry]:
    scope = Scope(file)
    for block in blocks(file):
        if block.kind != "string":
            yield papers.entry(file.name, block.row, partial(_paper, block, scope), partial(str, block.text))
            continue
        try:
            scope.define(block.fields)
        except BadValue as error:
            raise InputError(file.name, str(error), block.row) from None


def _paper(block: Block, scope: Scope) -> Paper | Skip:
    if block.fault:
        raise BadValue(block.fault)
    if block.kind in _NO_PAPERS:
        return Skip(f"not a paper: {_NO_PAPERS[block.kind]}")
    fields = block.fields

    def raw(*names: str) -> str:
        return next((value for name in names if name in fields and (value := scope.expand(fields[name]).strip())), "")

    def text(*names: str) -> str:
        return latex.text(raw(*names))

    def verbatim(*names: str) -> str:
        return re.sub(r"[\\{}]", "", re.sub(r"\\textunderscore ?", "_", raw(*names)))

    if parent := raw("crossref"):
        fields = scope.inherited(parent) | fields
    byline = Byline(bib_names.credits(raw("author", "authors")))
    byline.identify(text("orcid-numbers"), text("researcherid-numbers"))
    _place(byline, text("affiliation", "affiliations"), by_name="unique-id" in fields)
    year, month = text("year"), text("month")
    keywords = (text(name) for name in ("author_keywords", "keywords", "keyword", "keywords-plus"))
    return papers.paper(
        ": ".join(filter(None, [text("title"), text("subtitle")])),
        byline.authors(),
        time=values.time(text("date"), year, f"{year}-{month}" if month.isdigit() else month, text("earlyaccessdate")),
        venue=text(*_VENUES),
        abstract=text("abstract"),
        doi=values.doi(verbatim("doi"), verbatim("url")),
        keywords=[word for listed in keywords for word in listed.split(";" if ";" in listed else ",")],
        references=values.dois(verbatim("cited-references", "references")),
        ids=[
            *values.ids(verbatim("unique-id"), verbatim("url")),
            values.pmid(raw("eprint") if raw("eprinttype").lower() == "pubmed" else raw("pmid", "pubmed_id")),
        ],
    )


def _place(byline: Byline, addresses: str, by_name: bool) -> None:
    """Web of Science writes "Lee, Ann; Kim, Bo, Some Univ, Some City." on each line. Scopus names nobody."""
    if not by_name:
        byline.share(values.split([addresses]))
        return
    lines = [line for line in re.split(r"(?<=\w\w)\.[ \t]*(?:\n|$)", addresses) if " author)" not in line.lower()]
    for line in lines:
        *names, last = line.split(";")
        *name, address = last.split(",", 2)
        byline.place([*names, ",".join(name)], address)


FORMAT = Format("bibtex", recognises, read)
