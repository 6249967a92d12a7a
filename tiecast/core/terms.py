"""Texts as counts of terms: words without case or accents, and two-word phrases."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import scipy.sparse as sp

from tiecast.core import sparse
from tiecast.core.sparse import Array, Matrix
from tiecast.core.text import fold

_HAN = r"\u3400-\u9fff\uf900-\ufaff"
_UNSPACED = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff"  # Thai, Lao, Myanmar, Khmer, kana
_RUNS = re.compile(f"([{_HAN}]+)|([{_UNSPACED}]+)|([^{_HAN}{_UNSPACED}]+)")
_MARKUP = r"</?[a-z][a-z0-9:]*(\s[^<>]*)?/?>|&(amp;)*[a-z]+;|\\[a-z]+|https?://\S+|['’]s\b"
_TEXTS_AT_ONCE = 10_000
_LONGEST = 40


@dataclass(frozen=True)
class Terms:
    counts: Matrix
    """Texts by terms. The terms are in alphabetical order: the words, then the phrases."""
    spellings: list[str]
    is_phrase: Array

    def among(self, shown: Array) -> Matrix:
        """The counts as if only these texts existed. A phrase is a term only if two of them have it."""
        counts = sparse.scale_rows(self.counts, shown)
        holders = np.bincount(counts.indices, counts.data > 0, counts.shape[1])
        counts = sparse.scale_columns(counts, (holders > 1) | ~self.is_phrase).copy()
        counts.eliminate_zeros()
        return counts


@cache
def stop_words() -> frozenset[str]:
    return frozenset(fold(files(__package__).joinpath("stop_words.txt").read_text("utf-8")).split())


def count(headings: pd.Series, bodies: pd.Series | None = None) -> Terms:
    """Phrases come only from headings, and a heading's words count double where there are bodies."""
    tokens: dict[str, int] = {}
    text, token = _tokens(headings, tokens)
    per_token = sparse.matrix(text, token, 1 if bodies is None else 2, (len(headings), len(tokens)))
    if bodies is not None:
        in_bodies = sparse.matrix(*_tokens(bodies, tokens), 1, (len(headings), len(tokens)))
        per_token.resize(in_bodies.shape)
        per_token += in_bodies

    found = pd.DataFrame(
        [(number, fold(word), word, word == one) for one, number in tokens.items() for word in _words(one)],
        columns=["token", "key", "spelling", "whole"],
    ).astype({"token": int, "whole": bool})
    found["word"], keys = pd.factorize(found.key, sort=True)
    words = per_token @ sparse.matrix(found.token, found.word, 1, (len(tokens), len(keys)))
    found["rarity"] = -sparse.column_sizes(per_token)[found.token]
    spellings = found.sort_values(["word", "rarity", "token"]).drop_duplicates("word").spelling.tolist()

    word_of = np.full(len(tokens), -1)
    word_of[found.token[found.whole]] = found.word[found.whole]
    first, second = word_of[token[:-1]], word_of[token[1:]]
    joined = (text[:-1] == text[1:]) & (first >= 0) & (second >= 0)
    phrases, phrase = np.unique(first[joined] * len(keys) + second[joined], return_inverse=True)
    in_phrases = sparse.matrix(text[1:][joined], phrase, 1, (len(headings), len(phrases)))
    repeated = np.flatnonzero(np.bincount(phrase) > 1)
    named = [f"{spellings[code // len(keys)]} {spellings[code % len(keys)]}" for code in phrases[repeated].tolist()]

    counts = sp.hstack([words, in_phrases[:, repeated]], format="csr")
    counts.sort_indices()
    return Terms(counts, spellings + named, np.arange(counts.shape[1]) >= len(keys))


def _tokens(texts: pd.Series, numbers: dict[str, int]) -> tuple[Array, Array]:
    """The text and the number of each token in turn. Punctuation is a token, so that no phrase crosses it."""
    parts = [(np.zeros(0, np.int32),) * 2]
    starts = range(0, len(texts), _TEXTS_AT_ONCE)
    with ThreadPoolExecutor(2) as pool:
        split = pool.map(_split, (texts.iloc[start : start + _TEXTS_AT_ONCE] for start in starts))
        for start, (parents, flat) in zip(starts, split, strict=True):
            number = [numbers.setdefault(token, len(numbers)) for token in flat.dictionary.to_pylist()]
            parts.append((parents + start, np.array(number, np.int32)[flat.indices]))
    text, token = zip(*parts, strict=True)
    return np.concatenate(text), np.concatenate(token)


def _split(texts: pd.Series) -> tuple[Array, pa.DictionaryArray]:
    text = pc.utf8_lower(pa.array(texts, pa.large_string()))
    text = pc.replace_substring_regex(pc.replace_substring(text, "-", " "), rf"{_MARKUP}|[^\pL\pM\pN ]+", " . ")
    lists = pc.ascii_split_whitespace(text.combine_chunks() if isinstance(text, pa.ChunkedArray) else text)
    return lists.value_parent_indices().to_numpy().astype(np.int32), lists.flatten().dictionary_encode()


def _words(token: str) -> list[str]:
    found = []
    for han, unspaced, other in [("", "", token)] if token.isascii() else _RUNS.findall(token):
        if han:
            import rjieba

            found += rjieba.cut(han)
        else:
            found += map("".join, pairwise(unspaced)) if unspaced else [other]
    return [
        word for word in found if 1 < len(word) <= _LONGEST and not word.isdigit() and fold(word) not in stop_words()
    ]
