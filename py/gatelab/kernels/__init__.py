"""Float32 arithmetic in WebAssembly SIMD, written and compiled at first use. docs/library.md describes it.

The array operations here serve the browser, whose NumPy has no SIMD. Each stands beside the NumPy that it replaces.
"""

import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from gatelab.cells import Array

FLOAT32 = np.dtype(np.float32)
ONE = np.ones(1, FLOAT32)
IN_BROWSER = sys.platform == "emscripten"
native: Any = ...  # the array operations' kernels: not tried yet, or None where NumPy does the work


@cache
def host() -> Any:
    """What runs kernels here: it has `load(writers)`, `empty(shape)` and `inside(array)`."""
    from gatelab.kernels import embedded, extension  # here, since a page that does not train needs neither

    return extension if IN_BROWSER else embedded.Host()


def checked(writers: Sequence[Callable[..., Any]], trial: Callable[[Any], Sequence[Any]]) -> Any:
    """The compiled kernels, if `trial` finds with them what it finds with None, which stands for NumPy.

    Otherwise None. An old processor has no SIMD for WebAssembly, and some browsers have computed it wrongly.
    """
    with np.errstate(all="ignore"):
        try:
            compiled = host().load(writers)
            found = trial(compiled)
        except Exception:  # each engine has errors of its own
            return None
        pairs = zip(found, trial(None), strict=True)
        return compiled if all(np.allclose(*pair, rtol=1e-3, atol=1e-4, equal_nan=True) for pair in pairs) else None


def varied(*shape: int) -> Array:
    """Numbers for a trial."""
    return np.sin(np.arange(1, np.prod(shape) + 1) ** 2 + len(shape)).astype(FLOAT32).reshape(shape)


def _trial(compiled: Any) -> list[Any]:
    from gatelab.training import Adam

    global native
    native, rows = compiled, varied(5, 13)
    grouped = sums_by_group(rows, np.arange(5) % 2, 2)
    return [product(rows.T, rows), grouped, sum_of_squares(rows), *softmax_parts(rows), Adam(1).change(rows[0])]


def serves(array: Array) -> bool:
    global native
    if not IN_BROWSER or array.dtype != FLOAT32 or array.size == 0:
        return False
    if native is ...:
        from gatelab.kernels import matrices, routines

        writers = matrices.product, routines.add_rows, routines.sum_of_squares, routines.softmax, routines.adam
        native = checked(writers, _trial)
    return native is not None


def product(A: Array, X: Array) -> Array:
    """A @ X, for two matrices."""
    if not (serves(A) and X.dtype == FLOAT32 and A.shape[1] == len(X)):
        return np.asarray(np.dot(A, X))  # unlike @, it uses BLAS for a single column too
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
