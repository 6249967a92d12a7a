"""A fictional Lens export."""

import csv
from pathlib import Path

HEADER = "Title,Publication Year,Source Title,DOI,Abstract,Author/s,Date Published,Keywords,Lens ID,References"
ABSTRACT = "Cheese that ripened in low gravity kept its rind for longer. " * 15


def write(path: Path, records: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(HEADER.split(","))
        for n in range(records):
            team, year = [(n + 7 * k) % 5000 + 1 for k in range(4)], 2000 + n % 25
            about = [f"Ripening cheese in crater {n}", year, f"Lunar Dairy {n % 50}", f"10.5555/moon.{n}", ABSTRACT]
            own, *cited = (f"{10**14 + n // k:,}".replace(",", "-") for k in range(1, 12))
            names = "; ".join(f"Zoë Quill{one}" for one in team)
            rows.writerow([*about, names, f"{year}-03-15", "moon; cheese", own, "; ".join(cited)])
