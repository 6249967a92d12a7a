"""The Lens's CSV export of scholarly works."""

from tiecast.core.records import Paper
from tiecast.loaders import export_tables as table
from tiecast.loaders import papers
from tiecast.loaders.reading import Skip
from tiecast.loaders.tables.grid import Row


def _paper(row: Row) -> Paper | Skip:
    return papers.paper(
        table.text(row, "title"),
        [table.author(name.removeprefix("null ")) for name in table.split(row, "authors")],  # no given name is "null"
        time=table.time(row),
        venue=table.text(row, "venue"),
        abstract=table.text(row, "abstract"),
        doi=table.text(row, "doi"),
        keywords=[word for column in ("keywords", "mesh", "fields") for word in table.split(row, column)],
        references=map(_id, table.split(row, "references")),
        ids=[_id(table.text(row, "id").rpartition("/")[2]), table.pmid(row)],
    )


def _id(value: str) -> str | None:
    return table.prefixed("lens", r"(?:\d{3}-){4}\d\d[\dX]", value.upper())


FORMAT = table.Export(
    "Lens",
    [{"lens id"}, {"citing works count"}, {"citing patents count"}, {"date published", "source title"}],
    {
        "id": ["lens id", "lens url"],
        "title": ["title"],
        "authors": ["authors"],
        "year": ["publication year"],
        "date": ["date published"],
        "venue": ["source title"],
        "abstract": ["abstract"],
        "doi": ["doi"],
        "pmid": ["pmid"],
        "keywords": ["keywords"],
        "mesh": ["mesh terms"],
        "fields": ["fields of study"],
        "references": ["references"],
        "type": ["publication type"],
    },
    _paper,
).format("lens")
