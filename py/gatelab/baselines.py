"""Forecasts that need no network. A network that cannot beat them has learned nothing of use."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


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
    def fit(cls, x: NDArray[np.float64], y: NDArray[np.float64]) -> "LinearRegression":
        """x (N, ...) and y (N,), both scaled to a spread near 1."""
        flat = x.reshape(len(x), -1)
        centre = flat.mean(axis=0)
        flat = flat - centre
        # The small ridge picks one answer where columns repeat each other or outnumber the samples.
        gram = np.einsum("ni,nj->ij", flat, flat) + 1e-6 * len(flat) * np.eye(flat.shape[1])
        weights = np.linalg.solve(gram, (y - y.mean()) @ flat).astype(np.float64)
        return cls(weights, float(y.mean() - centre @ weights))

    def predict(self, x: NDArray[np.float64]) -> NDArray[np.float64]:
        return x.reshape(len(x), len(self.weights)) @ self.weights + self.bias
