"""Which records of one source are the same, and the one record that they make."""

from typing import Any

from msgspec.structs import asdict, astuple, replace

from tiecast.core.records import Interaction, Match, Paper, Record, Scholar, Staff, digest
from tiecast.core.text import words
from tiecast.identity.keys import paper_key, staff_key
from tiecast.identity.versions import merged


def key(record: Record) -> str:
    if isinstance(record, Paper):
        return paper_key(record)
    if isinstance(record, Scholar):
        return record.id
    if isinstance(record, Staff):
        return staff_key(record)
    if isinstance(record, Match):
        return record.staff
    values = astuple(record)
    return digest(values[:-1] if isinstance(record, Interaction) else values)


def clash(one: Any, other: Any) -> str | None:
    """What shows that two records with one id cannot both be right."""
    if isinstance(one, Match):
        return "another scholar_id" if set(one.scholars) != set(other.scholars) else None
    if not (isinstance(one, Paper | Scholar | Staff) and one.id):
        return None
    field = "title" if isinstance(one, Paper) else "name"
    if sorted(words(getattr(one, field))) != sorted(words(getattr(other, field))):
        return f"another {field}"
    if isinstance(one, Paper) and len(one.authors) == len(other.authors) == 1:
        names = [{word for word in words(paper.authors[0].name) if len(word) > 1} for paper in (one, other)]
        if not (names[0] <= names[1] or names[1] <= names[0]):
            return "another author; give a paper one row, with ; between its authors"
    return None


def combined(one: Any, other: Any) -> tuple[Any, bool]:
    """The record, and whether `other` counts as more than a repetition."""
    if isinstance(one, Interaction):
        return replace(one, count=one.count + other.count), True
    if isinstance(one, Staff):
        gaps = {name: value for name, value in asdict(other).items() if not getattr(one, name)}
        both = replace(one, **gaps | {"departments": list(dict.fromkeys(one.departments + other.departments))})
        return both, both != one
    versions: list[Any] = [one, other]
    return merged(versions) if isinstance(one, Paper | Scholar) else one, False
