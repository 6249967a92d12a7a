"""The CSV that openalex.org exports. Its columns have been author_names, authorships.author.display_name and Author."""

from collections.abc import Sequence

from tiecast.core.records import Author, Paper
from tiecast.loaders import export_tables as table
from tiecast.loaders import papers
from tiecast.loaders.formats import openalex
from tiecast.loaders.reading import Skip
from tiecast.loaders.tables import cells
from tiecast.loaders.tables.grid import Row


def _paper(row: Row) -> Paper | Skip:
    if table.text(row, "paratext").strip().lower() in ("true", "1", "is paratext"):
        return Skip("not a paper: paratext")
    return papers.paper(
        table.text(row, "title"),
        _authors(row),
        time=table.time(row),
        venue=table.text(row, "venue"),
        abstract=table.text(row, "abstract"),
        doi=table.text(row, "doi"),
        keywords=_list(row, "keywords") + _list(row, "topics") + _list(row, "mesh") or _list(row, "concepts"),
        references=map(openalex.id_of, _list(row, "references")),
        ids=[openalex.id_of(table.text(row, "id")), openalex.pmid_of(table.text(row, "pmid"))],
    )


def _authors(row: Row) -> list[Author | None]:
    names = _list(row, "authors") or _list(row, "printed")
    if len(names) == 1 and not _list(row, "ids"):  # a sheet that was edited may have semicolons between names
        names = list(table.split(row, "authors")) or names
    count = len(names)
    ids, orcids, printed = (table.one_each(_list(row, column), count) for column in ("ids", "orcids", "printed"))
    return list(map(openalex.author, ids, names, orcids, printed, _affiliations(row, count)))


def _affiliations(row: Row, count: int) -> Sequence[Sequence[str | None]]:
    """All authors' places are in one list. It lines up only if each has one entry, which may be blank."""
    for column in ("institutions", "addresses"):
        if any(places := _list(row, column)):
            if count == 1:
                return [places]
            if len(places) == count:
                return [[place] for place in places]
    return [_list(row, "unplaced institutions") if count == 1 else []] * count


def _list(row: Row, column: str) -> list[str | None]:
    return [cells.text(value) for value in table.split(row, column, "|")]


FORMAT = table.Export(
    "OpenAlex",
    [
        *({"author", "citation count", other} for other in ("open access", "author ids", "work id")),
        *({"work id", other} for other in ("author ids", "citation count")),
        {"work id", "author", "year"},
        {"authorships author display name"},
        {"authorships raw author name"},
        {"primary location source display name"},
        {"primary location display name"},
        {"display name", "author names", "author ids"},
    ],
    {
        "id": ["work id", "id", "ids openalex"],
        "title": ["title", "display name"],
        "authors": ["authorships author display name", "author names", "author", "authorships raw author name"],
        "printed": ["authorships raw author name"],
        "ids": ["authorships author id", "author ids"],
        "orcids": ["authorships author orcid", "author orcids", "orcid"],
        "institutions": ["authorships institutions display name"],
        "addresses": ["authorships raw affiliation strings"],
        # These may have no blank for an author without a place, so even the right length proves nothing.
        "unplaced institutions": ["author institution names", "institution"],
        "year": ["publication year", "year"],
        "date": ["publication date", "date"],
        "venue": [
            "primary location source display name",
            "primary location display name",
            "host venue display name",
            "source",
        ],
        "abstract": ["abstract"],
        "doi": ["doi", "ids doi"],
        "pmid": ["ids pmid", "pmid", "pubmed"],
        "keywords": ["keywords display name", "keywords keyword", "keyword"],
        "topics": ["topics display name", "primary topic display name", "topic"],
        "mesh": ["mesh descriptor name"],
        "concepts": ["concepts display name", "concept"],
        "references": ["referenced works", "cites"],
        "type": ["type"],
        "paratext": ["is paratext"],
    },
    _paper,
).format("openalex-csv")
