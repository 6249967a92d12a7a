"""dblp's XML: the dump, a person's page, or one record."""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from tiecast.core.names import orcid_of
from tiecast.core.records import Author, Paper
from tiecast.core.text import tidy
from tiecast.loaders import papers, xml_records
from tiecast.loaders.file import File
from tiecast.loaders.issue_dates import issue_time
from tiecast.loaders.reading import Entry, Format, Skip
from tiecast.loaders.xml_records import text

_ROOTS = ("dblp", "dblpperson")
_PAPERS = {"article", "inproceedings", "incollection", "book", "phdthesis", "mastersthesis"}
_PAGE_PARTS = {"person", "homonyms", "coauthors"}
_VENUES = ("journal", "booktitle", "school", "series")
_HOMONYM_NUMBER = re.compile(r" \d{4}$")
_DOI_LINK = re.compile(r"https?://(?:(?:dx\.)?doi\.org|doi\.acm\.org|doi\.ieeecomputersociety\.org)/(10\..+)")


def read(file: File) -> Iterator[Entry]:
    is_page = xml_records.root(file) == "dblpperson"
    owners: dict[str, Element] = {}
    for line, record in xml_records.records(file, {*_ROOTS, "r"}):
        if not (is_page and record.tag in _PAGE_PARTS):
            yield papers.entry(file.name, line, partial(_paper, record, owners), partial(xml_records.source, record))
        elif record.tag == "person" and record.get("publtype") != "disambiguation":
            owners = {pid: record for name in record.findall("author") if (pid := name.get("pid"))}


def _paper(record: Element, owners: dict[str, Element]) -> Paper | Skip:
    if record.tag not in _PAPERS:
        return Skip(f"not a paper: {record.tag}")
    school, key = record.findtext("school"), record.get("key")
    return papers.paper(
        text(record.find("title")),
        (_author(name, school, owners.get(name.get("pid", ""))) for name in record.findall("author")),
        time=issue_time(text(record.find("year")), text(record.find("month"))),
        venue=next(filter(None, map(record.findtext, _VENUES)), None),
        doi=next((unquote(found[1]) for link in record.findall("ee") if (found := _DOI_LINK.match(text(link)))), None),
        # dblp writes "..." for a cited work that it does not list.
        references=(f"dblp:{cited}" for cited in map(text, record.findall("cite")) if cited.strip(".")),
        ids=[key and f"dblp:{key}"],
    )


def _author(element: Element, school: str | None, person: Element | None) -> Author | None:
    """`person` is the head of this author's own page, where a note with a label tells of an earlier post."""
    name, orcid, places = tidy(text(element)), element.get("orcid"), [school]
    if person is not None:
        orcid = orcid or next(filter(orcid_of, map(text, person.findall("url"))), None)
        if not school:
            places = [text(note) for note in person.findall("note[@type='affiliation']") if not note.get("label")]
    # A name without a number is no id: dblp keeps the namesakes whom it has not yet told apart under it.
    id = element.get("pid") or (_HOMONYM_NUMBER.search(name) and name)
    ids = [f"dblp:{id}"] if id else []
    return papers.author(_HOMONYM_NUMBER.sub("", name), affiliations=places, orcid=orcid, ids=ids, in_order=True)


FORMAT = Format("dblp", lambda file: xml_records.root(file) in _ROOTS, read)
