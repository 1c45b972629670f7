"""Self-attention, with queries and keys set by hand. It shows the shape of the computation and nothing of meaning."""

from collections.abc import Sequence

import numpy as np

from gatelab.cells import Array
from gatelab.networks import softmax

TURNS = np.array([0.9, 0.45, 0.2, 0.08])  # radians per position, like the hands of a clock


def attend(queries: Array, keys: Array, values: Array) -> tuple[Array, Array]:
    """Each has a row for every position."""
    scores = queries @ keys.T  # every pair at once
    weights = softmax(scores)  # each row adds up to 1
    return weights, weights @ values


def queries_and_keys(characters: Sequence[str], same: float, near: float) -> tuple[Array, Array]:
    """Queries and keys whose product is `same` for equal characters, plus up to `near` for close positions."""
    kinds = list(dict.fromkeys(characters))
    identity = np.eye(len(kinds))[[kinds.index(one) for one in characters]]
    angles = np.outer(np.arange(len(characters)), TURNS)
    place = np.hstack([np.cos(angles), np.sin(angles)]) / np.sqrt(len(TURNS))
    return np.hstack([same * identity, near * place]), np.hstack([identity, place])
