"""Joins clusters on evidence, the surest first, so that each round sees fuller profiles than the last.

It extends XPSearch (Tang 6.3), which joins on rare co-authors alone.
"""

from collections import Counter
from collections.abc import Callable, Mapping

import numpy as np
import pandas as pd
import scipy.sparse as sp

from tiecast.core import sparse
from tiecast.core.records import MOST_TIED_AUTHORS
from tiecast.core.sparse import Array, Matrix
from tiecast.identity import likeness
from tiecast.identity.clusters import Clusters, Facts
from tiecast.identity.forms import Agreement
from tiecast.identity.likeness import Profiles
from tiecast.identity.traces import Traces

BARS = (5.0, 4.0, 3.0, 2.5, 2.0, 1.5, 1.0, *[0.7] * 12)
"""The log odds that a join needs in each round."""
LOOSE_NAME = -1.5
OTHER_ID = -3.0
"""For two clusters that one service holds to be two people."""
NEAREST = 8
_FREQUENT, _TRIAL_MENTIONS, _USUAL_SCATTER = 10, 15_000, 0.15
_MENTIONS_AT_ONCE = 100_000

Observer = Callable[[list[int], list[int], dict[str, Array]], None]


def join_alike(
    clusters: Clusters,
    traces: Traces,
    among: Array,
    weights: Mapping[str, float] | None = None,
    observe: Observer | None = None,
) -> None:
    """`among` are the mentions that take part. `weights` and `observe` are for fitting."""
    weights = weights or likeness.fitted_weights()
    _rounds(clusters, traces, among, weights, _scatter(clusters, traces, among, weights), observe)


def _scatter(clusters: Clusters, traces: Traces, among: Array, weights: Mapping[str, float]) -> float:
    """After a trial on some frequent names, the share of their mentions that lie outside their name's largest cluster.

    It tells one community, where it is near 0, from the results of searching the world for some names.
    """
    papers = clusters.mentions.paper
    among = among[np.bincount(papers)[papers[among]] <= MOST_TIED_AUTHORS]  # a crowd has namesakes in any community
    sizes = np.bincount(traces.name[among])
    frequent = np.random.default_rng(0).permutation(np.flatnonzero(sizes >= _FREQUENT))
    tried = among[np.isin(traces.name[among], frequent[np.cumsum(sizes[frequent]) <= _TRIAL_MENTIONS])]
    _rounds(trial := clusters.copy(), traces, tried, weights, _USUAL_SCATTER, None)
    largest = (
        pd.DataFrame({"name": traces.name[tried], "root": trial.roots()[tried]}).value_counts().groupby("name").max()
    )
    return float((len(tried) - largest.sum() + 200 * _USUAL_SCATTER) / (len(tried) + 200))


def _rounds(
    clusters: Clusters,
    traces: Traces,
    among: Array,
    weights: Mapping[str, float],
    scatter: float,
    observe: Observer | None,
) -> None:
    steps = likeness.affiliation_odds(traces)
    for part in _parts(clusters, traces, among):
        for round, bar in enumerate(BARS):
            roots, members = membership(clusters, part)
            facts, profiles = [clusters.facts(root) for root in roots], Profiles(traces, members)
            one, other, namesakes, rivals, prior = _by_name(clusters, facts, *_nearest(facts, profiles))
            features = profiles.features(one, other, namesakes, rivals, scatter)
            odds = prior + profiles.by_affiliation(one, other, steps)
            odds += sum(weight * features[name] for name, weight in weights.items())
            pairs = [roots[end] for end in one], [roots[end] for end in other]
            if observe:
                observe(*pairs, features)
            _join(clusters, *pairs, odds, bar, chains=round == 0)
            promising = odds >= BARS[-1]
            open_names = {form.last for end in (*one[promising], *other[promising]) for form in facts[end].forms}
            still = [place for place, known in enumerate(facts) if any(form.last in open_names for form in known.forms)]
            if not still:
                break
            part = np.sort(members[still].indices)


def membership(clusters: Clusters, mentions: Array) -> tuple[list[int], Matrix]:
    """The roots of these mentions, and a row of mentions for each."""
    roots, place = np.unique([clusters.root(mention) for mention in mentions.tolist()], return_inverse=True)
    return roots.tolist(), sparse.matrix(place, mentions, 1, (len(roots), len(clusters.mentions)))


