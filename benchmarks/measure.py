"""Times Tiecast's commands on a case, in a new home with the server already up, and scores the lists.

python benchmarks/measure.py CASE [--keep HOME] [OPTIONS FOR score]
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
    given, options = parser.parse_known_args()
    with serving(given.keep) as home:
        steps = [
            ("load", given.case / "history"),
            ("score", *options),
            ("export", "suggestions", "-o", home / "lists.parquet"),
        ]
        for words in steps:
            print(json.dumps({words[0]: tiecast(home, *words)}), flush=True)
        if (given.case / "future.parquet").exists():
            print(json.dumps({"accuracy": scorer.judge(given.case, scorer.exported(home / "lists.parquet"))}))
