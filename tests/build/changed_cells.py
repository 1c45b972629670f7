"""Cells that the site does not have. Run in Pyodide with a folder of their kernels, this checks those against NumPy."""

import sys
from typing import NamedTuple

if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1].rpartition("/")[0])

import numpy as np

from gatelab.cells import RNN, Cell, sigmoid
from gatelab.cells.rnn import RNNStep
from gatelab.networks import Start
from gatelab.networks.bptt import KernelLoop, NumPyLoop
from gatelab.networks.packing import Packing


class SigmoidRNN(RNN):
    """Has the RNN's name, and so takes the place of its kernel."""

    def step(self, Wx, state):
        return RNNStep(sigmoid(Wx[0] + self.U[0] @ state[0] + self.b[0]))

    def step_back(self, now, state, gradient):
        da = gradient[0] * now.h * (1 - now.h)
        return np.array([da]), (self.U[0].T @ da,)


class ResetAfterStep(NamedTuple):
    h: object
    r: object
    Uh: object


class ResetAfter(Cell):
    """Keeps a product in its trace, and multiplies U.T by something other than a gate's gradient."""

    name, suffixes = "reset_after", ("r", "h")

    def step(self, Wx, state):
        Ur, Uh = self.U @ state[0]
        r = sigmoid(Wx[0] + Ur + self.b[0])
        return ResetAfterStep(np.tanh(Wx[1] + r * Uh + self.b[1]), r, Uh)

    def step_back(self, now, state, gradient):
        da_h = gradient[0] * (1 - now.h**2)
        da_r = da_h * now.Uh * now.r * (1 - now.r)
        return np.array([da_r, da_h]), (self.U[0].T @ da_r + self.U[1].T @ (da_h * now.r),)

    def gradient_of_U(self, da, now, state):
        return np.array([da[0], da[1] * now.r]) @ state[0].T


KINDS = [SigmoidRNN, ResetAfter]

if __name__ == "__main__":
    rng, packing, H = np.random.default_rng(0), Packing(np.array([3, 5, 1, 5, 2])), 7
    for kind in KINDS:
        cell, N = Start().cell(kind, 1, H, rng, np.float32), len(packing.times)
        Wx, start, d_outputs = (np.float32(rng.normal(size=size)) for size in [(N, cell.b.size), (1, 5, H), (N, H)])
        loops = [loop(cell, packing, Wx, start) for loop in (KernelLoop, NumPyLoop)]
        for found, expected in zip(*([one.outputs(), *one.back(d_outputs, start)] for one in loops), strict=True):
            np.testing.assert_allclose(found, expected, atol=1e-5)
        print(kind.__name__, "agrees")
