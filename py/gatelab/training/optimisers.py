"""From a gradient to a change of the weights. Both are flat vectors."""

from typing import Protocol

import numpy as np

from gatelab.cells import Array
from gatelab.networks.design import check_range


def norm(gradient: Array) -> float:
    """The gradient's length. It is summed in float64, since the square of a large float32 overflows."""
    return float(np.linalg.norm(gradient.astype(np.float64)))


def clipped(gradient: Array, limit: float) -> Array:
    """The same direction, no longer than `limit`."""
    length = norm(gradient)
    return gradient * (limit / length) if length > limit else gradient


class Optimiser(Protocol):
    def change(self, gradient: Array) -> Array: ...


class SGD:
    """A step downhill, in proportion to the slope."""

    def __init__(self, rate: float = 0.1) -> None:
        check_range("rate", rate, 0, 1e9)
        self.rate = float(rate)

    def change(self, gradient: Array) -> Array:
        return -self.rate * gradient


class Adam:
    """Each weight moves by its average gradient over that gradient's usual size (Kingma and Ba, 2015)."""

    BETA_1, BETA_2, EPSILON = 0.9, 0.999, 1e-8

    def __init__(self, rate: float = 0.01) -> None:
        check_range("rate", rate, 0, 1e9)
        self.rate, self.steps = float(rate), 0
        # In float64 the square of any float32 gradient fits, so an explosion cannot freeze a weight at size = inf.
        self.mean: Array = np.zeros(1)
        self.mean_square: Array = np.zeros(1)

    def change(self, gradient: Array) -> Array:
        gradient = gradient.astype(np.float64)
        self.steps += 1
        self.mean = self.BETA_1 * self.mean + (1 - self.BETA_1) * gradient
        self.mean_square = self.BETA_2 * self.mean_square + (1 - self.BETA_2) * gradient * gradient
        # Both averages began at 0, so early on they are too small by these factors.
        mean = self.mean / (1 - self.BETA_1**self.steps)
        size = np.sqrt(self.mean_square / (1 - self.BETA_2**self.steps))
        change: Array = -self.rate * mean / (size + self.EPSILON)
        return change
