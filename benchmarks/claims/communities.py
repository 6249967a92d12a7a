"""Does XSRecom beat friends-of-friends and profile similarity (Tang 6.4.3)?

Usage: python benchmarks/claims/communities.py HOME

The thesis hides random ties and reports conversion rate (the share of people with a hit), precision and recall.
Here untimed ties are hidden at random too. Dated ones are cut off at one moment, with the text that came with them.
"""

import pandas as pd
from common import loaded

from tiecast.engine import measures, splits
from tiecast.engine.rankers import ByMethod
from tiecast.engine.signals import signal_of

METHODS = ("communities", "common-neighbours", "text", "profile", "tags")
TOPS = (2, 10)
PEOPLE = 2000


def measured(split: splits.Split, method: str) -> dict[str, float]:
    ranker, people = ByMethod(split.snapshot.shared(signal_of(method)), method), split.sample(PEOPLE)
    lists, found = measures.listed(ranker, split, people, max(TOPS)), {}
    for top in TOPS:
        each = measures.by_person(lists, split, people, top)
        found |= each.assign(conversion=each.recall > 0).mean().add_suffix(f"@{top}").to_dict()
    return found | {"ndcg ±95%": 1.96 * each.ndcg.sem()}


if __name__ == "__main__":
    split = next(splits.splits(loaded(__doc__), 1))
    rows = {method: measured(split, method) for method in METHODS if signal_of(method).applies(split.snapshot)}
    print(f"{len(split.sample(PEOPLE))} people who took new partners")
    print(pd.DataFrame(rows).round(4).to_string())
