"""The loop over time, and backpropagation through time (BPTT): in NumPy, and through kernels.

Both take and give packed rows. With k gates, S parts of the state and H units, `Wx` and its gradient are (N, k·H),
the outputs are (N, H), and a state for each example is (S, B, H), with the longest example first.
`d_final` may leave out the last parts of the state, whose gradients are then 0.
"""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from gatelab import kernels
from gatelab.cells import Array, Cell
from gatelab.cells.base import State
from gatelab.cells.custom import CustomCell
from gatelab.cells.tracer import traced_class
from gatelab.kernels import FLOAT32, varied
from gatelab.networks.packing import Packing

LARGEST_TRACE = 2**26  # values. A kernel can address 4 GB, and NumPy takes what might not fit.

Backward = tuple[Array, Array, Array]  # the gradients of Wx, of U and then b in one array, and of the start


def negligible(dtype: Any) -> float:
    """A gradient below this becomes 0. It would soon be subnormal, which many processors multiply far more slowly."""
    return float(np.finfo(dtype).tiny ** 0.6)


class NumPyLoop:
    """Calls the cell's own steps, with a column for each example that is still running."""

    def __init__(self, cell: Cell[Any], packing: Packing, Wx: Array, start: Array) -> None:
        self.cell, self.packing = cell, packing
        self.steps: list[tuple[Array, Any, State]] = []
        state = tuple(start.mT.copy())
        for first, end in pairwise(packing.bounds.tolist()):
            Wx_now = Wx[first:end].T.copy().reshape(-1, cell.units, end - first)
            state = tuple(part[:, : end - first] for part in state)
            self.steps.append((Wx_now, now := cell.step(Wx_now, state), state))
            state = now[: len(start)]
        self.states: Array = np.concatenate([now[: len(start)] for _, now, _ in self.steps], axis=2).mT

    def back(self, d_outputs: Array | None, d_final: Array | None) -> Backward:
        cell, packing = self.cell, self.packing
        carried = np.array(cell.zero_state(packing.B))
        if d_final is not None:
            carried[: len(d_final)] = d_final.mT
        dWx = np.empty((packing.N, len(cell.W) * cell.units), carried.dtype)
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
        return dWx, np.concatenate([dU, db], axis=None), carried.mT


class Compiled(NamedTuple):
    kernels: Any
    kept: int  # the planes of the trace
    spare: int  # and of the scratch space
    counts: tuple[int, ...]  # of the states, and of the weights in W, U and b


class KernelLoop:
    """The same, by kernels that are made from the cell's forward step."""

    def __init__(self, compiled: Compiled, cell: Cell[Any], packing: Packing, Wx: Array, start: Array) -> None:
        self.compiled, self.host = compiled, (host := kernels.host())
        (S, k, m, n), N, B, H = compiled.counts, packing.N, packing.B, cell.units
        self.sizes = N, B, H
        # A kernel trusts the sizes that it is told, so an array of any other size must fail here.
        given = host.empty(((S * B + 2 * m * H + n) * H,), FLOAT32)
        np.concatenate([start, cell.U, cell.U.mT, cell.b], axis=None, out=given)
        Wx = host.inside(Wx.reshape(N, k * H), FLOAT32)
        trace = host.empty((compiled.kept + math.ceil(compiled.spare * B / N), N, H), FLOAT32)
        self.shared = host.inside(packing.bounds, np.int32), packing.T, H, given, Wx, trace
        compiled.kernels.forward(*self.shared)
        self.states: Array = trace[:S]

    def back(self, d_outputs: Array | None, d_final: Array | None) -> Backward:
        (S, k, m, n), (N, B, H), host = self.compiled.counts, self.sizes, self.host
        totals, by_step = host.empty((1 + S * B + m * H + n, H), FLOAT32), host.empty((S + k, N, H), FLOAT32)
        totals.fill(0)  # its first row stays so, and stands for every row of absent `d_outputs`
        carried, self.d_states = totals[1 : 1 + S * B].reshape(S, B, H), by_step[:S]
        if d_final is not None:
            carried[: len(d_final)] = d_final
        from_above = (totals, 0) if d_outputs is None else (host.inside(d_outputs.reshape(N, H), FLOAT32), H)
        self.compiled.kernels.backward(*self.shared, *from_above, totals, by_step)
        return by_step[S:].reshape(N, k * H), totals[1 + S * B :], carried


def loop_over_time(cell: Cell[Any], packing: Packing, Wx: Array, start: Array) -> KernelLoop | NumPyLoop:
    """Kernels serve float32, unless a subclass or a replacement has steps of its own, which must then be called."""
    ours = cell.step.__module__.startswith("gatelab.cells.") and cell.step_back.__module__.startswith("gatelab.cells.")
    compiled = ours and Wx.dtype == cell.U.dtype == FLOAT32 and compiled_for(type(cell))
    if compiled and compiled.kept * len(Wx) * cell.units <= LARGEST_TRACE:
        return KernelLoop(compiled, cell, packing, Wx, start)
    return NumPyLoop(cell, packing, Wx, start)


_compiled: dict[object, Compiled | None] = {}  # by formulas, so that a cell that is traced again is not compiled again


@lru_cache(maxsize=64)
def compiled_for(kind: type[Cell[Any]]) -> Compiled | None:
    """None where kernels cannot run, or where they differ from NumPy on a small batch."""
    from gatelab.kernels.loops import Loops  # here, since a page that does not train needs no generator
    from gatelab.kernels.matrices import product

    formulas = kind.formulas if issubclass(kind, CustomCell) else traced_class(kind)
    key = tuple(formulas.graph.nodes), tuple(formulas.new_state), kind.state_names
    if key not in _compiled:
        names = [kind.weight_names(letter) for letter in "WUb"]
        loops = Loops(formulas, names[0], names[1], names[2], negligible(FLOAT32))
        sizes = len(loops.kept), loops.spare, (len(kind.state_names), *map(len, names))

        def trial(compiled: Any) -> list[Array]:
            packing, H, S = Packing(np.array([1, 2, 2, 2, 2])), 13, len(kind.state_names)
            W, U, b = (varied(len(stack), H, columns) / 4 for stack, columns in zip(names, (1, H, 1), strict=True))
            given = kind(W, U, b), packing, varied(9, len(W) * H), 1 + varied(S, 5, H) / 2
            loop = KernelLoop(Compiled(compiled, *sizes), *given) if compiled else NumPyLoop(*given)
            return [loop.states, *(part.ravel() for part in loop.back(varied(9, H), varied(S, 5, H)))]

        compiled = kernels.checked([product, loops.forward, loops.backward], trial)
        _compiled[key] = compiled and Compiled(compiled, *sizes)
    return _compiled[key]
