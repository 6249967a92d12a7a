"""A fictional Dimensions export."""

from pathlib import Path

from ._exports import write_export

HEADER = (
    "Title,PubYear,Source title,DOI,Abstract,Authors,Authors (Raw Affiliation),Publication date,MeSH terms,"
    "Publication ID"
)


def _rest(n: int, team: list[int], year: int) -> list[str]:
    forms = ["Quill{}, Zoë", "Quill{}, Zoë (Rind Lab, Nowhere College, Utopia)"]
    people = ["; ".join(map(form.format, team)) for form in forms]
    return [*people, f"{year}-03-15", "Moon; Cheese", f"pub.{n}"]


def write(path: Path, records: int) -> None:
    write_export(path, records, ["About the data: all of it is made up.", HEADER], _rest)
