"""A fictional Dimensions export."""

import csv
from pathlib import Path

HEADER = (
    "Title,PubYear,Source title,DOI,Abstract,Authors,Authors (Raw Affiliation),Publication date,MeSH terms,"
    "Publication ID"
)
ABSTRACT = "Cheese that ripened in low gravity kept its rind for longer. " * 15


def write(path: Path, records: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["About the data: all of it is made up."])
        rows.writerow(HEADER.split(","))
        for n in range(records):
            team, year = [(n + 7 * k) % 5000 + 1 for k in range(4)], 2000 + n % 25
            about = [f"Ripening cheese in crater {n}", year, f"Lunar Dairy {n % 50}", f"10.5555/moon.{n}", ABSTRACT]
            forms = ["Quill{}, Zoë", "Quill{}, Zoë (Rind Lab, Nowhere College, Utopia)"]
            people = ["; ".join(map(form.format, team)) for form in forms]
            rows.writerow([*about, *people, f"{year}-03-15", "Moon; Cheese", f"pub.{n}"])
