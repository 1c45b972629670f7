"""How wrong the outputs are. Each loss takes a row per answer, and returns its mean and the outputs' gradient."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from gatelab.cells import Array

LossName = Literal["squared_error", "cross_entropy"]


def softmax(scores: Array) -> Array:
    """Scores as probabilities along the last axis."""
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))  # the shift cancels, and keeps exp from overflowing
    probabilities: Array = powers / powers.sum(axis=-1, keepdims=True)
    return probabilities


def squared_error(outputs: Array, targets: Array) -> tuple[float, Array]:
    errors = outputs - targets
    return float((errors * errors).mean()), errors * (2 / errors.size)


def cross_entropy(scores: Array, tokens: Array) -> tuple[float, Array]:
    """−log of the probability given to the right token."""
    right = np.arange(len(tokens)), tokens
    gradient = softmax(scores)
    # Measured from the likeliest token, since the right one's own probability can round to 0.
    surprise = scores.max(axis=1) - scores[right] - np.log(gradient.max(axis=1))
    gradient[right] -= 1
    return float(surprise.mean()), gradient / len(tokens)


LOSSES: dict[LossName, Callable[[Array, Array], tuple[float, Array]]] = {
    "squared_error": squared_error,
    "cross_entropy": cross_entropy,
}
