"""Crossref's JSON: an answer of the API, a file of the public dump, or works alone, in an array or one a line."""

import html
import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec

from tiecast.core.records import Author, Paper
from tiecast.loaders import json_records, papers
from tiecast.loaders.file import File
from tiecast.loaders.issue_dates import issue_time
from tiecast.loaders.reading import BadValue, Entry, Format, Skip
from tiecast.loaders.tables import cells

_NO_PAPERS = {
    "book-series",
    "book-set",
    "component",
    "database",
    "dataset",
    "grant",
    "journal",
    "journal-issue",
    "journal-volume",
    "peer-review",
    "proceedings",
    "proceedings-series",
    "report-component",
    "report-series",
    "standard-series",
}
_ENVELOPE = re.compile(r'"message-type"\s*:\s*"work(?:-list)?"')
_DOI_KEY = re.compile(r'"DOI"\s*:')
_OWN_SHAPE = re.compile(r'"date-parts"\s*:|"title"\s*:\s*\[')
_HEADING = re.compile(r"^\s*<(?:jats:)?title>\s*(?:abstract|summary)\W*</(?:jats:)?title>", re.I)
_SEVERAL_NAMES = re.compile(r"[^,]*\b\w\. [^,]+, [^,]+ ")

_Texts = list[str | None] | str | None


class _Part(msgspec.Struct, rename="kebab"):
    pass


class _Named(_Part):
    name: str | None = None


class _Date(_Part):
    date_parts: list[list[float | str | None]] | None = None


class _Contributor(_Named):
    given: str | None = None
    family: str | None = None
    suffix: str | None = None
    orcid: str | None = msgspec.field(default=None, name="ORCID")
    affiliation: list[_Named | str] | None = None


class _Reference(_Part):
    doi: str | None = msgspec.field(default=None, name="DOI")


class _Work(_Reference):
    type: str | None = None
    title: _Texts = None
    original_title: _Texts = None
    subtitle: _Texts = None
    author: list[_Contributor] | None = None
    issued: _Date | None = None
    published: _Date | None = None
    published_print: _Date | None = None
    published_online: _Date | None = None
    posted: _Date | None = None
    approved: _Date | None = None
    container_title: _Texts = None
    event: _Named | str | None = None
    institution: list[_Named] | _Named | None = None
    abstract: str | None = None
    subject: list[str] | None = None
    reference: list[_Reference] | None = None


def recognises(file: File) -> bool:
    """One of Tiecast's own tables may have a key "DOI" too, but not Crossref's shape of dates or titles."""
    text = file.opening
    return text.startswith(("{", "[")) and bool(
        _ENVELOPE.search(text) or (_DOI_KEY.search(text) and _OWN_SHAPE.search(text))
    )


def read(file: File) -> Iterator[Entry]:
    for line, record in json_records.objects(file, ("message.items", "message", "items")):
        yield papers.entry(file.name, line, partial(_paper, record), partial(json.dumps, record))


def _paper(record: dict[str, Any]) -> Paper | Skip:
    try:
        work = msgspec.convert(record, _Work)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadValue(f"the work {record.get('DOI') or 'here'} is not in Crossref's form: {error}") from error
    if work.type in _NO_PAPERS:
        return Skip(f"not a paper: {work.type.replace('-', ' ')}")
    return papers.paper(
        _title(work),
        (author for one in work.author or () for author in _authors(one)),
        time=_time(work),
        venue=_first(work.container_title) or _first(work.event) or _first(work.institution),
        abstract=_HEADING.sub("", work.abstract or ""),
        doi=work.doi,
        keywords=work.subject or (),
        references=(one.doi for one in work.reference or ()),
    )


def _title(work: _Work) -> str:
    """With its subtitle, as other services give it."""
    title, subtitle = _first(work.title) or _first(work.original_title), _first(work.subtitle)
    if not title or subtitle.casefold() in title.casefold():
        return title
    return f"{title} {subtitle}" if title.endswith((":", "?", "!", ".")) else f"{title}: {subtitle}"


def _authors(one: _Contributor) -> list[Author | None]:
    make = partial(papers.author, affiliations=[papers.unmarked(_first(place)) for place in one.affiliation or ()])
    given, family = papers.unmarked(one.given), papers.unmarked(one.family)
    if given and family:
        return [make(given, f"{family} {one.suffix or ''}", orcid=one.orcid)]
    if not (whole := cells.label(family or given)):
        return [make(papers.unmarked(one.name), group=True)]
    # Some publishers put a whole name in one field, or several: "Ann B. Lee, Bo Chen, Ca", cut at the field's width.
    if _SEVERAL_NAMES.match(whole):
        return [make(name) for name in whole.split(", ") if " " in name]
    return [make(whole, orcid=one.orcid)]


def _time(work: _Work) -> float | None:
    for date in (work.issued, work.published, work.published_print, work.published_online, work.posted, work.approved):
        if date and date.date_parts and (parts := date.date_parts[0]) and parts[0]:
            return issue_time(*map(cells.plain, parts[:3]))
    return None


def _first(value: _Texts | list[_Named] | _Named) -> str:
    """Unescaped here as well as in `papers`, since publishers often escape twice."""
    if isinstance(value, list):
        return next(filter(None, map(_first, value)), "")
    return html.unescape((value.name if isinstance(value, _Named) else value) or "").strip()


FORMAT = Format("crossref", recognises, read)
