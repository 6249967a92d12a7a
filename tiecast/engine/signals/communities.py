"""Topic communities, XSRecom (Tang 6.4): one factorisation of ties and terms, in which a pair scores (H Hᵀ)ᵢⱼ."""

from collections.abc import Sequence
from itertools import islice
from typing import ClassVar

import numpy as np
import scipy.sparse as sp

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.engine.evidence import Evidence
from tiecast.engine.joint_nmf import JointNMF
from tiecast.engine.pairs import Block, Pairs, missing_if_zero
from tiecast.engine.signal import Features, Signal
from tiecast.engine.signals.profile import Profile
from tiecast.engine.signals.tags import Tags
from tiecast.engine.signals.text import Text
from tiecast.engine.snapshot import Snapshot

ALPHA = 0.5
PENALTY = 0.1
ROUNDS = 15
MOST_COMMUNITIES = 64
PERSON_TERMS = 24
MOST_TERMS = 10_000
MEMBERSHIPS = 8
LEAST_SHARE = 0.05
"""Of a person's strongest membership. Every entry of H is positive, but a trace is no reason to name a community."""
NEGLIGIBLE = 1e-6
"""Of the largest entry of H."""
SEARCH_PEOPLE = 300
NOMINEES = 50
"""Of each of a person's three strongest communities, so many are tried as the ranker's candidates."""
WORDS = 8

_SOURCES = (Text, Profile, Tags)


class Communities(Signal):
    name = "communities"
    methods: ClassVar = {"communities": "how strongly two people belong to the same topic communities"}
    in_ranker, in_discovery = False, True
    candidates = 15
    about_pair = False
    proposes_exactly = False

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot)
        terms, labels = _terms(snapshot)
        people = np.flatnonzero(snapshot.present & (snapshot.ties.degree + sparse.row_sizes(terms) > 0))
        h, w = _factorise(snapshot.ties.matrix[people][:, people], terms[people])
        rows, columns = np.nonzero(h > np.maximum(LEAST_SHARE * h.max(axis=1)[:, None], NEGLIGIBLE * h.max(initial=0)))
        strong = sparse.matrix(people[rows], columns, h[rows, columns], (snapshot.size, h.shape[1]))

        self.memberships = sparse.heaviest(strong, MEMBERSHIPS)
        self.home = sparse.best_columns(self.memberships)
        """Each person's community, or -1."""
        self.words = [_top_words(column, labels) for column in w.T]
        self._unit = sparse.unit(self.memberships)
        members = self.memberships.T.tocsr()
        self._champions = sparse.heaviest(snapshot.toward_eligible(members), SEARCH_PEOPLE)
        self._strongest, self._foremost = sparse.heaviest(strong, 3), sparse.heaviest(self._champions, NOMINEES)
        self._leaders = sparse.best_columns(members)

    @staticmethod
    def applies(snapshot: Snapshot) -> bool:
        return len(snapshot.ties) > 0 or any(kind.applies(snapshot) for kind in _SOURCES)

    def _nearest(self, block: Block) -> Matrix:
        return sparse.product(self.memberships[block.people], self._champions, 2 * SEARCH_PEOPLE)

    def propose(self, block: Block, count: int, method: str) -> Pairs:
        return block.best(block.shared(self._nearest), count)

    def nominate(self, block: Block, count: int) -> Pairs:
        return block.best(sparse.product(self._strongest[block.people], self._foremost, 2 * count), count)

    def score(self, pairs: Pairs, method: str) -> Array:
        return missing_if_zero(pairs.dots(self.memberships, self.memberships))

    def quick_features(self, pairs: Pairs) -> Features:
        return {"communities": self.score(pairs, "communities")}

    def features(self, pairs: Pairs) -> Features:
        return {"communities-cosine": missing_if_zero(pairs.dots(self._unit, self._unit))}

    def evidence(self, pairs: Pairs, method: str) -> Sequence[Evidence | None]:
        """The community that adds most to the score."""
        shared = sparse.best_columns(self.memberships[pairs.source] * self.memberships[pairs.target])
        rows = zip(shared.tolist(), pairs.source.tolist(), pairs.target.tolist(), strict=True)
        return [self._named(community, ends) if community >= 0 else None for community, *ends in rows]

    def _named(self, community: int, ends: list[int]) -> Evidence:
        if words := self.words[community]:
            return Evidence("both are close to the community on {terms}", terms=tuple(words[:2]))
        if (leader := int(self._leaders[community])) in ends:
            return Evidence("{0} is close to the community around {1}", (sum(ends) - leader, leader))
        return Evidence(
            "both are close to the community around {0}", (leader,), nameless="both are close to one community"
        )


def _terms(snapshot: Snapshot) -> tuple[Matrix, list[str]]:
    """People by the terms that most people share, from the first kind of text that has any."""
    for source in (snapshot.shared(kind) for kind in _SOURCES if kind.applies(snapshot)):
        rows = sparse.heaviest(sparse.scale_columns(source.vectors.rows, _common(source.vectors.rows)), PERSON_TERMS)
        if len(used := np.flatnonzero(np.bincount(rows.indices))):
            return sparse.unit(rows[:, used]), [source.labels[column] for column in used.tolist()]
    return sparse.matrix([], [], [], (snapshot.size, 0)), []


def _common(rows: Matrix) -> Array:
    holders = sparse.column_sizes(rows)
    common = np.zeros(len(holders), bool)
    common[np.argsort(-holders, kind="stable")[:MOST_TERMS]] = True
    return np.asarray(common & (holders > 1))


def _factorise(ties: Matrix, terms: Matrix) -> tuple[Array, Array]:
    """H and W. Y is scaled to the norm of X, so that α means the same in every network."""
    size = ties.shape[0]
    if not size:
        return np.zeros((0, 1), np.float32), np.zeros((0, 1), np.float32)
    if ties.nnz and terms.nnz:
        terms = sparse.refilled(terms, terms.data * np.sqrt(ties.nnz / np.sum(terms.data**2)))
    rank = int(np.clip(np.sqrt(size) * 0.75, 1, MOST_COMMUNITIES))
    rounds = JointNMF(ties, terms, ALPHA, PENALTY).rounds(_first_guess(ties, terms, rank))
    factors = next(islice(rounds, ROUNDS - 1, None))
    return factors.h, factors.w


def _first_guess(ties: Matrix, terms: Matrix, rank: int) -> Array:
    """Random groups, redrawn a few times around their ties and terms. From plain noise the updates start slowly."""
    size = ties.shape[0]
    traits = sp.hstack([ties + sp.eye_array(size, dtype=np.float32), terms], format="csr")
    group = np.random.default_rng(0).permutation(size) % rank
    for _ in range(4):
        centres = sparse.unit(sparse.matrix(group, np.arange(size), 1, (rank, size)) @ traits)
        group = (traits @ centres.T.toarray(order="C")).argmax(axis=1)
    guess = np.full((size, rank), 0.2 / rank, np.float32)
    guess[np.arange(size), group] = 0.2
    return guess


def _top_words(weights: Array, labels: list[str]) -> list[str]:
    """The heaviest terms that repeat no word."""
    found: list[str] = []
    for term in np.argsort(-weights, kind="stable")[: 4 * WORDS].tolist():
        strong = weights[term] > max(LEAST_SHARE * weights.max(), NEGLIGIBLE)
        if strong and set(" ".join(found).split()).isdisjoint(labels[term].split()):
            found.append(labels[term])
    return found[:WORDS]
