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
    """One authorship as printed. `id` is an id of Tiecast's own tables; `source_ids` are other services'."""

    name: str
    id: str | None = None
    affiliation: str | None = None
    source_ids: list[str] = []


class Paper(_Record):
    title: str
    authors: list[Author]
    id: str | None = None
    time: float | None = None
    venue: str | None = None
    abstract: str | None = None
    doi: str | None = None
    keywords: list[str] = []
    references: list[str] = []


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


Record = Paper | Scholar | Link | Interaction | Tag


def digest(*values: object) -> str:
    """A stable key of 96 bits for these values."""
    return hashlib.blake2b(msgspec.json.encode(values), digest_size=12).hexdigest()
