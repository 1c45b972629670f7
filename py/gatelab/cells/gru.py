"""The gated recurrent unit, in the form of Chung et al. (2014): one state, and two valves."""

from typing import NamedTuple

import numpy as np
from numpy import tanh

from gatelab.cells.base import Cell, State
from gatelab.cells.maths import Array, sigmoid
from gatelab.cells.products import dot, dot_back


class GRUStep(NamedTuple):
    h: Array
    z: Array
    r: Array
    candidate: Array


class GRU(Cell[GRUStep]):
    """
    z, r = σ(W_• x + U_• h_prev + b_•)
    h̃ = tanh(W_h x + U_h (r ⊙ h_prev) + b_h)
    h = (1 − z) ⊙ h_prev + z ⊙ h̃
    """

    name = "gru"
    suffixes = ("z", "r", "h")
    holding_signs = (("z", -1),)

    def step(self, Wx: Array, state: State) -> GRUStep:
        (h_prev,) = state
        U, b = self.U, self.b  # three sets: z, r, candidate
        z, r = sigmoid(Wx[:2] + dot(U[:2], h_prev) + b[:2])
        candidate = tanh(Wx[2] + dot(U[2], r * h_prev) + b[2])
        h = (1 - z) * h_prev + z * candidate
        return GRUStep(h, z, r, candidate)

    def step_back(self, now: GRUStep, state: State, gradient: State) -> tuple[Array, State]:
        _, z, r, candidate = now
        (h_prev,) = state
        (dh,) = gradient
        d_candidate, d_kept = dh * z, dh * (1 - z)
        da_h = d_candidate * (1 - candidate * candidate)  # tanh′ = 1 − tanh²
        d_used = dot(self.U[2].T, da_h) * r  # what reaches h_prev through the candidate
        da_z = d_kept * z * (candidate - h_prev)  # dh · (h̃ − h_prev) · σ′, as σ′ = σ (1 − σ)
        da_r = d_used * h_prev * (1 - r)
        da = np.array([da_z, da_r, da_h])
        dh_prev = d_kept + d_used + dot_back(self.U[:2], da[:2])
        return da, (dh_prev,)

    def gradient_of_U(self, da: Array, h_prev: Array, steps: list[GRUStep]) -> Array:
        r = np.concatenate([now.r for now in steps], axis=1)
        return np.concatenate([dot(da[:2], h_prev.T), dot(da[2:], (r * h_prev).T)])  # U_h met r ⊙ h_prev
