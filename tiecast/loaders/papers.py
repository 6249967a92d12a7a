"""Makes clean papers and authors from the fields of other services' exports."""

import html
import re
from collections.abc import Callable, Iterable

from tiecast.core.errors import InputError
from tiecast.core.names import orcid_of, split_name
from tiecast.core.records import Author, Paper, Record
from tiecast.core.text import tidy
from tiecast.loaders import limits
from tiecast.loaders.reading import Bad, BadValue, Entry, Skip
from tiecast.loaders.tables import cells

_BLOCK_TAG = re.compile(r"</?(?:jats:)?(?:p|br|sec|title|h\d|li|div)(?:\s[^<>]*)?/?>")
_INLINE_TAG = re.compile(r"</?(?:[ibu]|em|strong|su[bp]|inf|scp?|span|italic|bold|(?:jats|mml):[\w-]+)(?:\s[^<>]*)?/?>")
_GROUPS = (" collaboration", " consortium", " group", " committee", " investigators", " team")
_NOBODY = {"anonymous", "[anonymous]", "anon", "others", "et al", "[no author name available]", "unknown", "n/a"}


def unmarked(text: str | None) -> str | None:
    """Without the HTML and JATS that services leave in titles and abstracts."""
    return tidy(_INLINE_TAG.sub("", _BLOCK_TAG.sub(" ", html.unescape(text or "")))) or None


def author(
    name: str | None,
    family: str | None = None,
    *,
    affiliations: Iterable[str | None] = (),
    orcid: str | None = None,
    ids: Iterable[str | None] = (),
    group: bool = False,
    in_order: bool = False,
) -> Author | None:
    """None for a placeholder. `name` is the given names if there is a `family`, and otherwise the whole name.

    A whole name may be "Ann B. Lee", "Lee, Ann B.", "Lee A.B." or "Lee AB", unless it is known to be `in_order`.
    Each of `ids` has its prefix.
    """
    name, family = cells.label(name) or "", cells.label(family)
    if not (family or group or in_order):
        name, family = split_name(name)
    whole = tidy(f"{name} {family or ''}")
    group = group or ("." not in name and whole.lower().endswith(_GROUPS))
    if not whole or whole.lower().rstrip(".") in _NOBODY:
        return None
    found = orcid and orcid_of(orcid)
    places = "; ".join(dict.fromkeys(filter(None, map(cells.affiliation, affiliations))))
    return Author(whole, None, places or None, _distinct([found and f"orcid:{found}", *ids]), family, group)


def paper(
    title: str | None,
    authors: Iterable[Author | None],
    *,
    time: float | None = None,
    venue: str | None = None,
    abstract: str | None = None,
    doi: str | None = None,
    keywords: Iterable[str | None] = (),
    references: Iterable[str | None] = (),
    ids: Iterable[str | None] = (),
) -> Paper | Skip:
    """Each of `ids` has its prefix. A reference is such an id, or a DOI in any form."""
    people = [one for one in authors if one]
    if len(people) > limits.AUTHORS:
        raise BadValue(f"there are more than {limits.AUTHORS:,} authors")
    if not people:
        return Skip("no authors")
    if not (title := unmarked(title)):
        return Skip("no title")
    return Paper(
        title,
        people,
        time=time,
        venue=cells.text(unmarked(venue)),
        abstract=cells.text(unmarked(abstract)),
        doi=_doi(doi),
        keywords=_distinct(map(cells.text, keywords)),
        references=_distinct(f"doi:{found.lower()}" if (found := _doi(one)) else one for one in references),
        source_ids=_distinct(ids),
    )


def entry(file: str, row: int, make: Callable[[], Record | Skip], text: Callable[[], str]) -> Entry:
    """The record, or a `Bad` one with its original text if making it meets a bad value."""
    try:
        return Entry(row, make())
    except (BadValue, InputError) as error:
        return Entry(row, bad(file, row, error, text()))


def bad(file: str, row: int, error: BadValue | InputError, text: str) -> Bad:
    return Bad(error if isinstance(error, InputError) else InputError(file, str(error), row), text)


def _doi(text: str | None) -> str | None:
    return found if (found := cells.doi(text)) and found.startswith("10.") else None


def _distinct(values: Iterable[str | None]) -> list[str]:
    return list(dict.fromkeys(filter(None, values)))