def _parts(clusters: Clusters, traces: Traces, among: Array) -> list[Array]:
    """Lots of mentions that can be settled apart, without the names that have nothing to settle."""
    forms, size = clusters.mentions.forms, traces.block.max(initial=-1) + 1
    number = dict(zip((form.block for form in forms), traces.block.tolist(), strict=True))
    turned = [(number[form.block], number.get(other.block)) for form in set(forms) if (other := form.turned())]
    roots = clusters.roots()
    links = np.array([*(pair for pair in turned if pair[1] is not None), (0, 0)]).T
    links = np.hstack([links, [traces.block, traces.block[roots]]])
    _, group = sp.csgraph.connected_components(
        sparse.matrix(links[0], links[1], 1, (size + 1, size + 1)), directed=False
    )
    group = group[traces.block]
    distinct = np.unique(roots[among])
    unidentified = [root for root in distinct.tolist() if not clusters.facts(root).own]
    unsettled = (np.bincount(group[distinct], minlength=size + 1) > 1) & np.isin(
        np.arange(size + 1), group[unidentified]
    )
    among = among[unsettled[group[among]]]
    lot = (np.cumsum(np.bincount(group[among])) // _MENTIONS_AT_ONCE)[group[among]]
    return [among[lot == number] for number in np.unique(lot)]


def _nearest(facts: list[Facts], profiles: Profiles) -> tuple[Array, Array]:
    """For each cluster, the few under its name that share most with it. Columns are per name, so nothing is n × n."""
    readings = [
        (place, reading.block, reading.given[0] if reading.given else "")
        for place, known in enumerate(facts)
        for form in known.forms
        for reading in filter(None, (form, form.turned()))
    ]
    rows = pd.DataFrame(sorted(set(readings)), columns=["cluster", "block", "first"])
    rows = rows[rows.block.duplicated(keep=False)]
    cluster, block, first = rows.cluster.to_numpy(), pd.factorize(rows.block)[0], pd.factorize(rows["first"])[0]
    if not len(rows):
        return cluster, cluster
    bulk = np.log1p(profiles.size[cluster])
    same_first = sparse.matrix(np.arange(len(rows)), first, 1, (len(rows), first.max() + 1))
    parts = [sparse.unit(profiles.circle) * 2, profiles.words, profiles.venue * 0.5, profiles.affiliation]
    shared = sp.hstack(
        [*(part[cluster] for part in parts), same_first, sp.csr_array(0.1 * bulk[:, None])], format="csr"
    )
    shared = sparse.heaviest(shared.astype(np.float32), 200)
    codes, column = np.unique(
        block[sparse.row_of_entries(shared)] * shared.shape[1] + shared.indices, return_inverse=True
    )
    scoped = sparse.matrix(sparse.row_of_entries(shared), column, shared.data, (len(rows), len(codes)))
    found = sparse.product(scoped, sparse.heaviest(scoped.T.tocsr(), 50), NEAREST + 1)
    ends = np.sort([cluster[sparse.row_of_entries(found)], cluster[found.indices]], axis=0)
    return np.divmod(np.unique((ends[0] * len(facts) + ends[1])[ends[0] != ends[1]]), len(facts))


def _by_name(clusters: Clusters, facts: list[Facts], one: Array, other: Array) -> tuple[Array, ...]:
    """The pairs that may be joined, each with its namesakes, its rivals, and the log odds from names and ids."""
    fullest = [known.fullest for known in facts]
    keys = [(form.last, form.given[0]) if form.detail[0] else form.block for form in fullest]
    rivals = Counter(keys) | Counter(form.block for form in fullest)
    commonness, by_forms, rows = clusters.mentions.commonness, {}, []
    for a, b in zip(one.tolist(), other.tolist(), strict=True):
        ours, theirs = facts[a], facts[b]
        if (names := (ours.forms, theirs.forms)) not in by_forms:
            by_forms[names] = ours.agreement(theirs), commonness.of_pair(fullest[a], fullest[b])
        agreed, namesakes = by_forms[names]
        if agreed and not ours.excludes(theirs):
            prior = LOOSE_NAME * (agreed == Agreement.LOOSE) + OTHER_ID * _held_apart(ours, theirs)
            rows.append((a, b, namesakes, max(rivals[keys[a]], rivals[keys[b]], 2), prior))
    table = np.array(rows, float).reshape(-1, 5).T
    return *table[:2].astype(int), *table[2:]


def _held_apart(one: Facts, other: Facts) -> bool:
    if not (one.ids and other.ids):
        return False
    return not {id.partition(":")[0] for id in one.ids}.isdisjoint(id.partition(":")[0] for id in other.ids)


def _join(clusters: Clusters, ones: list[int], others: list[int], odds: Array, bar: float, chains: bool) -> None:
    """Without `chains`, a pair waits for the next round's score once both its ends have changed."""
    changed: set[int] = set()
    for place in np.argsort(-odds, kind="stable")[: np.count_nonzero(odds >= bar)].tolist():
        ends = ones[place], others[place]
        one, other = map(clusters.root, ends)
        if one != other and (chains or not changed.issuperset(ends)):
            ours, theirs = clusters.facts(one), clusters.facts(other)
            if ours.agreement(theirs) and not ours.excludes(theirs):
                clusters.join(one, other)
                changed.update(ends)
