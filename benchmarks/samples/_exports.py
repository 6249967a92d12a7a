"""What the samples of the services' CSV exports share."""

import csv
from collections.abc import Callable
from pathlib import Path

_ABSTRACT = "Cheese that ripened in low gravity kept its rind for longer. " * 15


def write_export(path: Path, records: int, top: list[str], rest: Callable[[int, list[int], int], list[str]]) -> None:
    """Under the lines `top`, each row has a title, year, venue, DOI and abstract, then `rest(number, team, year)`."""
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(f"{line}\r\n" for line in top)
        rows = csv.writer(file)
        for n in range(records):
            team, year = [(n + 7 * k) % 5000 + 1 for k in range(4)], 2000 + n % 25
            about = [f"Ripening cheese in crater {n}", year, f"Lunar Dairy {n % 50}", f"10.5555/moon.{n}", _ABSTRACT]
            rows.writerow([*about, *rest(n, team, year)])
