"""Is UITGCF's recall 6 to 8 % above diffusion's (Tang 4.4.4)? Usage: python benchmarks/claims/uitgcf.py HOME

The thesis recommends people (4.3.3) but defines recall over items (4.4.2), so both are measured. Recall is pooled over
a sample of people (equation 4.12). An item scores the summed similarity of everyone who has it.
"""

from dataclasses import replace

import numpy as np
import pandas as pd
from common import loaded

from tiecast.core import sparse
from tiecast.core.sparse import Array
from tiecast.engine import measures, tag_topics, vectors
from tiecast.engine.pairs import Pairs
from tiecast.engine.rankers import ByMethod
from tiecast.engine.signal import Signal
from tiecast.engine.signals.diffusion import Diffusion
from tiecast.engine.signals.topics import Topics
from tiecast.engine.snapshot import Snapshot
from tiecast.engine.splits import splits
from tiecast.engine.tagging import Tagging

PEOPLE = 600
TOPS = (50, 100)
HIDDEN_ITEMS = 0.2
METHODS: dict[str, type[Signal]] = {"tag-diffusion": Diffusion, "uitgcf": Topics}

Found = tuple[dict[str, Array], Array]
"""For each method, people by ranks, with 1 for a hit; and how many there were to find for each person."""


def people_found(whole: Snapshot) -> Found:
    split = next(splits(whole, 1))
    people, hits = split.sample(PEOPLE), {}
    for method, kind in METHODS.items():
        lists = measures.listed(ByMethod(split.snapshot.shared(kind), method), split, people, max(TOPS))
        hits[method] = np.zeros((len(people), max(TOPS)))
        hits[method][np.searchsorted(people, lists.source), lists["rank"] - 1] = lists.hit
    return hits, sparse.row_sizes(split.new)[people]


def items_found(whole: Snapshot) -> Found:
    """Hides some of each person's items, with their tags on them."""
    network, random = whole.network, np.random.default_rng(0)
    acts = pd.concat([table[["source", "item"]] for table in (network.tags, network.interactions)])
    item, _ = vectors.coded(acts["item"], str)
    choice = acts.groupby(["source", "item"]).ngroup().to_numpy()
    hidden = (random.random(choice.max() + 1) < HIDDEN_ITEMS)[choice]
    kept, wanted = (sparse.pattern(vectors.uses(acts.source, item, one, whole.size)) for one in (~hidden, hidden))
    tags, others = np.split(~hidden, [len(network.tags)])
    shot = Snapshot(replace(network, tags=network.tags[tags], interactions=network.interactions[others]))

    people, hits = np.sort(random.permutation(np.flatnonzero(sparse.row_sizes(wanted)))[:PEOPLE]), {}
    pairs = Pairs.between(shot, np.repeat(people, shot.size), np.tile(np.arange(shot.size), len(people)))
    for method, kind in METHODS.items():
        scores = np.nan_to_num(shot.shared(kind).score(pairs, method)).reshape(len(people), -1) @ kept
        scores[kept[people].nonzero()] = -1
        best = np.argsort(-scores, kind="stable")[:, : max(TOPS)]
        hits[method] = np.take_along_axis(wanted[people].toarray(), best, axis=1)
    return hits, sparse.row_sizes(wanted)[people]


def main() -> None:
    whole = loaded(__doc__)
    print("| Suggesting | Top | Diffusion | UITGCF | Gain | 95 % interval |\n|---|---|---|---|---|---|")
    for what, (hits, wanted) in {"people": people_found(whole), "items": items_found(whole)}.items():
        draws = np.random.default_rng(0).integers(len(wanted), size=(1000, len(wanted)))
        for top in TOPS:
            alone, blended = (hits[method][:, :top].sum(axis=1) for method in METHODS)
            low, high = np.percentile(blended[draws].sum(axis=1) / alone[draws].sum(axis=1) - 1, [2.5, 97.5])
            print(
                f"| {what} | {top} | {alone.sum() / wanted.sum():.4f} | {blended.sum() / wanted.sum():.4f} "
                f"| {blended.sum() / alone.sum() - 1:+.1%} | {low:+.1%} to {high:+.1%} |"
            )
    tagging = whole.shared(Tagging)
    taggers = np.flatnonzero(sparse.row_sizes(tagging.counts))
    topics = tag_topics.topics(tagging, taggers)
    sizes = np.bincount(topics.data.astype(int))[1:]
    for label, counted in {"all topics": sizes, "topics of two tags or more": sizes[sizes > 1]}.items():
        print(f"{label}: {len(counted) / len(taggers):.2f} a person, with {counted.mean():.2f} tags each")


if __name__ == "__main__":
    main()
