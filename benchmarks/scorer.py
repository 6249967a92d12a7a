"""Scores lists against a case's future. It shares no code with Tiecast.

python benchmarks/scorer.py CASE SUGGESTIONS.parquet
"""

import itertools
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


def ndcg(relevance: list[float], wanted: int) -> float:
    gains = [1 / math.log2(rank + 1) for rank in range(1, TOP + 1)]
    return sum(gain * one for gain, one in zip(gains, relevance, strict=False)) / sum(gains[:wanted])


def adamic_adar(person: str, ties: cases.Partners, wanted: set[str]) -> list[float]:
    """The chance of a hit at each rank, where equal scores come in any order."""
    scores = Counter[str]()
    for between in ties[person]:
        for other in ties[between] - ties[person] - {person}:
            scores[other] += 1 / math.log(len(ties[between]))
    chances: list[float] = []
    for _, equal in itertools.groupby(scores.most_common(), key=lambda item: round(item[1], 9)):
        hits = [other in wanted for other, _ in equal]
        chances += [statistics.fmean(hits)] * len(hits)
    return chances


def judge(case: Path, lists: Lists) -> dict[str, float]:
    """Means over the people who took a new partner; someone without a list scores 0."""
    ties, new = cases.past(case), cases.future(case)
    judged = random.Random(0).sample(sorted(new), min(SAMPLE, len(new)))
    scores = pd.DataFrame(index=judged)
    scores["ours"] = [ndcg([one in new[x] for one in lists.get(x, [])], len(new[x])) for x in judged]
    scores["baseline"] = [ndcg(adamic_adar(x, ties, new[x]), len(new[x])) for x in judged]
    ours, baseline = scores.mean()
    faults = sum(len(listed) - len(set(listed) - ties.get(one, set()) - {one}) for one, listed in lists.items())
    figures = {"ndcg": ours, "adamic_adar": baseline, "ratio": ours / baseline, "faults": faults}
    if (papers := case / "history/papers.parquet").exists():
        counts = pd.read_parquet(papers, columns=["author_ids"]).author_ids.explode().value_counts()
        groups = scores.groupby(counts.reindex(judged).eq(1).map({True: "one_paper", False: "more_papers"})).mean()
        figures |= (groups.ours / groups.baseline).add_prefix("ratio_").to_dict()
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
