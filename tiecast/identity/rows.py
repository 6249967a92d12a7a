"""Attaches the rows of a scholars table or a staff list to the clusters that they describe."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tiecast.identity import likeness
from tiecast.identity.clusters import Clusters
from tiecast.identity.forms import Agreement
from tiecast.identity.joining import membership
from tiecast.identity.likeness import Profiles
from tiecast.identity.traces import Traces

LISTED_ODDS = 8.0
"""That a listed person is among the authors at all."""
SURE = 0.7
_LOOSE_NAME = 0.1


@dataclass(frozen=True)
class Verdict:
    root: int | None = None
    doubts: tuple[int, ...] = ()
    """Where none is sure, the clusters that it may be, the likeliest first."""


def attach(clusters: Clusters, traces: Traces, rows: Sequence[int], among: Sequence[int]) -> dict[int, Verdict]:
    """For each mention of `rows`, which cluster of the mentions `among` it is. No cluster gets two rows."""
    forms = clusters.mentions.forms
    by_name: dict[str, list[int]] = defaultdict(list)
    for row in rows:
        for label in (*(form.block for form in (forms[row], forms[row].turned()) if form), *clusters.facts(row).orcids):
            by_name[label].append(row)
    pairs = {
        (row, clusters.root(mention))
        for mention in among
        for label in (forms[mention].block, *clusters.mentions.authors[mention].source_ids)
        for row in by_name.get(label, ())
    }
    odds = _odds(clusters, traces, sorted(pairs), among)
    of_row, of_root = defaultdict[int, float](float), defaultdict[int, float](float)
    for (row, root), value in odds.items():
        of_row[row] += value
        of_root[root] += value
    likeliest: dict[int, list[tuple[float, int]]] = defaultdict(list)
    for (row, root), value in odds.items():
        likeliest[row].append((value / (1 + of_row[row] + of_root[root] - value), root))
    verdicts = dict.fromkeys(rows, Verdict())
    for row, chances in likeliest.items():
        chances.sort(key=lambda chance: (-chance[0], chance[1]))
        verdicts[row] = (
            Verdict(chances[0][1]) if chances[0][0] >= SURE else Verdict(None, tuple(root for _, root in chances[:5]))
        )
    return verdicts


def _odds(
    clusters: Clusters, traces: Traces, pairs: list[tuple[int, int]], among: Sequence[int]
) -> dict[tuple[int, int], float]:
    if not pairs:
        return {}
    named = {end for pair in pairs for end in pair}
    mentions = {row for row, _ in pairs} | {mention for mention in among if clusters.root(mention) in named}
    roots, members = membership(clusters, np.array(sorted(mentions)))
    profiles, (ones, others) = Profiles(traces, members), np.searchsorted(roots, pairs).T
    by_affiliation = profiles.by_affiliation(ones, others, likeness.affiliation_odds(traces))
    commonness, odds = clusters.mentions.commonness, {}
    for (row, root), affiliation, size in zip(pairs, by_affiliation, profiles.size[others], strict=True):
        ours, theirs = clusters.facts(row), clusters.facts(root)
        if ours.orcids & theirs.orcids and not (ours.own and theirs.own):
            odds[row, root] = 1e12
        elif (agreed := ours.agreement(theirs)) and not ours.excludes(theirs):
            strangers = commonness.of_pair(ours.fullest, theirs.fullest) * commonness.share_of_data
            by_name = (_LOOSE_NAME if agreed == Agreement.LOOSE else 1) / np.clip(strangers, 1e-5, None)
            odds[row, root] = float(LISTED_ODDS * by_name * np.exp(affiliation) * size**0.5)
    return odds
