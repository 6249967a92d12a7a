"""Row-wise work on sparse matrices. A row's result never depends on the other rows."""

from typing import Any, TypeAlias

import numpy as np
import scipy.sparse as sp
from numpy.typing import NDArray
from sparse_dot_topn import sp_matmul_topn

Array: TypeAlias = NDArray[Any]
Matrix: TypeAlias = Any
"""A `scipy.sparse.csr_array` of float32."""

_ROWS_AT_ONCE = 96


def matrix(rows: Any, columns: Any, values: Any, shape: tuple[int, int]) -> Matrix:
    """Values at one place add up, and zeros are left out."""
    places = (np.asarray(rows, np.int32), np.asarray(columns, np.int32))
    made = sp.csr_array((np.broadcast_to(np.asarray(values, np.float32), len(rows)), places), shape=shape)
    made.eliminate_zeros()
    return made


def refilled(of: Matrix, values: Array) -> Matrix:
    """The same places with other values."""
    return sp.csr_array((values.astype(np.float32, copy=False), of.indices, of.indptr), shape=of.shape)


def pattern(of: Matrix) -> Matrix:
    return refilled(of, np.ones(of.nnz, np.float32))


def row_sizes(of: Matrix) -> Array:
    return np.asarray(np.diff(of.indptr))


def column_sizes(of: Matrix) -> Array:
    return np.bincount(of.indices, minlength=of.shape[1])


def columns_of(of: Matrix, row: int) -> Array:
    return np.asarray(of.indices[of.indptr[row] : of.indptr[row + 1]])


def row_of_entries(of: Matrix) -> Array:
    return np.repeat(np.arange(of.shape[0]), row_sizes(of))


def spans(starts: Array, sizes: Array) -> tuple[Array, Array]:
    """For runs of consecutive numbers, laid end to end: which run each is in, and the number."""
    run = np.repeat(np.arange(len(sizes)), sizes)
    return run, np.arange(len(run)) + (starts - np.cumsum(sizes) + sizes)[run]


def row_sums(of: Matrix) -> Array:
    return np.asarray(of @ np.ones(of.shape[1], np.float32))


def ratio(above: Any, below: Any, otherwise: float = np.nan) -> Array:
    result = np.full(np.broadcast(above, below).shape, otherwise, np.float32)
    return np.asarray(np.divide(above, below, out=result, where=below > 0, casting="unsafe"))


def scale_rows(of: Matrix, factors: Array) -> Matrix:
    return refilled(of, of.data * np.repeat(factors, row_sizes(of)))


def scale_columns(of: Matrix, factors: Array) -> Matrix:
    return refilled(of, of.data * factors[of.indices])


def shares(of: Matrix) -> Matrix:
    """Each row sums to 1."""
    return scale_rows(of, ratio(1, row_sums(of), 0))


def lengths(of: Matrix) -> Array:
    return np.asarray(np.sqrt(row_sums(refilled(of, of.data**2))))


def unit(of: Matrix) -> Matrix:
    """Each row has length 1."""
    return scale_rows(of, ratio(1, lengths(of), 0))


def product(left: Matrix, right: Matrix, keep: int) -> Matrix:
    """The `keep` largest positive entries of each row of `left @ right`, in the order of their columns."""
    if not (left.nnz and right.nnz):
        return matrix([], [], [], (left.shape[0], right.shape[1]))
    found = sp.csr_array(sp_matmul_topn(sp.csr_matrix(left), sp.csr_matrix(right), top_n=keep, threshold=0.0))
    found.sort_indices()
    return found


def heaviest(of: Matrix, keep: int) -> Matrix:
    """The `keep` largest positive entries of each row."""
    return product(of, sp.eye_array(of.shape[1], dtype=np.float32, format="csr"), keep)


def at(of: Matrix, rows: Array, columns: Array) -> Array:
    return np.asarray(of[rows, columns]) if len(rows) else np.zeros(0, np.float32)


def dots(left: Matrix, rows: Array, right: Matrix, others: Array) -> Array:
    """`left[rows[i]] · right[others[i]]` for each i, where `rows` is sorted.

    A few left rows at a time lie side by side in one dense vector, over just the columns that they use, so that a
    pair costs only its right row's entries.
    """
    result, slots = np.zeros(len(rows), np.float32), np.zeros(left.shape[1], np.int32)
    bounds = np.searchsorted(rows, np.arange(0, left.shape[0] + _ROWS_AT_ONCE, _ROWS_AT_ONCE))
    for step in np.flatnonzero(np.diff(bounds)):
        first, part = step * _ROWS_AT_ONCE, slice(bounds[step], bounds[step + 1])
        ends = left.indptr[first : first + _ROWS_AT_ONCE + 1]
        columns, width = left.indices[ends[0] : ends[-1]], ends[-1] - ends[0] + 1
        slots[columns] = np.arange(1, width)
        dense = np.zeros(_ROWS_AT_ONCE * width, np.float32)
        dense[np.repeat(np.arange(len(ends) - 1) * width, np.diff(ends)) + slots[columns]] = left.data[
            ends[0] : ends[-1]
        ]
        picked = right[others[part]]
        places = slots.take(picked.indices) + np.repeat(
            ((rows[part] - first) * width).astype(np.int32), row_sizes(picked)
        )
        result[part] = sp.csr_array((picked.data, places, picked.indptr), shape=(picked.shape[0], len(dense))) @ dense
        slots[columns] = 0
    return result


def largest(of: Matrix) -> tuple[Array, Array]:
    """The place in `of.data` of each row's first largest entry, and which rows have one."""
    filled = row_sizes(of) > 0
    if not of.nnz:
        return np.zeros(0, int), filled
    most = np.repeat(np.maximum.reduceat(of.data, of.indptr[:-1][filled]), row_sizes(of)[filled])
    places = np.flatnonzero(of.data == most)
    return places[np.searchsorted(places, of.indptr[:-1][filled])], filled


def best_columns(of: Matrix) -> Array:
    """The column of each row's first largest entry, and -1 for an empty row."""
    of.sort_indices()
    places, filled = largest(of)
    columns = np.full(of.shape[0], -1)
    columns[filled] = of.indices[places]
    return columns
