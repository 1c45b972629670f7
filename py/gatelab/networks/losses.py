"""How wrong the outputs are. Each loss takes a row per answer, and returns its mean and the outputs' gradient."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from gatelab.cells import Array
from gatelab.kernels import softmax_parts, sum_of_squares

LossName = Literal["squared_error", "cross_entropy"]


def softmax(scores: Array) -> Array:
    """Scores as probabilities along the last axis."""
    return softmax_parts(scores)[0]


def squared_error(outputs: Array, targets: Array) -> tuple[float, Array]:
    errors = outputs - targets
    return sum_of_squares(errors) / errors.size, errors * (2 / errors.size)


def cross_entropy(scores: Array, tokens: Array) -> tuple[float, Array]:
    """−log of the probability given to the right token."""
    right = np.arange(len(tokens)), tokens
    gradient, highest, totals = softmax_parts(scores)
    surprise = highest - scores[right] + np.log(totals)  # not from the probability itself, which can round to 0
    gradient[right] -= 1
    gradient *= 1 / len(tokens)
    return float(surprise.sum()) / len(tokens), gradient


LOSSES: dict[LossName, Callable[[Array, Array], tuple[float, Array]]] = {
    "squared_error": squared_error,
    "cross_entropy": cross_entropy,
}
