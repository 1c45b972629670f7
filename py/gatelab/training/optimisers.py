"""From a gradient to a change of the weights. Both are flat vectors."""

import math
from typing import Protocol

import numpy as np

from gatelab import kernels
from gatelab.cells import Array
from gatelab.cells.checks import check_shape
from gatelab.networks.design import check_range

BETA_1, BETA_2, EPSILON = 0.9, 0.999, 1e-8  # Adam's


def norm(gradient: Array) -> float:
    """The gradient's length."""
    return math.sqrt(kernels.sum_of_squares(gradient))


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


def adam_step(
    gradient: Array, mean: Array, mean_square: Array, mean_factor: float, square_factor: float
) -> tuple[Array, Array, Array]:
    """The change, and the two updated averages. This is traced into a kernel, as the cells are."""
    mean = BETA_1 * mean + (1 - BETA_1) * gradient
    mean_square = BETA_2 * mean_square + (1 - BETA_2) * gradient**2
    return mean_factor * mean / (np.sqrt(square_factor * mean_square) + EPSILON), mean, mean_square


class Adam:
    """Each weight moves by its average gradient over that gradient's usual size (Kingma and Ba, 2015)."""

    def __init__(self, rate: float = 0.01) -> None:
        check_range("rate", rate, 0, 1e9)
        self.rate, self.steps = float(rate), 0

    def change(self, gradient: Array) -> Array:
        if self.steps == 0:
            # In float64 the square of any float32 gradient fits, so an explosion cannot freeze a weight at size = inf.
            self.mean, self.mean_square = np.zeros(gradient.shape), np.zeros(gradient.shape)
        check_shape("gradient", gradient, self.mean.shape)
        self.steps += 1
        # Both averages began at 0, so early on they are too small. These factors make up for it.
        factors = -self.rate / (1 - BETA_1**self.steps), 1 / (1 - BETA_2**self.steps)
        if kernels.serves(gradient):
            return kernels.adam_step(gradient, self.mean, self.mean_square, *factors)
        wide = gradient.astype(np.float64)
        change, self.mean, self.mean_square = adam_step(wide, self.mean, self.mean_square, *factors)
        return change
