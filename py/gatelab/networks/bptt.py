"""The loop over time, and backpropagation through time (BPTT): in NumPy, and through the browser's kernels.

Both take and give packed rows. With k gates, S parts of the state and H units, `Wx` and `da` are (N, k·H), the outputs
are (N, H), and a state for each example is (S, B, H).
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
        self.steps = cell.unroll(self.columns(Wx).reshape(packing.T, -1, cell.units, packing.B), tuple(start.mT))
        self.states = [tuple(start.mT), *(now[: len(start)] for now in self.steps)]
        self.ends = {length - 1: packing.lengths == length for length in set(packing.lengths.tolist())}

    def columns(self, rows: Array) -> Array:
        """From (N, width) to (T, width, B)."""
        padded = np.zeros((self.packing.T, rows.shape[1], self.packing.B), rows.dtype)
        padded[self.packing.times, :, self.packing.examples] = rows
        return padded

    def rows(self, columns: Array) -> Array:
        return columns[self.packing.times, :, self.packing.examples]

    def outputs(self) -> Array:
        return self.rows(np.array([now.h for now in self.steps]))

    def final(self) -> Array:
        state = np.array(self.states[-1])
        for t, ending in self.ends.items():
            np.copyto(state, self.states[t + 1], where=ending)
        return state.mT

    def back(self, d_outputs: Array | None, d_final: Array | None) -> Backward:
        cell, T, B = self.cell, self.packing.T, self.packing.B
        d_hs = None if d_outputs is None else self.columns(d_outputs)
        d_before, dU = cell.zero_state(B), np.zeros_like(cell.U)
        da, floor = np.empty((T, *cell.b.shape[:2], B), dU.dtype), negligible(dU.dtype)
        self.d_states = np.empty((T, len(d_before), cell.units, B), dU.dtype)
        for t in reversed(range(T)):
            d_state = self.d_states[t]
            d_state[:] = d_before
            if d_final is not None and t in self.ends:
                d_state += self.ends[t] * d_final.mT
            if d_hs is not None:
                d_state[0] += d_hs[t]
            d_state[np.abs(d_state) < floor] = 0
            da[t], d_before = cell.step_back(self.steps[t], self.states[t], tuple(d_state))
            dU += cell.gradient_of_U(da[t], self.steps[t], self.states[t])  # all steps share U
        return Backward(self.rows(da.reshape(T, -1, B)), dU, np.array(d_before).mT)

    def state_gradients(self) -> list[Array]:
        """After `back`: (N, H) for each part of the state."""
        return [self.rows(part) for part in self.d_states.swapaxes(0, 1)]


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

    def outputs(self) -> Array:
        h: Array = self.states[0]
        return h

    def final(self) -> Array:
        state: Array = self.states.take(self.packing.last_rows, axis=1)
        return state

    def back(self, d_outputs: Array | None, d_final: Array | None) -> Backward:
        (S, N, H), U = self.states.shape, self.U
        from_above = (np.zeros(H, FLOAT32), 0) if d_outputs is None else (floats(d_outputs, N, H), H)
        carried = np.zeros((S, self.packing.B, H), FLOAT32) if d_final is None else self.longest_first(d_final)
        self.d_states = np.empty_like(self.states)
        da, dU = np.empty((N, len(U) * H), FLOAT32), np.zeros(U.shape, FLOAT32)
        self.kernel("backward")(*self.shared, U, *from_above, carried, self.d_states, da, dU)
        return Backward(da, dU, carried.take(self.packing.ranks, axis=1))

    def state_gradients(self) -> list[Array]:
        return list(self.d_states)


def floats(array: Array, *shape: int) -> Array:
    """A kernel trusts the sizes that it is told, so an array of any other size must fail here."""
    return np.ascontiguousarray(array, FLOAT32).reshape(shape)
