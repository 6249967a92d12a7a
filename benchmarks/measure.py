"""Times Tiecast's commands on a case, in a new home with the server already up, and scores the lists.

python benchmarks/measure.py CASE [--keep HOME] [--run] [OPTIONS FOR score]

With --run, one `run` takes the place of `load` and `score`.
"""

import argparse
import json
from pathlib import Path

import scorer
from timing import serving, tiecast

if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("case", type=Path)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--run", action="store_true")
    given, options = parser.parse_known_args()
    with serving(given.keep) as home:
        history = given.case / "history"
        steps = [("run", history, *options)] if given.run else [("load", history), ("score", *options)]
        for words in (*steps, ("export", "suggestions", "-o", home / "lists.parquet")):
            print(json.dumps({words[0]: tiecast(home, *words)}), flush=True)
        if (given.case / "future.parquet").exists():
            print(json.dumps({"accuracy": scorer.judge(given.case, scorer.exported(home / "lists.parquet"))}))
