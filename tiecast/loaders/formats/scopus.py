"""Scopus's CSV export, in each of its styles."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from tiecast.core.names import split_name
from tiecast.core.records import Author, Paper
from tiecast.core.text import key
from tiecast.loaders import export_tables as table
from tiecast.loaders import papers
from tiecast.loaders.index_labels import is_group
from tiecast.loaders.reading import Skip
from tiecast.loaders.tables.grid import Layout, Row

_EID = r"2-s2\.0-\d+"
_AUTHOR_ID = r"\d+(?<!00000)"  # a spreadsheet that shows 5.72021E+10 saves it as 57202100000
_INITIALS = r"(?:-?[^\W\d]{1,2}\.){1,8}(?:-?[A-Z])?"
_AFTER_FAMILY = re.compile(rf"{_INITIALS}(?: {_INITIALS}){{0,4}}|[A-Z](?:-[A-Z])?|Jr|Sr|II|III|IV|2nd|3rd")
_FAMILY_FIRST = re.compile(rf"([^,]+) (?![JS]r\.)({_INITIALS})(,.*)?")
_WITH_ID = re.compile(r"(.*)\((\d+)\)")
_DOI = re.compile(r"\b10\.\d{4,9}/(?:[^\s;,]|;(?=\S)){1,200}")


def _paper(row: Row) -> Paper | Skip:
    eid = re.search(_EID, table.text(row, "eid")) or re.search(_EID, table.text(row, "link"))
    return papers.paper(
        table.text(row, "title"),
        _authors(row),
        time=table.time(row),
        venue=table.text(row, "venue"),
        abstract=table.text(row, "abstract").replace("[No abstract available]", ""),
        doi=table.text(row, "doi"),
        keywords=table.split(row, "keywords") + table.split(row, "index keywords"),
        references=[doi.rstrip(".") for doi in _DOI.findall(table.text(row, "references"))],
        ids=[eid and f"scopus:{eid[0]}", table.pmid(row)],
    )


def _authors(row: Row) -> list[Author | None]:
    ids = table.split(row, "ids")
    while ids and not ids[-1]:
        ids.pop()
    people = _full_names(table.split(row, "full names"), ids) or _short_names(table.split(row, "authors"), ids)
    places = _affiliations(table.split(row, "affiliations"), [name for name, _ in people])
    return [
        table.author(name, place, table.prefixed("scopus", _AUTHOR_ID, id.removesuffix(".0")))
        for (name, id), place in zip(people, places, strict=True)
    ]


def _full_names(entries: list[str], ids: list[str]) -> list[tuple[str, str]]:
    """From "Lee, Ann (123)". The id column has the order of the other lists, which this one may not."""
    people = [
        (found[1].strip(), found[2]) if (found := _WITH_ID.fullmatch(one)) else (one, "") for one in entries if one
    ]
    order = {id: at for at, id in enumerate(ids)}
    return sorted(people, key=lambda person: order[person[1]]) if all(id in order for _, id in people) else people


def _short_names(entries: list[str], ids: list[str]) -> list[tuple[str, str]]:
    """From "Lee, A., Ray, B.", "Lee A., Ray B." or "Lee A.; Ray B.". A group has no id."""
    if len(entries) == 1 and (len(ids) != 1 or is_group(entries[0])):
        entries = _between_commas(entries[0])
    else:  # a stray semicolon must not make one name of an old-style list
        entries = [name for one in entries for name in (_between_commas(one) if ".," in one else [one])]
    names = [_with_comma(name) for name in entries if name]
    if len(ids) != len(names):
        rest = iter(table.one_each(ids, sum(not is_group(name) for name in names)))
        ids = ["" if is_group(name) else next(rest) or "" for name in names]
    return list(zip(names, ids, strict=True))


def _between_commas(text: str) -> list[str]:
    names: list[list[str]] = []
    for part in filter(None, map(str.strip, text.split(","))):
        if names and _AFTER_FAMILY.fullmatch(part):
            names[-1].append(part)
        else:
            names.append([part])
    return [", ".join(parts) for parts in names]


def _with_comma(name: str) -> str:
    return f"{found[1]}, {found[2]}{found[3] or ''}" if (found := _FAMILY_FIRST.fullmatch(name)) else name


def _affiliations(entries: list[str], names: list[str]) -> list[str | None]:
    """Each entry is a name and then its places. Namesakes take theirs in order, if none of them is missing."""
    if not entries:
        return [None] * len(names)
    places, authors, full = defaultdict(list), defaultdict(list), set(names)
    for entry in filter(None, entries):
        parts = [part.strip() for part in entry.split(",")]
        end = 2 if ", ".join(parts[:2]) in full else 1
        while end < len(parts) and _AFTER_FAMILY.fullmatch(parts[end]):
            end += 1
        places[_signature(_with_comma(", ".join(parts[:end])))].append(", ".join(filter(None, parts[end:])))
    for at, name in enumerate(names):
        authors[_signature(name)].append(at)
    found = {
        at: place
        for signature, namesakes in authors.items()
        for at, place in zip(namesakes, table.one_each(places[signature], len(namesakes)), strict=True)
    }
    return [found[at] for at in range(len(names))]


def _signature(name: str) -> tuple[str, str]:
    given, family = split_name(name)
    return (key(family), key(given)[:1]) if family else (key(given), "")


def _realign(layout: Layout, values: Sequence[Any]) -> Sequence[Any]:
    """Older exports give a row one cell for each of its funding texts, however many the header names."""
    funding, eid = layout.columns.get("funding"), layout.columns.get("eid")
    if funding is None or eid is None or eid < funding:
        return values
    ends = (at for at in range(len(values) - 1, funding, -1) if str(values[at]).startswith("2-s2.0-"))
    extra = next(ends, eid) - eid
    return [*values[:funding], *[""] * -extra, *values[funding + max(extra, 0) :]]


FORMAT = table.Export(
    "Scopus",
    [
        *({"eid", other} for other in ("authors", "source title")),
        *({"source title", other} for other in ("cited by", "art no", "index keywords")),
        {"author s id"},
        {"author full names"},
        {"authors with affiliations"},
    ],
    {
        "title": ["title", "titles"],
        "authors": ["authors", "author full names"],
        "full names": ["author full names"],
        "ids": ["author s id"],
        "affiliations": ["authors with affiliations"],
        "year": ["year"],
        "venue": ["source title", "conference name"],
        "abstract": ["abstract"],
        "doi": ["doi"],
        "keywords": ["author keywords"],
        "index keywords": ["index keywords"],
        "funding": ["funding text 1", "funding text", "funding texts", "funding details"],
        "references": ["references"],
        "type": ["document type"],
        "pmid": ["pubmed id"],
        "link": ["link"],
        "eid": ["eid"],
    },
    _paper,
    _realign,
).format("scopus")
