"""Fits the weights with which identity joins namesakes, and prints how well they do on other samples.

python benchmarks/fit_identity.py WIDE.parquet COMMUNITY.parquet

Both are papers tables with `author_ids`, which serve only as labels. WIDE is a large bibliography (dblp), whose ids
may merge namesakes: its people with rare names are dealt out under common names. COMMUNITY is one whole community
with true ids (NBER's working papers).
"""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from tiecast import identity
from tiecast.core.records import Author, Paper
from tiecast.identity import forms, joining
from tiecast.identity.clusters import Clusters
from tiecast.identity.commonness import Commonness
from tiecast.identity.mentions import Mentions
from tiecast.identity.traces import Traces

START = {"always": -2.5, "namesakes": -0.8, "shared co-authors": 2.0, "words": 4.0, "field": 1.5, "venue": 2.0}


class Sample:
    """Papers without ids, and the true person of each mention that is judged."""

    def __init__(self, table: pd.DataFrame, renamed: dict[str, str]) -> None:
        self.mentions, truth = Mentions(), []
        for row in table.itertuples():
            authors = [Author(renamed.get(id, name)) for name, id in zip(row.authors, row.author_ids, strict=True)]
            year = float(str(getattr(row, "year", None) or row.date)[:4])
            keywords = [] if (listed := getattr(row, "keywords", None)) is None else list(listed)
            self.mentions.add(
                Paper(row.title, authors, time=year, venue=getattr(row, "venue", None), keywords=keywords)
            )
            truth += [id if id in renamed else None for id in row.author_ids]
        self.truth, self.traces = pd.factorize(pd.Series(truth))[0], Traces(self.mentions)

    def resolve(self, weights: dict[str, float]) -> tuple[pd.DataFrame, dict[str, float]]:
        """The pairs that were weighed, and the accuracy."""
        clusters, judged, seen = Clusters(self.mentions), np.flatnonzero(self.truth >= 0), []

        def observe(ones: list[int], others: list[int], features: dict[str, np.ndarray]) -> None:
            table = pd.DataFrame({"root": clusters.roots()[judged], "person": self.truth[judged]})
            main = table.value_counts().reset_index().drop_duplicates("root").set_index("root").person
            ours, theirs = (main.reindex(ends).to_numpy() for ends in (ones, others))
            seen.append(pd.DataFrame(features).assign(same=ours == theirs)[~np.isnan(ours + theirs)])

        joining.join_alike(clusters, self.traces, np.arange(len(self.truth)), weights, observe)
        found = pd.DataFrame({"name": self.traces.block, "person": self.truth, "root": clusters.roots()}).iloc[judged]

        def pairs(*by: str) -> pd.Series:
            sizes = found.groupby(["name", *by]).size()
            return (sizes * (sizes - 1)).groupby("name").sum()

        precision, recall = ((pairs("person", "root") / pairs(by)).fillna(1) for by in ("root", "person"))
        whole = found.groupby("person").root.nunique() == 1
        figures = {
            "precision": precision,
            "recall": recall,
            "f1": 2 * precision * recall / (precision + recall),
            "whole": whole,
        }
        return pd.concat(seen).drop_duplicates(), {name: round(float(one.mean()), 3) for name, one in figures.items()}


def dealt_out(wide: pd.DataFrame, seeds: list[int], names: int = 120) -> list[tuple[pd.DataFrame, dict[str, str]]]:
    """What searching a bibliography for some names gives: each name has as many people as its commonness suggests."""
    wrote = wide[["authors", "author_ids"]].explode(["authors", "author_ids"])
    people = wrote.groupby(["author_ids", "authors"]).size().reset_index(name="papers")
    parsed = [forms.parse(name) for name in people.authors]
    commonness = Commonness(set(parsed))
    people["namesakes"] = [commonness.namesakes(form) if form.detail[0] else np.nan for form in parsed]
    rare, common = people[people.namesakes < 0.01], people[people.namesakes > 0.03]
    samples = []
    for seed in seeds:
        rng = np.random.default_rng(seed)
        chosen = common.sample(names, weights=common.namesakes**0.3, random_state=rng, replace=True)
        chosen = chosen.drop_duplicates("authors")
        bearers = np.repeat(chosen.authors, 1 + rng.poisson(np.minimum(0.5 + 3 * chosen.namesakes**0.6, 80)))
        ids = rng.choice(rare.author_ids, len(bearers), replace=False, p=rare.papers**0.5 / (rare.papers**0.5).sum())
        renamed = dict(zip(ids, bearers, strict=True))
        samples.append((wide.loc[wrote.index[wrote.author_ids.isin(ids)].unique()], renamed))
    return samples


def one_field(wide: pd.DataFrame, papers: int = 10_000) -> pd.DataFrame:
    """The papers of the venues that share most authors with one of middling size."""
    wrote = wide[["venue", "author_ids"]].explode("author_ids").drop_duplicates()
    sizes = wide.venue.value_counts()
    seed = sizes.index[len(sizes) // 10]
    inside = wrote.author_ids.isin(wrote.author_ids[wrote.venue == seed]).groupby(wrote.venue).mean()
    nearest = sizes[inside.sort_values(ascending=False).index]
    return wide[wide.venue.isin(nearest.index[nearest.cumsum() <= papers])]


def whole_community(table: pd.DataFrame, initials: bool) -> Sample:
    names = dict(zip(table.author_ids.explode(), table.authors.explode(), strict=True))
    cut = {id: " ".join([*(part[0] for part in name.split()[:-1]), *name.split()[-1:]]) for id, name in names.items()}
    return Sample(table, cut if initials else names)


def fit(samples: list[Sample]) -> dict[str, float]:
    """Which pairs are weighed depends on the weights, so the two are settled in turns."""
    weights, examples = START, []
    for _ in range(3):
        found = [sample.resolve(weights)[0] for sample in samples]
        examples = [*examples[-len(samples) :], *(table.assign(weight=1e4 / len(table)) for table in found)]
        table = pd.concat(examples)
        features = table.drop(columns=["same", "weight"])
        importance = table.weight * np.exp(0.5 * features.smaller)
        fitted = LogisticRegression(fit_intercept=False, max_iter=2000).fit(features, table.same, importance)
        weights = dict(zip(features.columns, fitted.coef_[0].round(2).tolist(), strict=True))
    return weights


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    wide_table, community = map(pd.read_parquet, sys.argv[1:])
    first, second, held_out = dealt_out(wide_table, [0, 1, 2])
    half = community.sample(frac=0.5, random_state=0)
    # Each kind of sample comes with venues and without, so that having venues says nothing about the kind.
    searched = [Sample(*first), Sample(second[0].drop(columns="venue"), second[1])]
    weights = fit([*searched, whole_community(half, False), whole_community(one_field(wide_table), False)])
    Path(identity.__file__).with_name("weights.json").write_text(json.dumps(weights, indent=1) + "\n")
    print("searched names", Sample(*held_out).resolve(weights)[1])
    print("community", whole_community(community, False).resolve(weights)[1])
    print("community by initials", whole_community(community, True).resolve(weights)[1])
