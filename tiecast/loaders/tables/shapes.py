"""The five tables: their columns, and how a row becomes a record."""

import re
from collections.abc import Iterator

from tiecast.core.records import Author, Interaction, Link, Paper, Scholar, Tag
from tiecast.core.text import counted
from tiecast.loaders import dates, limits
from tiecast.loaders.reading import Skip
from tiecast.loaders.tables import cells
from tiecast.loaders.tables.grid import Row
from tiecast.loaders.tables.table import Table

# "A and B", "A, B, C" or "Ann Lee, Bo Ray"; but not "Lee, Ann Marie" or "Lee, Ann, Jr."
_SEVERAL_NAMES = re.compile(r"\s(?:and|&)\s|\||,[^,]+,(?!\s*(?:Jr|Sr|II|III)\b)|^[^,]*\w\.?\s+\w[^,]*,\s*\S+\s+\w\w")

NEGATIVE = Skip("has a negative weight, which marks a removal or a foe")


def _paper(row: Row) -> Paper | Skip:
    if not (authors := _authors(row)):
        return Skip("no authors")
    year, time = row.time("year"), row.time("date")
    id = row.get("id", cells.identifier)
    title = row.get("title", cells.title) if id else row.need("title", cells.title)
    return Paper(
        title or "",
        authors,
        id=id,
        time=dates.within(year, time),
        venue=row.get("venue", cells.text),
        abstract=row.get("abstract", cells.text),
        doi=row.get("doi", cells.doi),
        keywords=list(filter(None, row.list("keywords", cells.text))),
        references=list(filter(None, row.list("references", cells.identifier))),
    )


def _authors(row: Row) -> list[Author]:
    names = row.list("authors", cells.label)
    while names and not names[-1]:
        names.pop()
    if len(names) > limits.AUTHORS:
        raise row.error("authors", f"there are more than {limits.AUTHORS:,} authors")
    if len(names) == 1 and _may_be_several(row, names[0] or ""):
        raise row.error(
            "authors",
            f"{cells.shown(names[0])} may be one name or several. Put ; between names, or say what separates them, "
            "such as --list-separator ',' (or ';' if each cell is right as it is)",
        )
    ids = _one_each(row, "author_ids", row.list("author_ids", cells.identifier), len(names))
    places = _one_each(row, "affiliations", row.list("affiliations", cells.affiliation), len(names))
    if all(names):
        return list(map(Author, names, ids, places))  # type: ignore[arg-type]
    return [
        Author(name or id or "", id, place) for name, id, place in zip(names, ids, places, strict=True) if name or id
    ]


def _may_be_several(row: Row, name: str) -> bool:
    return (
        _SEVERAL_NAMES.search(name) is not None
        and row.layout.grid.options.list_separator is None
        and row.get("authors", lambda cell: isinstance(cell, str) and not cell.startswith("[")) is True
        and len(row.list("author_ids", cells.identifier)) != 1
        and not row.layout.survey("authors", _uses_semicolons)
    )


def _uses_semicolons(texts: Iterator[str]) -> bool:
    return any(";" in text for text in texts)


def _one_each(row: Row, column: str, values: list[str | None], authors: int) -> list[str | None]:
    if not any(values) or not authors:
        return [None] * authors
    if len(values) < authors or any(values[authors:]):
        found = f"{counted(len(values), 'value')} for {counted(authors, 'author')}"
        raise row.error(column, f"{found}; give one for each author, with a blank between two ; where it is unknown")
    return values[:authors]


def _scholar(row: Row) -> Scholar:
    return Scholar(
        row.need("id", cells.identifier),
        row.need("name", cells.label),
        orcid=row.get("orcid", cells.orcid),
        **{column: row.get(column, cells.text) for column in ("affiliation", "department", "email", "profile")},
    )


def _link(row: Row) -> Link | Skip:
    source, target = row.need("source", cells.identifier), row.need("target", cells.identifier)
    return NEGATIVE if row.get("weight", cells.is_negative) else link(source, target, row.time("time"))


def link(one: str, other: str, time: float | None) -> Link | Skip:
    return Skip("links a person to themselves") if one == other else Link(min(one, other), max(one, other), time)


def _interaction(row: Row) -> Interaction:
    source, kind = row.need("source", cells.identifier), row.need("kind", cells.label)
    target, item = row.get("target", cells.identifier), row.get("item", cells.identifier)
    if not (target or item):
        raise row.error(
            "target" if "target" in row.layout.columns else "item", "an interaction needs a target or an item"
        )
    count = row.get("count", cells.count)
    return Interaction(source, kind, target, item, row.time("time"), 1.0 if count is None else count)


def _tag(row: Row) -> Tag:
    source, tag = row.need("source", cells.identifier), row.need("tag", cells.label)
    return Tag(source, tag, row.get("item", cells.identifier), row.time("time"))


_OF_PAPERS = ("id", "year", "date", "venue", "abstract", "doi", "keywords", "references", "author_ids", "affiliations")
TABLES = (
    Table("papers", ("title", "authors"), _OF_PAPERS, _paper),
    Table("scholars", ("id", "name"), ("affiliation", "department", "email", "orcid", "profile"), _scholar),
    Table("links", ("source", "target"), ("time", "weight"), _link),
    Table("interactions", ("source", "kind"), ("target", "item", "time", "count"), _interaction),
    Table("tags", ("source", "tag"), ("item", "time"), _tag),
)
