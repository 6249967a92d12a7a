"""A fictional Scopus export."""

from pathlib import Path

from ._exports import write_export

HEADER = (
    "Title,Year,Source title,DOI,Abstract,Authors,Author full names,Author(s) ID,Authors with affiliations,"
    "Author Keywords,EID"
)


def _rest(n: int, team: list[int], year: int) -> list[str]:
    forms = ["Quill{0} Z.", "Quill{0}, Zoë (7{0})", "7{0}", "Quill{0} Z., Rind Lab, Nowhere College, Utopia"]
    return [*("; ".join(map(form.format, team)) for form in forms), "moon; cheese", f"2-s2.0-{n}"]


def write(path: Path, records: int) -> None:
    write_export(path, records, [HEADER], _rest)
