"""The gated recurrent unit, in the form of Chung et al. (2014): one state, and two valves."""

from typing import NamedTuple

import numpy as np
from numpy import tanh

from gatelab.cells.base import Cell, State
from gatelab.cells.maths import Array, row_products, sigmoid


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
        z, r = sigmoid(Wx[:2] + U[:2] @ h_prev + b[:2])
        candidate = tanh(Wx[2] + U[2] @ (r * h_prev) + b[2])
        h = (1 - z) * h_prev + z * candidate
        return GRUStep(h, z, r, candidate)

    def step_back(self, now: GRUStep, state: State, gradient: State) -> tuple[Array, State]:
        _, z, r, candidate = now
        (h_prev,) = state
        (dh,) = gradient
        da_h = dh * z * (1 - candidate * candidate)  # tanh′ = 1 − tanh²
        d_used = self.U[2].T @ da_h  # the gradient of r ⊙ h_prev
        da_z = dh * (candidate - h_prev) * z * (1 - z)  # σ′ = σ (1 − σ)
        da_r = d_used * h_prev * r * (1 - r)
        da = np.array([da_z, da_r, da_h])
        dh_prev = dh * (1 - z) + d_used * r + (self.U[:2].mT @ da[:2]).sum(axis=0)
        return da, (dh_prev,)

    def gradient_of_U(self, da: Array, h_prev: Array, steps: list[GRUStep]) -> Array:
        r = np.concatenate([now.r for now in steps], axis=1)
        return np.concatenate([row_products(da[:2], h_prev), row_products(da[2:], r * h_prev)])  # U_h met r ⊙ h_prev
