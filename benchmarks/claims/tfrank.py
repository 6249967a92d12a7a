"""Does TFRank beat source only, target only and both pooled, with 5 and 10 target queries (Tang 5.6.3)?

python benchmarks/claims/tfrank.py mq2008 FOLDER
python benchmarks/claims/tfrank.py part SOURCE_HOME PAPERS.parquet

`mq2008` gives MAP on LETOR's S1.txt.gz to S5.txt.gz: S1 and S2 are the source, the target's queries are drawn from
S3, and S4 and S5 test. As in LETOR, a test query without a relevant document scores 0.

`part` gives NDCG@10 among 300 authors of a papers table with `author_ids` and `year`: those with the most papers in
the five years before its last two. Their new ties in those two years test; the target's queries come from earlier.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from common import whole
from sklearn.datasets import load_svmlight_file

from tiecast.api import Tiecast
from tiecast.core.sparse import Array
from tiecast.engine import measures, splits
from tiecast.engine.pairs import Block
from tiecast.engine.panel import Panel, applicable
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.tfrank import lessons, source
from tiecast.engine.tfrank.features import features
from tiecast.engine.tfrank.fitting import Query, best_rho, fit
from tiecast.engine.tfrank.ranker import adapted

REPEATS = 10
PART, TEST_YEARS, TOP = 300, 2, 10


def compare(origin: list[Query], target: list[Query], measure: Callable[[Array], float], signed: bool) -> Array:
    """Prints each mean, and TFRank's lead over it with the standard error. Gives the source ranker."""
    rho = best_rho(origin, signed=signed)  # also serves the pool, of which the source is nearly all
    weights = fit(origin, rho=rho, signed=signed)
    print(f"{len(origin)} source queries (rho {rho}), {len(target)} to draw from, {REPEATS} repeats")
    for count in (5, 10):
        rows = []
        for seed in range(REPEATS):
            few = [target[place] for place in np.random.default_rng(seed).permutation(len(target))[:count]]
            rankers = {
                "TFRank": fit(few, weights, signed=signed),
                "source only": weights,
                "target only": fit(few, signed=signed),
                "pooled": fit(origin + few, rho=rho, signed=signed),
            }
            rows.append({name: measure(one) for name, one in rankers.items()})
        table = pd.DataFrame(rows)
        lead = table.rsub(table.TFRank, axis=0)
        summary = pd.DataFrame({"mean": table.mean(), "TFRank's lead": lead.mean(), "error": lead.sem()})
        print(f"{count} queries\n{summary.round(4)}", flush=True)
    return weights


def mq2008(folder: str) -> None:
    def read(*parts: int) -> list[Query]:
        files = [load_svmlight_file(str(Path(folder, f"S{part}.txt.gz")), query_id=True) for part in parts]
        return [Query(x[ids == id].toarray(), y[ids == id]) for x, y, ids in files for id in np.unique(ids)]

    origin, target = ([query for query in read(*parts) if len(query.differences)] for parts in ((1, 2), (3,)))
    test = read(4, 5)
    compare(origin, target, lambda weights: np.mean([query.average_precision(weights) for query in test]), True)


def part(source_home: str, table: str) -> None:
    papers = pd.read_parquet(table)
    cutoff = int(papers.year.max()) - TEST_YEARS
    with tempfile.TemporaryDirectory() as folder, Tiecast(folder, local=True) as home:
        try:
            home.load(_among_busiest(papers, cutoff))
            on_split(whole(Tiecast(source_home, local=True)), splits.cut(whole(home), cutoff + 0.99, TEST_YEARS))
        finally:
            home.stop_server()


def on_split(history: Snapshot, split: splits.Split) -> None:
    past, people = split.snapshot, split.people
    names = sorted({kind.name for one in (history, past) for kind in applicable(one)})
    panel = Panel(past, applicable(past))
    pairs = panel.candidates(Block(past, people), TOP)
    values = features(panel, pairs, names).reshape(len(pairs), -1)

    def ndcg(weights: Array) -> float:
        best = pairs.ranking(scores := values @ weights, TOP)
        lists = measures.tabled(pairs[best], scores[best], split)
        return measures.by_person(lists, split, people, TOP).ndcg.mean()

    print(f"{len(people)} of {past.size} people took a new partner")
    weights = compare(lessons.queries(history, names), lessons.queries(past, names), ndcg, signed=False)
    ranker = adapted(past, source.by_signal(weights, names))
    print(f"{measures.accuracy(ranker, split, TOP).ndcg.mean():.4f} by {ranker.description}")


def _among_busiest(papers: pd.DataFrame, cutoff: int) -> pd.DataFrame:
    wrote = papers.explode(["authors", "author_ids"])
    counts = wrote[wrote.year.between(cutoff - 4, cutoff)].groupby("author_ids").size()
    kept = wrote[wrote.author_ids.isin(counts.nlargest(PART).index)]
    bylines = kept.groupby(level=0)[["authors", "author_ids"]].agg(list)
    return papers.drop(columns=bylines.columns).join(bylines, how="inner")


if __name__ == "__main__":
    if (len(sys.argv), *sys.argv[1:2]) not in {(3, "mq2008"), (4, "part")}:
        sys.exit(__doc__)
    {"mq2008": mq2008, "part": part}[sys.argv[1]](*sys.argv[2:])
