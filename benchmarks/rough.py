"""Writes a generated case of an awkward shape: hubs with thousands of ties, huge teams and long texts.

python benchmarks/rough.py CASE [PEOPLE]
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd


def papers(people: int) -> pd.DataFrame:
    chance, rows = np.random.default_rng(0), []
    words = np.array(["".join(chance.choice(list("bcdfglmnprstaeiou"), 8)) for _ in range(30_000)])

    def text(length: int, field: int) -> str:
        return " ".join(words[(chance.zipf(1.3, length) + field * 300) % len(words)])

    for number in range(people):
        size = 2_000 if number % 5_000 == 0 else 90 if number % 500 == 0 else chance.integers(1, 6)
        centre = chance.integers(people)
        team = (centre + chance.integers(-20 - size, 20 + size, size)) % people
        team = np.unique(np.append(team, chance.zipf(1.8) % people) if number % 4 == 0 else team)
        ids, field = [f"p{one}" for one in team], centre * 100 // people
        abstract = text(5_000 if number % 50 == 0 else 200, field)
        year = int(chance.integers(2012, 2024))
        rows.append(
            (f"w{number}", text(8, field), abstract, year, f"Venue {field}", ids, [f"Person {one}" for one in team])
        )
    return pd.DataFrame(rows, columns=["id", "title", "abstract", "year", "venue", "author_ids", "authors"])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    (folder := Path(sys.argv[1], "history")).mkdir(parents=True)
    papers(int(sys.argv[2]) if len(sys.argv) > 2 else 20_000).to_parquet(folder / "papers.parquet", index=False)
