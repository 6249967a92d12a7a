"""Times Tiecast and its peers one after the other, on a case with papers. Each has a new server that is already up.

python benchmarks/race.py CASE [--keep HOME] [--no-peers]

Tiecast first loads all but 1 % of the papers, and gets those, from the last year, before its nightly run.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
import peer_server
import peers
import scorer
from timing import serving, tiecast


def ours(case: Path, kept: Path | None) -> Iterator[tuple[str, dict[str, float]]]:
    with tempfile.TemporaryDirectory() as folder:
        papers = pd.read_parquet(case / "history/papers.parquet")
        late = papers[papers.year == papers.year.max()].sample(len(papers) // 100, random_state=0)
        late.to_parquet(more := Path(folder, "more.parquet"), index=False)
        papers.drop(late.index).to_parquet(first := Path(folder, "first.parquet"), index=False)
        with serving() as home:
            yield "first load", tiecast(home, "load", case / "history")
            yield "score --method adamic-adar", tiecast(home, "score", "--method", "adamic-adar")
        with serving(kept) as home:
            yield "first load of 99 %", tiecast(home, "load", first)
            yield "score --retrain", tiecast(home, "score", "--retrain")
            yield "load of 1 % more", tiecast(home, "load", more)
            yield "nightly score", tiecast(home, "score")
            yield "export", tiecast(home, "export", "suggestions", "-o", home / "lists.parquet")
            yield "accuracy", scorer.judge(case, scorer.exported(home / "lists.parquet"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("case", type=Path)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--no-peers", action="store_true")
    given = parser.parse_args()
    for name, figures in ours(given.case, given.keep):
        print(json.dumps({name: figures}), flush=True)
    for name, peer in () if given.no_peers else peers.PEERS.items():
        with peer_server.started() as driver:
            print(json.dumps({f"{name} peer": peer(given.case, driver)}), flush=True)
