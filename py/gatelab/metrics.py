"""How good is a forecast? Each score is nan where it is undefined, never a patched number."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gatelab.errors import Refusal


def mae(actual: ArrayLike, predicted: ArrayLike) -> float:
    """Mean absolute error, in the data's own unit."""
    y, y_hat = _rows(actual, predicted)
    return _mean(np.abs(y - y_hat))


def rmse(actual: ArrayLike, predicted: ArrayLike) -> float:
    """Root mean squared error: squaring makes a large miss count for more."""
    y, y_hat = _rows(actual, predicted)
    return math.sqrt(_mean((y - y_hat) ** 2))


def mape(actual: ArrayLike, predicted: ArrayLike) -> float:
    """Mean absolute percentage error, in percent. One true 0 makes it undefined."""
    y, y_hat = _rows(actual, predicted)
    if np.any(y == 0):
        return math.nan
    return 100 * _mean(np.abs(y - y_hat) / np.abs(y))


def direction_accuracy(last: ArrayLike, actual: ArrayLike, predicted: ArrayLike) -> float:
    """The share of real moves from the last input, up or down, that the forecast called right."""
    x_last, y, y_hat = _rows(last, actual, predicted)
    real = np.sign(y - x_last)
    called = np.sign(y_hat - x_last)
    moved = real != 0  # flat rows are left out; a flat forecast on a moving row is a miss
    return _mean(called[moved] == real[moved])


def _rows(*columns: ArrayLike) -> list[NDArray[np.float64]]:
    """Flat float columns of one length, so that (N,) against (N, 1) cannot broadcast into a wrong score."""
    flat = [np.asarray(column, dtype=np.float64).ravel() for column in columns]
    if len({len(column) for column in flat}) > 1:
        raise Refusal("windows.unequal", lengths=", ".join(str(len(column)) for column in flat))
    return flat


def _mean(values: NDArray[np.float64] | NDArray[np.bool_]) -> float:
    return float(np.mean(values)) if len(values) else math.nan
