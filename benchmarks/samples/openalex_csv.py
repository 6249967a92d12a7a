"""A fictional OpenAlex CSV export."""

from pathlib import Path

from ._exports import write_export

HEADER = (
    "display_name,publication_year,primary_location.source.display_name,doi,abstract,"
    "authorships.author.display_name,authorships.author.id,authorships.institutions.display_name,publication_date,id"
)


def _rest(n: int, team: list[int], year: int) -> list[str]:
    forms = ["Zoë Quill{}", "https://openalex.org/A{}", "Nowhere College"]
    people = ["|".join(map(form.format, team)) for form in forms]
    return [*people, f"{year}-03-15", f"https://openalex.org/W{n}"]


def write(path: Path, records: int) -> None:
    write_export(path, records, [HEADER], _rest)
