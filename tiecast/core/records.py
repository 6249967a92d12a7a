"""The checked records that every format is read into, one kind for each of the five tables.

A `time` is a year with a fraction (see `times`). Papers and scholars are stored in the graph as the JSON of these
classes, so a change to a field is a change to the graph's format.
"""

import hashlib

import msgspec

MOST_TIED_AUTHORS = 100
"""A larger team makes no ties."""


class _Record(msgspec.Struct, omit_defaults=True, gc=False):
    pass


class Author(_Record):
    """One authorship as printed.

    `id` is an id of Tiecast's own tables. `source_ids` are other services', with a prefix: "orcid:0000-0002-1825-0097".
    `family` is the part of `name` that the source marks as the family name. A `group` is no person.
    """

    name: str
    id: str | None = None
    affiliation: str | None = None
    source_ids: list[str] = []
    family: str | None = None
    group: bool = False


class Paper(_Record):
    """`id` and `source_ids` are as for an author. A reference is one of either, or "doi:" and a lower-case DOI."""

    title: str
    authors: list[Author]
    id: str | None = None
    time: float | None = None
    venue: str | None = None
    abstract: str | None = None
    doi: str | None = None
    keywords: list[str] = []
    references: list[str] = []
    source_ids: list[str] = []


class Scholar(_Record):
    id: str
    name: str
    affiliation: str | None = None
    department: str | None = None
    email: str | None = None
    orcid: str | None = None
    profile: str | None = None


class Link(_Record):
    """Without direction: `source` is the smaller id."""

    source: str
    target: str
    time: float | None = None


class Interaction(_Record):
    source: str
    kind: str
    target: str | None = None
    item: str | None = None
    time: float | None = None
    count: float = 1.0


class Tag(_Record):
    source: str
    tag: str
    item: str | None = None
    time: float | None = None


class Staff(_Record):
    """A row of a staff list. `id` is the personnel office's, if the list has one."""

    name: str
    family: str | None = None
    id: str | None = None
    email: str | None = None
    orcid: str | None = None
    affiliation: str | None = None
    departments: list[str] = []
    profile: str | None = None


class Match(_Record):
    """A correction from the matches sheet: the scholars whom a staff row describes, which may be none."""

    staff: str
    scholars: list[str]


Record = Paper | Scholar | Link | Interaction | Tag | Staff | Match


def digest(*values: object) -> str:
    """A stable key of 96 bits for these values."""
    return hashlib.blake2b(msgspec.json.encode(values), digest_size=12).hexdigest()
