"""What each mention leaves behind, as sparse rows: co-authors, words, venue and affiliation."""

import zlib
from collections.abc import Sequence

import numpy as np
import pandas as pd

from tiecast.core import sparse, terms
from tiecast.core.sparse import Array, Matrix
from tiecast.core.text import fold, key
from tiecast.identity.commonness import WORLD
from tiecast.identity.mentions import Mentions

CIRCLE = 24
"""The most co-authors that a paper gives a mention. Papers of one large team give the same ones."""
FIELDS = 32
_PAPERS_A_FIELD = 25
_PLAIN_WORDS = (
    "univ university universitat universite universidad dept department inst institute school faculty college"
)


class Traces:
    def __init__(self, mentions: Mentions) -> None:
        papers = mentions.papers
        self.time = np.array([paper.time for paper in papers], float)[mentions.paper]
        self.block, _ = _codes([form.block for form in mentions.forms])
        self.family, _ = _codes([form.last for form in mentions.forms])
        self.name, _ = _codes([f"{form.last} {form.given[:1]}" for form in mentions.forms])
        self.circle, self.surprise = _circles(mentions, self.block)
        texts = terms.count(_series([" . ".join([paper.title, *paper.keywords]) for paper in papers]))
        words = _weighted(_by_stems(texts, 6, np.ones(len(texts.spellings))))
        venue, venues = _codes([key(paper.venue) if paper.venue else None for paper in papers])
        known = np.flatnonzero(venue >= 0)
        places = _weighted(sparse.matrix(known, venue[known], 1, (len(papers), len(venues))))
        self.words, self.venue = words[mentions.paper], places[mentions.paper]
        self.field = _fields(words, places)[mentions.paper]
        self.affiliation = _affiliations([author.affiliation or "" for author in mentions.authors], self.block)


def _series(texts: Sequence[str]) -> pd.Series:
    return pd.Series(texts, dtype="string")


def _codes(labels: Sequence[str | None]) -> tuple[Array, Sequence[str]]:
    return pd.factorize(pd.Series(labels, dtype=object), sort=True)  # type: ignore[no-any-return]


def _by_stems(found: terms.Terms, letters: int, used: Array) -> Matrix:
    """Words that start alike count as one, which also joins abbreviations to their words."""
    spelled = zip(found.spellings, found.is_phrase, strict=True)
    stem, stems = _codes([fold(term if is_phrase else term[:letters]) for term, is_phrase in spelled])
    return found.counts @ sparse.matrix(np.arange(len(stem)), stem, used, (len(stem), len(stems)))


def _weighted(counts: Matrix) -> Matrix:
    """By rarity. A row of nothing but what all rows hold stays short, so that sharing it says little."""
    holders = sparse.column_sizes(counts)
    weights = sparse.scale_columns(sparse.pattern(counts), np.log((counts.shape[0] + 1) / np.maximum(holders, 1)))
    return sparse.scale_rows(weights, 1 / np.sqrt(sparse.row_sums(weights * weights) + 4))


def _circles(mentions: Mentions, block: Array) -> tuple[Matrix, Array]:
    """Mentions by co-authors' names, short and full, and how surprising it is to share each by chance."""
    forms, size = mentions.forms, len(mentions)
    full, names = _codes([f"{form.last} {form.given[0]}" if form.detail[0] else None for form in forms])
    lots = np.array([zlib.crc32(form.block.encode()) for form in forms], int)
    order = np.lexsort((lots, mentions.paper))
    shown = order[np.arange(size) - np.searchsorted(mentions.paper, mentions.paper) < CIRCLE]
    others = sparse.matrix(mentions.paper[shown], shown, 1, (len(mentions.papers), size))[mentions.paper]
    mention, other = sparse.row_of_entries(others), others.indices
    mention, other = (column[block[mention] != block[other]] for column in (mention, other))

    blocks, named = block.max(initial=-1) + 1, full[other] >= 0
    rows, columns = (
        np.concatenate([mention, mention[named]]),
        np.concatenate([block[other], blocks + full[other][named]]),
    )
    circle = sparse.pattern(sparse.matrix(rows, columns, 1, (size, blocks + len(names))))
    holders = np.bincount(
        sparse.matrix(block[rows], columns, 1, (blocks, circle.shape[1])).indices, minlength=circle.shape[1]
    )
    bearers = np.zeros(circle.shape[1])
    for column, place in zip(*np.unique(block, return_index=True), strict=True):
        form = forms[place]
        bearers[column] = mentions.commonness.namesakes(form._replace(given=tuple(part[0] for part in form.given[:1])))
    return circle, -np.log((holders + 1 + 10 * bearers) / (blocks + WORLD)).clip(max=0)


def _fields(words: Matrix, venues: Matrix) -> Array:
    """A few dense dimensions in which papers on one subject lie together, though they share no word."""
    import scipy.sparse as sp
    from sklearn.utils.extmath import randomized_svd

    papers = sp.hstack([words, venues], format="csr")
    papers = papers[:, sparse.column_sizes(papers) > 1]
    if min(papers.shape) < FIELDS * _PAPERS_A_FIELD:
        return np.zeros((papers.shape[0], 0), np.float32)
    places = papers @ randomized_svd(papers, FIELDS + 1, n_iter=4, random_state=0)[2][1:].T
    places -= places.mean(axis=0)
    return np.asarray(places / np.linalg.norm(places, axis=1, keepdims=True).clip(1e-9), np.float32)


def _affiliations(texts: Sequence[str], block: Array) -> Matrix:
    """A word weighs less the more different names have it."""
    code, distinct = _codes(texts)
    found = terms.count(_series(distinct))
    plain = np.isin(found.spellings, _PLAIN_WORDS.split())
    rows = sparse.pattern(_by_stems(found, 5, ~(plain | found.is_phrase)))[code]
    by_block = sparse.matrix(block, np.arange(len(block)), 1, (block.max(initial=-1) + 1, len(block))) @ rows
    holders = np.bincount(by_block.indices, minlength=rows.shape[1])
    return sparse.unit(
        sparse.scale_columns(rows, np.log((np.count_nonzero(sparse.row_sizes(by_block)) + 5) / (holders + 0.5)))
    )
