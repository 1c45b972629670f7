"""Array operations that the browser runs in WebAssembly SIMD for float32, and that are plain NumPy everywhere else.

The site's build writes the extension module. See docs/kernels.md.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np

from gatelab.cells import Array, Cell

native: Any = find_spec("_gatelab_kernels") and import_module("_gatelab_kernels")
FLOAT32 = np.dtype(np.float32)
ONE = np.ones(1, FLOAT32)


def serves(array: Array) -> bool:
    return native is not None and array.dtype == FLOAT32 and array.size > 0


def serves_cell(cell: Cell[Any]) -> bool:
    """Only if its steps are those that the build traced, and not a subclass's or a replacement's."""
    traced = cell.step.__module__ == f"gatelab.cells.{cell.name}"
    return traced and serves(cell.U)


def product(A: Array, X: Array) -> Array:
    """A @ X, for two matrices."""
    if not (serves(A) and X.dtype == FLOAT32 and A.shape[1] == len(X)):
        return np.asarray(A @ X)
    (rows, depth), columns = A.shape, X.shape[1]
    A, A_row, A_column = (A.T, 1, rows) if A.flags.f_contiguous else (np.ascontiguousarray(A), depth, 1)
    C = np.empty((rows, columns), FLOAT32)
    native.product(C, A, np.ascontiguousarray(X), rows, depth, columns, A_row, A_column, columns, 0)
    return C


def sum_of_rows(rows: Array) -> Array:
    if not serves(rows):
        return np.asarray(rows.sum(axis=0))
    count, columns = rows.shape
    total = np.empty(columns, FLOAT32)
    native.product(total, ONE, np.ascontiguousarray(rows), 1, count, columns, 0, 0, columns, 0)
    return total


def sums_by_group(rows: Array, groups: Array, count: int) -> Array:
    """The sum of the rows in each group. `groups` gives each row a number below `count`, and uses all of them."""
    if not serves(rows):
        order = groups.argsort(kind="stable")
        return np.add.reduceat(rows[order], groups[order].searchsorted(np.arange(count)))
    totals = np.zeros((count, rows.shape[1]), FLOAT32)
    native.add_rows(totals, np.ascontiguousarray(groups, np.int32), np.ascontiguousarray(rows), *rows.shape)
    return totals


def sum_of_squares(array: Array) -> float:
    """In float64, since the square of a large float32 overflows."""
    if not serves(array):
        return float(np.square(array, dtype=np.float64).sum())
    return float(native.sum_of_squares(np.ascontiguousarray(array), array.size))


def softmax_parts(scores: Array) -> tuple[Array, Array, Array]:
    """Along the last axis: the probabilities, the highest score, and the sum of e^(score − highest)."""
    if not serves(scores):
        highest = scores.max(axis=-1)
        powers = np.exp(scores - highest[..., None])  # the shift cancels, and keeps exp from overflowing
        totals = powers.sum(axis=-1)
        return powers / totals[..., None], highest, totals
    probabilities, highest, totals = (np.empty(shape, FLOAT32) for shape in (scores.shape, *[scores.shape[:-1]] * 2))
    native.softmax(probabilities, highest, totals, np.ascontiguousarray(scores), totals.size, scores.shape[-1])
    return probabilities, highest, totals


def adam_step(gradient: Array, mean: Array, mean_square: Array, *factors: float) -> Array:
    """The traced `optimisers.adam_step`, for a gradient that the kernels serve. It updates the averages in place."""
    change = np.empty(gradient.shape, FLOAT32)
    native.adam(change, np.ascontiguousarray(gradient), mean, mean_square, gradient.size, *factors)
    return change
