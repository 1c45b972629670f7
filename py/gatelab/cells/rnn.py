"""The plain recurrent cell: every step replaces all of h."""

from typing import NamedTuple

import numpy as np
from numpy import tanh

from gatelab.cells.base import Cell, State
from gatelab.cells.maths import Array


class RNNStep(NamedTuple):
    h: Array


class RNN(Cell[RNNStep]):
    """h = tanh(W x + U h_prev + b)"""

    name = "rnn"
    suffixes = ("",)

    def step(self, Wx: Array, state: State) -> RNNStep:
        (h_prev,) = state
        a = Wx[0] + self.U[0] @ h_prev + self.b[0]  # @ is the matrix product
        h = tanh(a)
        return RNNStep(h)

    def step_back(self, now: RNNStep, state: State, gradient: State) -> tuple[Array, State]:
        (dh,) = gradient
        da = dh * (1 - now.h**2)  # tanh′ = 1 − tanh²
        dh_prev = self.U[0].T @ da
        return np.array([da]), (dh_prev,)
