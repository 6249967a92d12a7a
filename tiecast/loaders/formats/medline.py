"""The MEDLINE format, which PubMed saves as .nbib or .txt."""

import re
from collections.abc import Iterator

from tiecast.core.records import Paper
from tiecast.loaders import papers
from tiecast.loaders.citations import tagged, values
from tiecast.loaders.citations.byline import Byline, Credit
from tiecast.loaders.citations.tagged import Tagged
from tiecast.loaders.file import File
from tiecast.loaders.index_labels import is_untranslated
from tiecast.loaders.reading import Entry, Format, Skip

_TAG = re.compile(r"(?=.{4}[-–—])([A-Z][A-Z0-9]{1,3})\s{0,2}[-–—](?=\s|$)")
_FIRST_TAGS = ("PMID", "PMC", "OWN")  # of PubMed, PubMed Central and ERIC
_OTHER_PEOPLE = {"FED", "ED", "FIR", "IR", "FPS", "PS"}


def recognises(file: File) -> bool:
    return next((found[1] for found in map(_TAG.match, tagged.top(file)) if found), None) in _FIRST_TAGS


def read(file: File) -> Iterator[Entry]:
    record = None
    sourced = False
    for number, line in enumerate(file.lines(), 1):
        tag = _TAG.match(line)
        if tag and (not record or tag[1] == record.fields[0][0] or (tag[1] == "PMID" and "PMID" in record.tags)):
            if record:
                sourced |= "SO" in record.tags
                yield record.entry(_paper)
            record = Tagged(file, number)
        if record:
            record.add(line, tag)
    if record:
        # PubMed ends each record but a book's with SO. Other programs that write the format may not.
        unfinished = (sourced or "STAT" in record.tags) and not record.tags.keys() & {"SO", "BTI"}
        if unfinished or "PMID".startswith(line):
            raise record.cut_short("SO")
        yield record.entry(_paper)


def _paper(record: Tagged) -> Paper | Skip:
    headings = [heading.partition("/")[0] for heading in record.values("MH")]
    return papers.paper(
        record.first("TT" if is_untranslated(record.first("TI")) else "TI", "BTI"),
        Byline(_credits(record)).authors(),
        time=values.time(*record.values("DP", "DEP")),
        venue=record.first("JT", "TA", "BTI"),
        abstract=record.first("AB", "OAB"),
        doi=values.doi(*(id.partition("[doi]")[0].replace(" ", "") for id in record.values("LID", "AID"))),
        keywords=[word.lstrip("*") for word in record.values("OT") + headings],
        ids=[values.pmid(record.first("PMID"))],
    )


def _credits(record: Tagged) -> list[Credit]:
    """An address or an id follows its person. In old files, the first author's comes before them all."""
    credits: list[Credit] = []
    person, before = None, ""
    early: list[str] = []
    for tag, lines in record.fields:
        if tag in ("FAU", "CN") or (tag == "AU" and before != "FAU"):
            credits.append(person := Credit(" ".join(lines), group=tag == "CN"))
        elif tag in _OTHER_PEOPLE:
            person = Credit("")
        elif tag == "AD":
            (person.places if person else early).append(" ".join(lines))
        elif tag == "AUID" and person and lines[0].upper().startswith("ORCID"):
            person.orcid = "".join(lines)[len("ORCID") :].lstrip(": ")
        before = tag
    if credits:
        credits[0].places += early
    return credits


FORMAT = Format("medline", recognises, read)
