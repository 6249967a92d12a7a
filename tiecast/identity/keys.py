"""The key of a record: within one source, a record replaces the earlier one with its key."""

from tiecast.core.names import name_key
from tiecast.core.records import Paper, Staff, digest
from tiecast.core.text import words

SHORT_TITLE = 3
"""With no more words than this, a title such as "Editorial" names many papers."""
STAFF_NAME_PART = 18
"""So much of a made-up staff key depends on the name alone."""


def paper_key(paper: Paper) -> str:
    """Its own id, else its DOI, else another service's id, else a key of its title, year and first author."""
    if paper.id:
        return paper.id
    if found := doi_of(paper) or next(iter(paper.source_ids), None):
        return found
    # The gap that an erased author leaves has no name, and a keyed hash as `family`, so that keys stay distinct.
    title, names = words(paper.title), [name_key(author.name) or author.family or "" for author in paper.authors]
    if len(title) <= SHORT_TITLE:
        return f"tc:{digest(title or paper.title, paper.time, paper.venue, sorted(names))}"
    return f"tc:{digest(title, paper.time and int(paper.time), names[:1])}"


def is_short(normalised_title: str) -> bool:
    return len(normalised_title.split()) <= SHORT_TITLE and len(normalised_title) < 30


def doi_of(paper: Paper) -> str | None:
    return f"doi:{paper.doi.lower()}" if paper.doi and paper.doi.startswith("10.") else None


def staff_key(row: Staff) -> str:
    return row.id or f"staff:{digest(name_key(row.name))}"[:STAFF_NAME_PART] + digest((row.email or "").lower())[:6]
