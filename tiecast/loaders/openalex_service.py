"""Fetches the works of institutions and authors from OpenAlex's API."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from typing import Any

import msgspec

from tiecast.core.errors import TiecastError, UsageError
from tiecast.core.names import orcid_of
from tiecast.core.progress import log
from tiecast.loaders.formats import openalex
from tiecast.loaders.openalex_http import GET_A_KEY, Client, Refusal
from tiecast.loaders.reading import Entry

URL = "https://api.openalex.org"
_PAGE = 100
_KEYLESS_WORKS = 10_000
"""Without a key there are no cursors, and numbered pages end here."""
_LISTED_AUTHORS = 100
"""A work in a list shows no more than these."""
_FIELDS = (
    "id,ids,doi,title,type,publication_date,publication_year,primary_location,authorships,abstract_inverted_index,"
    "keywords,topics,mesh,referenced_works"
)
_ROR = re.compile(r"(?:(?:https?://)?(?:www\.)?ror\.org/|ror:)?(0[a-z0-9]{6}\d\d)/?")
_Work = dict[str, Any]


@dataclass(frozen=True)
class Query:
    """The works of any of these institutions or authors. RORs and ORCIDs may be given bare or as URLs."""

    institutions: tuple[str, ...] = ()
    authors: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "institutions", tuple(sorted(set(map(_ror, self.institutions)))))
        object.__setattr__(self, "authors", tuple(sorted(set(map(_orcid, self.authors)))))
        if not (self.institutions or self.authors):
            raise UsageError("Name an institution by its ROR, or an author by their ORCID.")

    @property
    def name(self) -> str:
        return " ".join(["openalex", *_filters(self)])


class _Meta(msgspec.Struct):
    count: int
    next_cursor: str | None = None


class _Page(msgspec.Struct):
    meta: _Meta
    results: list[_Work]


def entries(query: Query, since: date | None, url: str, api_key: str | None) -> Iterator[Entry]:
    """All works, or those that are new `since` a day. The iterator ends without an error only if it gave them all."""
    seen: set[str] = set()
    rows = count(1)
    with Client(url, api_key) as client:
        for work in _works(client, _filters(query), since):
            if (id := openalex.id_of(str(work.get("id")))) not in seen:
                seen.update([id] if id else [])
                yield openalex.entry(query.name, next(rows), _with_all_authors(client, work, id))


def _works(client: Client, filters: dict[str, str], since: date | None) -> Iterator[_Work]:
    """Each id has its own requests, so that a mistyped one shows."""
    recent, empty = _recent(client, next(iter(filters.values())), since) if since else "", []
    for name, condition in filters.items():
        found = False
        for page in _pages(client, condition + recent):
            found = True
            yield from page
        if not (found or since):
            empty.append(name)
    if empty:
        message = f"OpenAlex has no works of {', '.join(empty)}. Check the id."
        if len(empty) == len(filters):
            raise TiecastError(message)
        log.warning(message)


def _recent(client: Client, condition: str, since: date) -> str:
    """The filter for what is new. Only paid plans may ask what changed; others ask for recent publications."""
    changed = f",from_updated_date:{since - timedelta(days=1)}"  # the service's days are UTC's
    if client.has_key:
        try:
            client.get("works", _Page, filter=condition + changed, per_page=1, select="id")
            return changed
        except Refusal as refusal:
            if not refusal.needs_plan:
                raise
    # Works arrive months late, and one with only a year counts as published on 1 January.
    start = date(since.year - 1, 1, 1)
    log.info("Fetching the works published since %s. Changes to older ones need a full fetch or a paid plan.", start)
    return f",from_publication_date:{start}"


def _pages(client: Client, condition: str) -> Iterable[list[_Work]]:
    cursor = "*"
    for number in count(1):
        position = {"cursor": cursor} if client.has_key else {"page": number}
        page = client.get("works", _Page, filter=condition, per_page=_PAGE, select=_FIELDS, **position)
        if not client.has_key and page.meta.count > _KEYLESS_WORKS:
            cause = f"OpenAlex has {page.meta.count:,} such works, and gives at most {_KEYLESS_WORKS:,} without a key."
            raise TiecastError(f"{cause} {GET_A_KEY}")
        if not page.results:
            return
        yield page.results
        if not (page.meta.next_cursor if client.has_key else number * _PAGE < page.meta.count):
            return
        if page.meta.next_cursor == cursor:
            raise TiecastError("OpenAlex keeps sending the same page. Try again later.")
        cursor = page.meta.next_cursor or cursor


def _with_all_authors(client: Client, work: _Work, id: str | None) -> _Work:
    listed = work.get("authorships")
    if id and (work.get("is_authors_truncated") or (isinstance(listed, list) and len(listed) == _LISTED_AUTHORS)):
        try:
            whole = client.get(f"works/{id.removeprefix('openalex:')}", _Work, select="id,authorships")
            return {**work, "authorships": whole.get("authorships") or listed}
        except Refusal as refusal:
            if refusal.status != 404:  # deleted since the list was made
                raise
    return work


def _filters(query: Query) -> dict[str, str]:
    return {
        **{f"institution {ror}": f"authorships.institutions.ror:https://ror.org/{ror}" for ror in query.institutions},
        **{f"author {orcid}": f"authorships.author.orcid:https://orcid.org/{orcid}" for orcid in query.authors},
    }


def _ror(text: str) -> str:
    if not (found := _ROR.fullmatch(text.strip().lower())):
        raise UsageError(f"{text!r} is not a ROR, such as 05f950310. Look the institution up at https://ror.org.")
    return found[1]


def _orcid(text: str) -> str:
    if not (found := orcid_of(text)):
        raise UsageError(f"{text!r} is not an ORCID, such as 0000-0002-1825-0097.")
    return found
