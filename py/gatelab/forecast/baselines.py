"""Forecasts that need no network. A network that cannot beat them has learned nothing of use."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

COLUMNS_AT_ONCE = 8


def last_value(x: NDArray[np.float64]) -> NDArray[np.float64]:
    """Tomorrow equals today, for windows x (N, window)."""
    return x[:, -1]


def seasonal_lag(season: int, horizon: int) -> int:
    """How far before a label the same point of the season was last seen: whole seasons, at least the horizon."""
    return season * -(-horizon // season)


def commoner_direction(last: NDArray[np.float64], actual: NDArray[np.float64]) -> int:
    """+1 if the series rose at least as often as it fell, else −1."""
    return 1 if np.sum(actual > last) >= np.sum(actual < last) else -1


@dataclass(frozen=True)
class LinearRegression:
    """A weighted sum of the window's values plus a constant, fitted by least squares."""

    weights: NDArray[np.float64]
    bias: float

    @classmethod
    def fit(cls, x: NDArray[np.float64], y: NDArray[np.float64]) -> Generator[None, None, "LinearRegression"]:
        """x (N, ...) and y (N,), both scaled to a spread near 1.

        Solves XᵀX w = Xᵀy by Cholesky's method, XᵀX = L Lᵀ, a column at a time: with a thousand columns one call to a
        solver takes seconds, and could not be stopped.
        """
        flat = x.reshape(len(x), -1)
        centre = flat.mean(axis=0)
        columns = np.subtract(flat.T, centre[:, None], order="C")
        size, labels = len(columns), y - y.mean()
        ridge = 1e-6 * len(flat)  # picks one answer where columns repeat each other or outnumber the samples
        lower, weights = np.zeros((size, size)), np.zeros(size)
        for j in range(size):
            rest = np.einsum("in,n->i", columns[j:], columns[j]) - np.einsum("ik,k->i", lower[j:, :j], lower[j, :j])
            rest[0] = max(rest[0], 0) + ridge
            lower[j:, j] = rest / np.sqrt(rest[0])
            weights[j] = (columns[j] @ labels - lower[j, :j] @ weights[:j]) / lower[j, j]
            if j % COLUMNS_AT_ONCE == 0:
                yield None
        for j in reversed(range(size)):
            weights[j] = (weights[j] - lower[j + 1 :, j] @ weights[j + 1 :]) / lower[j, j]
        return cls(weights, float(y.mean() - centre @ weights))

    def predict(self, x: NDArray[np.float64]) -> NDArray[np.float64]:
        return x.reshape(len(x), len(self.weights)) @ self.weights + self.bias
