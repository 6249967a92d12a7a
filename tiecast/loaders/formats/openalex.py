"""OpenAlex works as JSON: API pages, single works, arrays and snapshot lines, in the old schema and the current one."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

import msgspec

from tiecast.core.records import Author, Paper
from tiecast.core.text import words
from tiecast.loaders import dates, json_records, limits, papers
from tiecast.loaders.file import File
from tiecast.loaders.index_labels import is_group, not_a_paper
from tiecast.loaders.reading import BadValue, Entry, Format, Skip

_NOBODY = {"openalex:A9999999999", "openalex:A5317838346"}
_ID = re.compile(r"(?:https?://openalex\.org/(?:\w+/)?)?([A-Z]\d{1,20})", re.I)
_PMID = re.compile(r"(?:https?://\S+/)?([1-9]\d{0,8})(?:\.0|/)?")
_OWN_KEY = re.compile(r'"(?:authorships|abstract_inverted_index|db_response_time_ms)"\s*:')
_OWN_ID = re.compile(r'"id"\s*:\s*"https:\\?/\\?/openalex\.org\\?/')
_WEAKEST_CONCEPT = 0.3
_Index = dict[str, list[int]]


class _Named(msgspec.Struct):
    display_name: str | None = None
    keyword: str | None = None
    descriptor_name: str | None = None
    score: float | None = None


class _Profile(msgspec.Struct):
    id: str | None = None
    display_name: str | None = None
    orcid: str | None = None
    type: str | None = None


class _Authorship(msgspec.Struct):
    author: _Profile | None = None
    raw_author_name: str | None = None
    raw_orcid: str | None = None
    institutions: list[_Named | None] | None = None
    raw_affiliation_strings: list[str | None] | None = None
    raw_affiliation_string: str | None = None


class _Location(msgspec.Struct):
    source: _Named | None = None
    raw_source_name: str | None = None


class _Ids(msgspec.Struct):
    openalex: str | None = None
    doi: str | None = None
    pmid: str | int | None = None


class _Work(msgspec.Struct):
    id: str | None = None
    ids: _Ids | None = None
    doi: str | None = None
    title: str | None = None
    display_name: str | None = None
    type: str | None = None
    is_paratext: bool | None = None
    publication_date: str | None = None
    publication_year: int | None = None
    authorships: list[_Authorship] | None = None
    primary_location: _Location | None = None
    host_venue: _Named | None = None
    abstract: str | None = None
    abstract_inverted_index: dict[str, Any] | str | None = None
    keywords: list[_Named | str] | None = None
    topics: list[_Named] | None = None
    mesh: list[_Named] | None = None
    concepts: list[_Named] | None = None
    referenced_works: list[str | None] | None = None


def entry(source: str, row: int, work: dict[str, Any]) -> Entry:
    return papers.entry(source, row, partial(_paper, work), partial(json.dumps, work))


def id_of(value: str | None) -> str | None:
    return f"openalex:{found[1].upper()}" if value and (found := _ID.fullmatch(value.strip())) else None


def pmid_of(value: object) -> str | None:
    return f"pmid:{found[1]}" if (found := _PMID.fullmatch(str(value).strip())) else None


def author(
    id: str | None,
    profile_name: str | None,
    profile_orcid: str | None,
    printed_name: str | None,
    affiliations: Iterable[str | None],
    printed_orcid: str | None = None,
    group: bool = False,
) -> Author | None:
    """The profile's name is the fuller one. Where the print contradicts it, the profile may be someone else's."""
    if (id := id_of(id)) in _NOBODY:
        id = profile_name = profile_orcid = None
    elif profile_name and printed_name and _contradict(profile_name, printed_name):
        profile_name = profile_orcid = None
    name = profile_name or printed_name or ""
    orcid = printed_orcid or profile_orcid
    return papers.author(name, affiliations=affiliations, orcid=orcid, ids=[id], group=group or is_group(name))


def _contradict(name: str, other: str) -> bool:
    """Each has an initial that the other lacks. Names in different scripts cannot be compared."""
    if name == other:
        return False
    one, two = (_initials(text) for text in (name, other))
    return bool(one - two and two - one) and "".join(one | two).isascii()


def _initials(name: str) -> set[str]:
    run_together = re.findall(r"\b[A-Z]{2,3}\b", name)
    return {word[0] for word in words(name)} | set("".join(run_together).lower())


def _paper(record: dict[str, Any]) -> Paper | Skip:
    try:
        work = msgspec.convert(record, _Work, strict=False)
        abstract = work.abstract or _abstract(work.abstract_inverted_index)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadValue(f"this is not a work as OpenAlex writes one: {error}") from error
    ids, place = work.ids or _Ids(), work.primary_location or _Location()
    if (id := id_of(work.id or ids.openalex)) and not id.startswith("openalex:W"):
        return Skip("not a paper: another kind of OpenAlex record")
    return not_a_paper("paratext" if work.is_paratext else work.type) or papers.paper(
        work.title or work.display_name,
        map(_author, work.authorships or ()),
        time=dates.read_time(str(when)) if (when := work.publication_date or work.publication_year) else None,
        venue=(place.source or work.host_venue or _Named()).display_name or place.raw_source_name,
        abstract=abstract,
        doi=work.doi or ids.doi,
        keywords=_keywords(work),
        references=map(id_of, work.referenced_works or ()),
        ids=[id, pmid_of(ids.pmid)],
    )


def _author(one: _Authorship) -> Author | None:
    profile = one.author or _Profile()
    known = [place.display_name for place in one.institutions or () if place and place.display_name]
    places = known or one.raw_affiliation_strings or [one.raw_affiliation_string]
    group = profile.type in ("organization", "software-agent")
    return author(profile.id, profile.display_name, profile.orcid, one.raw_author_name, places, one.raw_orcid, group)


def _keywords(work: _Work) -> list[str | None]:
    """Concepts are broad and often wrong, so they only stand in for the others."""
    terms = [*(work.keywords or ()), *(work.topics or ()), *(work.mesh or ())] or [
        concept for concept in work.concepts or () if (concept.score or 0) >= _WEAKEST_CONCEPT
    ]
    return [one if isinstance(one, str) else one.display_name or one.keyword or one.descriptor_name for one in terms]


def _abstract(stored: dict[str, Any] | str | None) -> str:
    """Words are sorted by position, so a huge position costs nothing. Some snapshots wrap the index, or quote it."""
    plain = msgspec.json.decode(stored or "{}", type=dict) if isinstance(stored, str) else stored or {}
    index = msgspec.convert(plain.get("InvertedIndex") if "IndexLength" in plain else plain, _Index, strict=False)
    if sum((len(word) + 1) * len(places) for word, places in index.items()) > limits.RECORD_BYTES:
        raise BadValue(f"the abstract is longer than {limits.RECORD_BYTES >> 20} MiB")
    placed = {at: word for word, places in index.items() for at in places}
    return " ".join([placed[at] for at in sorted(placed)])


def _recognises(file: File) -> bool:
    text = file.opening
    return bool(re.match(r"[\[\s]*\{", text)) and bool(
        _OWN_KEY.search(text) or (_OWN_ID.search(text) and '"display_name"' in text and '"authors"' not in text)
    )


def _read(file: File) -> Iterator[Entry]:
    return (entry(file.name, line, work) for line, work in json_records.objects(file, ["results"]))


FORMAT = Format("openalex", _recognises, _read)
