"""Dimensions' exports of publications: the full record, and the one for bibliometric mapping."""

import re

from tiecast.core.records import Paper
from tiecast.core.text import tidy
from tiecast.loaders import export_tables as table
from tiecast.loaders import papers
from tiecast.loaders.reading import Skip
from tiecast.loaders.tables.grid import Row

_ID = r"pub\.\d+"
_REFERENCE = re.compile(rf"(?:\|(10\.[^|]+)\|)?({_ID})")


def _paper(row: Row) -> Paper | Skip:
    names = list(filter(None, table.split(row, "authors")))
    printed, known = (_affiliations(tidy(table.text(row, column)), names) for column in ("printed", "known"))
    id = re.search(_ID, table.text(row, "id"))
    return papers.paper(
        table.text(row, "title"),
        [table.author(name.strip(", "), one or other) for name, one, other in zip(names, printed, known, strict=True)],
        time=table.time(row),
        venue=table.text(row, "venue") or table.text(row, "book"),
        abstract=table.text(row, "abstract"),
        doi=table.text(row, "doi"),
        keywords=table.split(row, "mesh") + [field.lstrip("0123456789 ") for field in table.split(row, "fields")],
        references=[doi or f"dimensions:{cited}" for doi, cited in _REFERENCE.findall(table.text(row, "references"))],
        ids=[id and f"dimensions:{id[0]}", table.pmid(row)],
    )


def _affiliations(text: str, names: list[str]) -> list[str]:
    """From "Lee, Ann (A; B); Ray, Bo ()". Places hold semicolons and brackets, so only the next name ends one."""
    nothing = [""] * len(names)
    if not (names and text.startswith(f"{names[0]} (") and text.endswith(")")):
        return nothing
    places, start = [], len(f"{names[0]} (")
    for name in names[1:]:
        if (end := text.find(boundary := f"); {name} (", start)) < 0:
            return nothing
        places.append(text[start:end])
        start = end + len(boundary)
    return [place.strip(" ,;") for place in (*places, text[start:-1])]


FORMAT = table.Export(
    "Dimensions",
    [
        *({"pubyear", other} for other in ("publication id", "source title", "times cited")),
        {"dimensions url"},
        {"authors raw affiliation"},
        {"source title anthology title"},
    ],
    {
        "id": ["publication id", "dimensions url"],
        "title": ["title"],
        "authors": ["authors"],
        "printed": ["authors raw affiliation"],
        "known": ["authors affiliations"],
        "year": ["pubyear"],
        "date": ["publication date"],
        "venue": ["source title", "source title anthology title"],
        "book": ["anthology title"],
        "abstract": ["abstract"],
        "doi": ["doi"],
        "pmid": ["pmid"],
        "mesh": ["mesh terms"],
        "fields": ["fields of research anzsrc 2020", "for anzsrc categories"],
        "references": ["cited references"],
        "type": ["document type"],
    },
    _paper,
).format("dimensions")
