"""Long short-term memory: three gates around the cell state c."""

from typing import NamedTuple

import numpy as np
from numpy import tanh

from gatelab.cells.base import Cell, State
from gatelab.cells.maths import Array, sigmoid


class LSTMStep(NamedTuple):
    h: Array
    c: Array
    f: Array
    i: Array
    o: Array
    candidate: Array
    tanh_c: Array


class LSTM(Cell[LSTMStep]):
    """
    f, i, o = σ(W_• x + U_• h_prev + b_•)
    c̃ = tanh(W_c x + U_c h_prev + b_c)
    c = f ⊙ c_prev + i ⊙ c̃
    h = o ⊙ tanh(c)
    """

    name = "lstm"
    suffixes = ("f", "i", "o", "c")
    state_names = ("h", "c")
    holding_signs = (("f", +1), ("i", -1))

    def step(self, Wx: Array, state: State) -> LSTMStep:
        h_prev, c_prev = state
        a = Wx + self.U @ h_prev + self.b  # four sums: f, i, o, candidate
        f, i, o = sigmoid(a[:3])
        candidate = tanh(a[3])
        c = f * c_prev + i * candidate
        tanh_c = tanh(c)
        h = o * tanh_c
        return LSTMStep(h, c, f, i, o, candidate, tanh_c)

    def step_back(self, now: LSTMStep, state: State, gradient: State) -> tuple[Array, State]:
        _, _, f, i, o, candidate, tanh_c = now
        _, c_prev = state
        dh, dc = gradient
        U_f, U_i, U_o, U_c = self.U
        # Through h = o * tanh(c), with σ′ = σ (1 − σ) and tanh′ = 1 − tanh²
        da_o = dh * tanh_c * o * (1 - o)
        dc = dc + dh * o * (1 - tanh_c**2)
        # Through c = f * c_prev + i * candidate
        da_f = dc * c_prev * f * (1 - f)
        da_i = dc * candidate * i * (1 - i)
        da_c = dc * i * (1 - candidate**2)
        dc_prev = dc * f
        # Through a = Wx + U @ h_prev + b
        dh_prev = U_f.T @ da_f + U_i.T @ da_i + U_o.T @ da_o + U_c.T @ da_c
        return np.array([da_f, da_i, da_o, da_c]), (dh_prev, dc_prev)
