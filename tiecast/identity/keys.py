"""The key of a record: within one source, a record replaces the earlier one with its key."""

from tiecast.core.names import name_key
from tiecast.core.records import Paper, Staff, digest
from tiecast.core.text import words

SHORT_TITLE = 3
"""With no more words than this, a title such as "Editorial" names many papers."""


def paper_key(paper: Paper) -> str:
    """Its own id, else its DOI, else another service's id, else a key of its title, time and authors."""
    if paper.id:
        return paper.id
    if found := doi_of(paper) or next(iter(paper.source_ids), None):
        return found
    title, names = words(paper.title), sorted(name_key(author.name) for author in paper.authors)
    place = [paper.time, paper.venue] if len(title) <= SHORT_TITLE else paper.time and int(paper.time)
    return f"tc:{digest(title or paper.title, place, names)}"


def doi_of(paper: Paper) -> str | None:
    return f"doi:{paper.doi.lower()}" if paper.doi and paper.doi.startswith("10.") else None


def staff_key(row: Staff) -> str:
    return row.id or f"staff:{digest(name_key(row.name), (row.email or '').lower())[:16]}"
