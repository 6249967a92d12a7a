"""Scores lists against a case's future. It shares no code with Tiecast.

python benchmarks/scorer.py CASE SUGGESTIONS.parquet
"""

import json
import math
import random
import statistics
import sys
from collections import Counter
from pathlib import Path

import case as cases
import pandas as pd

TOP = 10
SAMPLE = 20_000

Lists = dict[str, list[str]]


def ndcg(listed: list[str], wanted: set[str]) -> float:
    gains = [1 / math.log2(rank + 1) for rank in range(1, TOP + 1)]
    return sum(gain for gain, one in zip(gains, listed, strict=False) if one in wanted) / sum(gains[: len(wanted)])


def adamic_adar(person: str, ties: cases.Partners, lots: random.Random) -> list[str]:
    scores = Counter[str]()
    for between in ties[person]:
        for other in ties[between] - ties[person] - {person}:
            scores[other] += 1 / math.log(len(ties[between]))
    return sorted(sorted(scores), key=lambda other: (-round(scores[other], 9), lots.random()))[:TOP]


def judge(case: Path, lists: Lists) -> dict[str, float]:
    """Means over the people who took a new partner; someone without a list scores 0."""
    ties, new, lots = cases.past(case), cases.future(case), random.Random(0)
    judged = lots.sample(sorted(new), min(SAMPLE, len(new)))
    ours = statistics.fmean(ndcg(lists.get(person, []), new[person]) for person in judged)
    baseline = statistics.fmean(ndcg(adamic_adar(person, ties, lots), new[person]) for person in judged)
    faults = sum(len(listed) - len(set(listed) - ties.get(one, set()) - {one}) for one, listed in lists.items())
    figures = {"ndcg": ours, "adamic_adar": baseline, "ratio": ours / baseline, "faults": faults}
    return {name: round(value, 4) for name, value in figures.items()} | {
        "served": round(len(lists.keys() & ties.keys()) / len(ties), 4)
    }


def exported(path: Path) -> Lists:
    lists: Lists = {}
    table = pd.read_parquet(path, columns=["source_id", "target_id", "rank"]).sort_values("rank")
    for source, target in zip(table.source_id.tolist(), table.target_id.tolist(), strict=True):
        lists.setdefault(source, []).append(target)
    return lists


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    print(json.dumps(judge(Path(sys.argv[1]), exported(Path(sys.argv[2])))))
