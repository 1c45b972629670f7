"""Long short-term memory: three valves around a conveyor belt, the cell state c."""

from typing import NamedTuple

import numpy as np
from numpy import tanh

from gatelab.cells.base import Cell, State
from gatelab.cells.maths import Array, sigmoid
from gatelab.cells.products import dot, dot_back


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
        a = Wx + dot(self.U, h_prev) + self.b  # four sums: f, i, o, candidate
        f, i, o = sigmoid(a[:3])
        candidate = tanh(a[3])
        c = f * c_prev + i * candidate
        tanh_c = tanh(c)
        h = o * tanh_c
        return LSTMStep(h, c, f, i, o, candidate, tanh_c)

    def step_back(self, now: LSTMStep, state: State, gradient: State) -> tuple[Array, State]:
        h, _, f, i, o, candidate, tanh_c = now
        _, c_prev = state
        dh, dc = gradient
        dc = dc + dh * (o - h * tanh_c)  # o · tanh′(c), as tanh′ = 1 − tanh²
        dc_prev = dc * f  # along the belt the only factor is f
        d_candidate = dc * i
        da_f = dc_prev * c_prev * (1 - f)  # dc · c_prev · σ′, as σ′ = σ (1 − σ)
        da_i = d_candidate * candidate * (1 - i)
        da_o = dh * h * (1 - o)
        da_c = d_candidate * (1 - candidate * candidate)
        da = np.array([da_f, da_i, da_o, da_c])
        dh_prev = dot_back(self.U, da)
        return da, (dh_prev, dc_prev)
