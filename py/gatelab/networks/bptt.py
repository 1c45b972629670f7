"""The loop over time, and backpropagation through time (BPTT): in NumPy, and through the browser's kernels.

Both take and give packed rows. With k gates, S parts of the state and H units, `Wx` and `da` are (N, k·H), the outputs
are (N, H), and a state for each example is (S, B, H).
"""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from gatelab import kernels
from gatelab.cells import Array, Cell
from gatelab.cells.base import State
from gatelab.kernels import FLOAT32
from gatelab.networks.packing import Packing


class Backward(NamedTuple):
    dWx: Array
    dU: Array
    db: Array
    d_start: Array


def negligible(dtype: Any) -> float:
    """A gradient below this becomes 0. It would soon be subnormal, which many processors multiply far more slowly."""
    return float(np.finfo(dtype).tiny ** 0.6)


class NumPyLoop:
    """Calls the cell's own steps, with a column for each example that is still running."""

    def __init__(self, cell: Cell[Any], packing: Packing, Wx: Array, start: Array) -> None:
        self.cell, self.packing = cell, packing
        self.steps: list[tuple[Array, Any, State]] = []
        state = tuple(start[:, packing.longest_first].mT.copy())
        for first, end in pairwise(packing.bounds.tolist()):
            Wx_now = Wx[first:end].T.copy().reshape(-1, cell.units, end - first)
            state = tuple(part[:, : end - first] for part in state)
            self.steps.append((Wx_now, now := cell.step(Wx_now, state), state))
            state = now[: len(start)]
        self.states: Array = np.concatenate([now[: len(start)] for _, now, _ in self.steps], axis=2).mT

    def back(self, d_outputs: Array | None, d_final: Array | None) -> Backward:
        cell, packing = self.cell, self.packing
        carried = (
            np.array(cell.zero_state(packing.B)) if d_final is None else d_final[:, packing.longest_first].mT.copy()
        )
        dWx = np.empty((len(packing.times), len(cell.W) * cell.units), carried.dtype)
        self.d_states, dU, db = np.empty_like(self.states), np.zeros_like(cell.U), np.zeros_like(cell.b)
        floor = negligible(carried.dtype)
        for t in reversed(range(packing.T)):
            rows = slice(packing.bounds[t], packing.bounds[t + 1])
            d_state = carried[:, :, : rows.stop - rows.start]
            if d_outputs is not None:
                d_state[0] += d_outputs[rows].T
            d_state[np.abs(d_state) < floor] = 0
            self.d_states[:, rows] = d_state.mT
            d = cell.step_gradients(*self.steps[t], tuple(d_state))
            dWx[rows], d_state[:] = d.Wx.reshape(dWx.shape[1], -1).T, d.state
            dU += d.U  # all steps share the weights
            db += d.b.sum(axis=2, keepdims=True)
        return Backward(dWx, dU, db, carried.mT[:, packing.ranks])


class KernelLoop:
    """The same, by the kernels that the build traced from those steps. They skip the padding."""

    def __init__(self, cell: Cell[Any], packing: Packing, Wx: Array, start: Array) -> None:
        self.cell, self.packing = cell, packing
        k, S, N, B, H = len(cell.suffixes), len(cell.state_names), len(packing.times), packing.B, cell.units
        self.U, planes = floats(cell.U, k, H, H), self.kernel("planes")()
        trace, scratch = np.empty((planes, N, H), FLOAT32), np.empty((planes, B, H), FLOAT32)
        self.shared = (packing.bounds, packing.T, H, trace, scratch, self.longest_first(start))
        self.kernel("forward")(*self.shared, self.U.mT.copy(), floats(cell.b, k, H), floats(Wx, N, k * H))
        self.states: Array = trace[:S]

    def kernel(self, name: str) -> Any:
        return getattr(kernels.native, f"{self.cell.name}_{name}")

    def longest_first(self, state: Array) -> Array:
        shape = len(self.cell.state_names), self.packing.B, self.cell.units
        return floats(state.take(self.packing.longest_first, axis=1), *shape)

    def back(self, d_outputs: Array | None, d_final: Array | None) -> Backward:
        (S, N, H), U = self.states.shape, self.U
        from_above = (np.zeros(H, FLOAT32), 0) if d_outputs is None else (floats(d_outputs, N, H), H)
        carried = np.zeros((S, self.packing.B, H), FLOAT32) if d_final is None else self.longest_first(d_final)
        self.d_states = np.empty_like(self.states)
        da, dU = np.empty((N, len(U) * H), FLOAT32), np.zeros(U.shape, FLOAT32)
        self.kernel("backward")(*self.shared, U, *from_above, carried, self.d_states, da, dU)
        return Backward(da, dU, kernels.sum_of_rows(da), carried.take(self.packing.ranks, axis=1))


def floats(array: Array, *shape: int) -> Array:
    """A kernel trusts the sizes that it is told, so an array of any other size must fail here."""
    return np.ascontiguousarray(array, FLOAT32).reshape(shape)
