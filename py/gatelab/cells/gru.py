"""The gated recurrent unit, in the form of Chung et al. (2014): one state, and two gates."""

from typing import NamedTuple

import numpy as np
from numpy import tanh

from gatelab.cells.base import Cell, State
from gatelab.cells.maths import Array, sigmoid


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
        U_z, U_r, U_h = self.U
        # Through h = (1 - z) * h_prev + z * candidate, with σ′ = σ (1 − σ) and tanh′ = 1 − tanh²
        da_z = dh * (candidate - h_prev) * z * (1 - z)
        da_h = dh * z * (1 - candidate**2)
        # Through U_h @ (r * h_prev)
        d_reset_h = U_h.T @ da_h
        da_r = d_reset_h * h_prev * r * (1 - r)
        # h_prev was used four times: in h, in the candidate, in z and in r
        dh_prev = dh * (1 - z) + d_reset_h * r + U_z.T @ da_z + U_r.T @ da_r
        return np.array([da_z, da_r, da_h]), (dh_prev,)

    def gradient_of_U(self, da: Array, now: GRUStep, state: State) -> Array:
        da_z, da_r, da_h = da
        (h_prev,) = state
        return np.array([da_z @ h_prev.T, da_r @ h_prev.T, da_h @ (now.r * h_prev).T])
