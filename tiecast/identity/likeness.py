"""The log odds that two clusters with agreeing names are one person."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.identity.traces import Traces

AFFILIATION_STEPS = (0.1, 0.25, 0.45, 0.7)
ONE_PERSON = np.array([0.2, 0.15, 0.15, 0.15, 0.35])
"""Assumed: how often two affiliations of one person have a cosine in each of those steps."""
_CHANCE_PAIRS = 20_000


@cache
def fitted_weights() -> dict[str, float]:
    """`benchmarks/fit_identity.py` makes them."""
    return dict(json.loads(files(__package__).joinpath("weights.json").read_text("ascii")))


def affiliation_odds(traces: Traces) -> Array:
    """For each step of the cosine: its log odds for one person against two.

    Two people are measured on pairs of different names: with one family name where the data has enough of those,
    since namesakes too tend to share a country.
    """
    placed = np.flatnonzero(sparse.row_sizes(traces.affiliation))
    placed, random = placed[np.argsort(traces.family[placed], kind="stable")], np.random.default_rng(0)
    one, anyone = random.choice(placed, (2, _CHANCE_PAIRS)) if len(placed) else (placed, placed)
    first, end = (np.searchsorted(traces.family[placed], traces.family[one], side) for side in ("left", "right"))
    kin = placed[random.integers(first, end)]
    other = kin if np.count_nonzero(traces.block[one] != traces.block[kin]) > _CHANCE_PAIRS / 20 else anyone
    one, other = (end[traces.block[one] != traces.block[other]] for end in (one, other))
    cosines = sparse.row_sums(traces.affiliation[one] * traces.affiliation[other])
    seen = np.bincount(np.searchsorted(AFFILIATION_STEPS, cosines), minlength=len(ONE_PERSON)) / max(len(cosines), 1)
    trust = len(placed) / (len(placed) + 20)
    usual = np.array([0.8, 0.14, 0.04, 0.015, 0.005])
    return np.asarray(np.maximum.accumulate(np.log(ONE_PERSON / (0.8 * trust * seen + (1 - 0.8 * trust) * usual))))


class Profiles:
    """The traces of some clusters. `members` has a row for each, with its mentions."""

    def __init__(self, traces: Traces, members: Matrix) -> None:
        self._traces, self.size = traces, sparse.row_sizes(members)
        circle = members @ traces.circle
        self.circle = sparse.pattern(circle)
        self._circle = sparse.unit(sparse.refilled(circle, np.sqrt(circle.data)))
        self._circle_size = sparse.row_sums(circle[:, : traces.block.max() + 1])
        self.words, self.venue = self._mean(members @ traces.words), self._mean(members @ traces.venue)
        self.affiliation = sparse.unit(members @ traces.affiliation)
        self._members = members
        field = members @ traces.field
        self._field = field / np.linalg.norm(field, axis=1, keepdims=True).clip(1e-9)
        times, starts = traces.time[members.indices], members.indptr[:-1]
        self._first, self._last = np.fmin.reduceat(times, starts), np.fmax.reduceat(times, starts)

    def _mean(self, sums: Matrix) -> Matrix:
        return sparse.scale_rows(sums, 1 / np.maximum(np.sqrt(sparse.row_sums(sums * sums)), np.sqrt(self.size)))

    def features(self, one: Array, other: Array, namesakes: Array, rivals: Array, scatter: float) -> dict[str, Array]:
        """`one` is sorted. `namesakes` is the expected number, and `rivals` the number of clusters with that name."""

        def dots(rows: Matrix) -> Array:
            return sparse.dots(rows, one, rows, other)

        shared = sparse.dots(sparse.scale_columns(self.circle, self._traces.surprise), one, self.circle, other)
        smaller, larger = (np.log(pick(self.size[one], self.size[other])) for pick in (np.minimum, np.maximum))
        circles = np.log1p(np.minimum(self._circle_size[one], self._circle_size[other]))
        field = np.einsum("ij,ij->i", self._field[one], self._field[other])
        venues = (sparse.row_sizes(self.venue)[one] > 0) & (sparse.row_sizes(self.venue)[other] > 0)
        gap = np.fmax(self._first[one] - self._last[other], self._first[other] - self._last[one])
        common = np.log(namesakes.clip(1e-5, 100))
        return {
            "always": np.ones(len(one)),
            "namesakes": common,
            "rivals": np.log(rivals - 1),
            "rivals of a rare name": np.log(rivals - 1) * np.minimum(common + 3, 0),
            "scatter": np.full(len(one), scatter),
            "scatter and namesakes": scatter * common,
            "shared co-authors": np.log1p(shared),
            "cosine of circles": dots(self._circle),
            "circles apart": circles * (shared == 0),
            "words": np.sqrt(dots(self.words)),
            "field": field,
            "field of several papers": field * np.minimum(smaller, 2),
            "venue": np.sqrt(dots(self.venue)),
            "both have venues": venues.astype(float),
            "years apart": np.log1p(np.nan_to_num(gap).clip(0)),
            "smaller": smaller,
            "larger": larger,
        }

    def by_affiliation(self, one: Array, other: Array, steps: Array) -> Array:
        """The log odds from the best match between the smaller cluster and a mention of the larger, since people move.

        The more mentions there are to choose from, the less a middling match says.
        """
        placed = sparse.row_sizes(self.affiliation) > 0
        both = np.flatnonzero(placed[one] & placed[other])
        smaller = self.size[one[both]] <= self.size[other[both]]
        few, many = np.where(smaller, one[both], other[both]), np.where(smaller, other[both], one[both])
        order = np.argsort(few, kind="stable")
        mentions = self._members[many[order]]
        rows = few[order][sparse.row_of_entries(mentions)]
        cosines = sparse.dots(self.affiliation, rows, self._traces.affiliation, mentions.indices)
        step = np.searchsorted(AFFILIATION_STEPS, np.maximum.reduceat(cosines, mentions.indptr[:-1]))
        choice = np.log(sparse.row_sizes(mentions)) / 2 * (step < len(AFFILIATION_STEPS))
        odds = np.zeros(len(one))
        odds[both[order]] = steps[step] - choice
        return odds
