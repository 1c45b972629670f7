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
# The array operations' kernels: not tried yet, or None where NumPy does the work.
native: Any = ... if IN_BROWSER else None


@cache
def host() -> Any:
    """What runs kernels here: it has `load(writers)`, `empty(shape, dtype)` and `inside(array, dtype)`."""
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
    grouped, taken = sums_by_group(rows, np.arange(5) % 2, 2), take_rows(rows, np.arange(5) % 2)
    return [product(rows.T, rows), grouped, taken, sum_of_squares(rows), *softmax_parts(rows), Adam(1).change(rows[0])]


@cache  # the scratch pad puts `native` back after each run, and a module is never freed
def _compiled() -> Any:
    from gatelab.kernels import matrices, routines

    return checked([matrices.product, *routines.WRITERS], _trial)


def serves(array: Array) -> bool:
    global native
    if native is None or array.dtype != FLOAT32 or array.size == 0:
        return False
    if native is ...:
        native = _compiled()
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
    """The sum of the rows in each group. `groups` gives each row a number below `count`."""
    totals = np.zeros((count, rows.shape[1]), rows.dtype)
    if serves(rows):
        native.add_rows(totals, np.ascontiguousarray(groups, np.int32), np.ascontiguousarray(rows), *rows.shape)
    else:
        order, (met,) = groups.argsort(kind="stable"), np.bincount(groups).nonzero()
        totals[met] = np.add.reduceat(rows[order], groups[order].searchsorted(met))
    return totals


def take_rows(rows: Array, places: Array) -> Array:
    """`rows[places]`, for places that are known to lie among the rows."""
    if not (rows.ndim == 2 and serves(rows)):
        return rows.take(places, axis=0)
    taken = np.empty(shape := (len(places), rows.shape[1]), FLOAT32)
    native.take_rows(taken, np.ascontiguousarray(places, np.int32), np.ascontiguousarray(rows), *shape)
    return taken


def sum_of_squares(array: Array) -> float:
    """In float64, since the square of a large float32 overflows."""
    if not serves(array):
        return float(np.square(array, dtype=np.float64).sum())
    total: float = native.sum_of_squares(np.ascontiguousarray(array), array.size)
    return total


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
