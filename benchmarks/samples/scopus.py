"""A fictional Scopus export."""

import csv
from pathlib import Path

HEADER = (
    "Title,Year,Source title,DOI,Abstract,Authors,Author full names,Author(s) ID,Authors with affiliations,"
    "Author Keywords,EID"
)
ABSTRACT = "Cheese that ripened in low gravity kept its rind for longer. " * 15


def write(path: Path, records: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(HEADER.split(","))
        for n in range(records):
            team, year = [(n + 7 * k) % 5000 + 1 for k in range(4)], 2000 + n % 25
            about = [f"Ripening cheese in crater {n}", year, f"Lunar Dairy {n % 50}", f"10.5555/moon.{n}", ABSTRACT]
            forms = ["Quill{0} Z.", "Quill{0}, Zoë (7{0})", "7{0}", "Quill{0} Z., Rind Lab, Nowhere College, Utopia"]
            rows.writerow(
                [*about, *("; ".join(map(form.format, team)) for form in forms), "moon; cheese", f"2-s2.0-{n}"]
            )
