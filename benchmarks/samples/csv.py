"""The papers table as CSV."""

import csv
from pathlib import Path

from ._papers import COLUMNS, rows


def write(path: Path, records: int) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        writer.writerows(rows(records))
