"""The loop over time, and backpropagation through time (BPTT): in NumPy, and through the browser's kernels.

Both take and give packed rows. With k gates, S parts of the state and H units, `Wx` and `da` are (N, k·H), the states
of all steps are (S, N, H), and one state for each example is (S, B, H).
"""

from typing import Any, NamedTuple

import numpy as np

from gatelab import kernels
from gatelab.cells import Array, Cell
from gatelab.kernels import FLOAT32
from gatelab.networks.packing import Packing


class Backward(NamedTuple):
    da: Array
    dU: Array
    d_states: Array
    d_start: Array


def negligible(dtype: Any) -> float:
    """A gradient below this becomes 0. It would soon be subnormal, which many processors multiply far more slowly."""
    return float(np.finfo(dtype).tiny ** 0.6)


class NumPyLoop:
    """Calls the cell's own steps, with a column for each example.

    Padding needs no mask. It comes after an example's last step, so nothing that is read depends on it.
    """

    def __init__(self, cell: Cell[Any], packing: Packing, Wx: Array, start: Array) -> None:
        self.cell, self.packing = cell, packing
        self.start = tuple(np.ascontiguousarray(start.mT))
        self.steps = cell.unroll(self.columns(Wx.reshape(len(Wx), -1, cell.units)), self.start)
        self.states: Array = self.rows([now[: len(start)] for now in self.steps]).swapaxes(0, 1)

    def columns(self, rows: Array) -> Array:
        """From (N, …) to (T, …, B)."""
        return np.ascontiguousarray(np.moveaxis(self.packing.unpack(rows), 0, -1))

    def rows(self, columns: list[Any]) -> Array:
        return self.packing.pack(np.moveaxis(np.array(columns), -1, 0))

    def back(self, d_outputs: Array | None, d_final: Array | None) -> Backward:
        cell, steps = self.cell, self.steps
        states = [self.start, *(now[: len(self.start)] for now in steps[:-1])]
        d_given = np.zeros_like(self.states)  # what reaches each state from outside the loop
        if d_final is not None:
            d_given[:, self.packing.last_rows] = d_final
        if d_outputs is not None:
            d_given[0] += d_outputs
        d_outside, floor = self.columns(d_given.swapaxes(0, 1)), negligible(d_given.dtype)

        d_before = cell.zero_state(self.packing.B)
        das, d_states, dU = [], [], np.zeros_like(cell.U)
        for t in reversed(range(len(steps))):
            d_state = d_outside[t] + d_before
            d_state[np.abs(d_state) < floor] = 0
            da, d_before = cell.step_back(steps[t], states[t], tuple(d_state))
            dU += cell.gradient_of_U(da, steps[t], states[t])  # every step shares U, so their gradients add up
            das.append(da)
            d_states.append(d_state)
        da = self.rows(das[::-1])
        return Backward(da.reshape(len(da), -1), dU, self.rows(d_states[::-1]).swapaxes(0, 1), np.array(d_before).mT)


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
        d_states, da, dU = np.empty((S, N, H), FLOAT32), np.empty((N, len(U) * H), FLOAT32), np.zeros(U.shape, FLOAT32)
        self.kernel("backward")(*self.shared, U, *from_above, carried, d_states, da, dU)
        return Backward(da, dU, d_states, carried.take(self.packing.ranks, axis=1))


def floats(array: Array, *shape: int) -> Array:
    """A kernel trusts the sizes that it is told, so an array of any other size must fail here."""
    return np.ascontiguousarray(array, FLOAT32).reshape(shape)
