"""Steps of the library's own cells with one unit and one input, as plain numbers."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from gatelab.cells import CELLS, Cell, CellName
from gatelab.cells.rnn import RNNStep


def cell_of(name: CellName, **weights: float) -> Cell[Any]:
    """A weight that is not named is 0."""
    kind = CELLS[name]
    shapes = {"W": (1, 1), "U": (1, 1), "b": (1,)}
    named = {
        key: np.full(shapes[key[0]], weights.get(key, 0)) for letter in shapes for key in kind.weight_names(letter)
    }
    return kind.from_weights(**named)


def step_of(name: CellName, x: float, state: tuple[float, ...], **weights: float) -> dict[str, float]:
    trace = cell_of(name, **weights).run([[x]], tuple(np.array([value]) for value in state))
    return {quantity: float(values[0, 0]) for quantity, values in trace._asdict().items()}


def bias_for(opening: float) -> float:
    """The bias that alone opens a gate this far: the inverse of σ."""
    return math.log(opening / (1 - opening))


def gradient_through(U: float, states: Sequence[float]) -> float:
    """What a gradient of 1 becomes on its way back through the RNN steps that gave these states."""
    cell, gradient = cell_of("rnn", U=U), np.ones((1, 1))
    for h in reversed(states):
        _, (gradient,) = cell.step_back(RNNStep(np.full((1, 1), h)), cell.zero_state(1), (gradient,))
    return float(gradient[0, 0])
