"""The plain recurrent cell: every step paints over all of h."""

from typing import NamedTuple

from numpy import tanh

from gatelab.cells.base import Cell, State
from gatelab.cells.maths import Array
from gatelab.cells.products import dot


class RNNStep(NamedTuple):
    h: Array


class RNN(Cell[RNNStep]):
    """h = tanh(W x + U h_prev + b)"""

    name = "rnn"
    suffixes = ("",)

    def step(self, Wx: Array, state: State) -> RNNStep:
        (h_prev,) = state
        a = Wx[0] + dot(self.U[0], h_prev) + self.b[0]  # dot is the matrix product
        h = tanh(a)
        return RNNStep(h)

    def step_back(self, now: RNNStep, state: State, gradient: State) -> tuple[Array, State]:
        (dh,) = gradient
        da = dh * (1 - now.h * now.h)  # tanh′ = 1 − tanh²
        dh_prev = dot(self.U[0].T, da)
        return da[None], (dh_prev,)
