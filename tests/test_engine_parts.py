"""Rules that hold for all inputs, in the parts of the engine that need no database."""

import numpy as np
import pandas as pd
import pytest
import scipy.sparse as sp
from hypothesis import given
from hypothesis import strategies as st

from tiecast.core import sparse, terms
from tiecast.engine import clock
from tiecast.engine.evidence import Evidence

SEEDS = st.integers(0, 10**6)


def random_matrix(rng, rows, columns):
    return sp.random_array((rows, columns), density=rng.random(), rng=rng, dtype=np.float32, format="csr")


@given(SEEDS, st.sampled_from([2, 96]))
def test_dots_equal_the_dense_product(seed, cells):
    rng = np.random.default_rng(seed)
    left, right = random_matrix(rng, 7, 4), random_matrix(rng, 5, 4)
    rows, others = np.sort(rng.integers(7, size=12)), rng.integers(5, size=12)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sparse, "_ROWS_AT_ONCE", cells)
        found = sparse.dots(left, rows, right, others)
    np.testing.assert_allclose(found, (left @ right.T).toarray()[rows, others], rtol=1e-5)


@given(SEEDS, st.integers(1, 9))
def test_heaviest_keeps_each_rows_largest(seed, keep):
    whole = random_matrix(np.random.default_rng(seed), 6, 8)
    kept = sparse.heaviest(whole, keep)
    assert sparse.row_sizes(kept).max() <= keep
    np.testing.assert_array_equal(np.sort(kept.toarray())[:, -keep:], np.sort(whole.toarray())[:, -keep:])
    filled = sparse.row_sizes(whole) > 0
    np.testing.assert_array_equal(sparse.best_columns(whole), np.where(filled, whole.toarray().argmax(axis=1), -1))


@given(st.lists(st.integers(2015, 2020), min_size=5, max_size=300), st.integers(2026, 9000))
def test_one_far_year_does_not_move_the_end(years, typo):
    assert clock.end_of(np.array([*years, typo], float)) == clock.end_of(np.array(years, float))


@pytest.mark.parametrize(
    ("years", "end"),
    [
        ([2019, 2020, 2022], 2022),
        ([1990, 2020], 2020),
        ([2022] * 500 + [2023], 2022),
        ([2022] * 500 + [2023] * 30, 2023),
    ],
)
def test_the_end_of_the_data(years, end):
    assert clock.end_of(np.array([*years, np.nan])) == end


def test_terms_cover_accents_phrases_and_text_without_spaces():
    texts = [
        "The Économie of speech-translation",
        "economie: speech translation",
        "基于社交网络的链接预测",
        "社交网络推荐",
        "",
    ]
    found = terms.count(pd.Series(texts))
    rows = [{found.spellings[term] for term in row.nonzero()[0]} for row in found.counts.toarray()]
    assert rows[0] == rows[1] == {"économie", "speech", "translation", "speech translation"}
    assert rows[2] & rows[3] == {"社交", "网络"}
    assert rows[4] == set()


@pytest.mark.parametrize(("term", "repeats"), [("mobile agents", True), ("agent", True), ("agenda", False)])
def test_a_term_repeats_its_plural(term, repeats):
    assert Evidence("on {terms}", terms=(term,)).repeats(Evidence("on {terms}", terms=("agents",))) == repeats
