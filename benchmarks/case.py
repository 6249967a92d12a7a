"""A case is a folder with tables under `history/` and the ties that followed in `future.parquet`.

python benchmarks/case.py PAPERS.parquet LAST_YEAR CASE makes one from a papers table with `author_ids` and `year`.
"""

import itertools
import sys
from pathlib import Path

import pandas as pd

LARGEST_TEAM = 25
"""Larger papers of the future are not counted as new ties."""

Partners = dict[str, set[str]]


def partners(teams: list[list[str]]) -> Partners:
    found: Partners = {}
    for team in teams:
        for person in team:
            found.setdefault(person, set()).update(other for other in team if other != person)
    return found


def past(case: Path) -> Partners:
    papers, links = case / "history/papers.parquet", case / "history/links.parquet"
    teams = pd.read_parquet(papers, columns=["author_ids"]).author_ids.tolist() if papers.exists() else []
    return partners(teams + (_pairs(links) if links.exists() else []))


def future(case: Path) -> Partners:
    return partners(_pairs(case / "future.parquet"))


def _pairs(path: Path) -> list[list[str]]:
    return pd.read_parquet(path, columns=["source", "target"]).to_numpy().tolist()


def make(papers: pd.DataFrame, last_year: int, case: Path) -> None:
    (case / "history").mkdir(parents=True)
    papers[papers.year <= last_year].to_parquet(case / "history/papers.parquet", index=False)
    known = past(case)
    teams = (sorted(set(team)) for team in papers[papers.year > last_year].author_ids if len(team) <= LARGEST_TEAM)
    pairs = {pair for team in teams for pair in itertools.combinations(team, 2)}
    new = sorted((a, b) for a, b in pairs if a in known and b in known and b not in known[a])
    pd.DataFrame(new, columns=["source", "target"]).to_parquet(case / "future.parquet")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    make(pd.read_parquet(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
