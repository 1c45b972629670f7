"""One cell unrolled over a batch of sequences, as packed rows: (N, D) for vectors, and (N,) for tokens."""

from typing import Any

import numpy as np

from gatelab import kernels
from gatelab.cells import Array, Cell
from gatelab.kernels import product
from gatelab.networks.bptt import loop_over_time
from gatelab.networks.packing import Packing


def is_tokens(xs: Array) -> bool:
    return xs.ndim == 1


class Unrolled:
    """The forward pass, kept for the backward one. With `reverse` the cell reads each example from its own end."""

    def __init__(self, cell: Cell[Any], xs: Array, packing: Packing, start: Array | None, reverse: bool) -> None:
        self.cell, self.packing, self.reverse = cell, packing, reverse
        self.W = cell.W.reshape(-1, cell.inputs)  # the gates, one below the other
        self.xs = self.in_reading_order(xs)
        if start is None:
            self.start = np.zeros((len(cell.state_names), packing.B, cell.units), cell.U.dtype)
        else:
            self.start = start.take(packing.longest_first, axis=1)
        self.loop = loop_over_time(cell, packing, self.input_products(), self.start)

    def in_reading_order(self, rows: Array) -> Array:
        """From the order of time to the order in which this cell reads. Done twice, it undoes itself."""
        return rows.take(self.packing.reversed_rows, axis=0) if self.reverse else rows

    def input_products(self) -> Array:
        """W x needs no state, so it is computed for all steps at once."""
        if is_tokens(self.xs):  # a one-hot x only picks a column of W. `take` is quicker, but first copies them all
            return self.W.T[self.xs] if len(self.xs) < self.cell.inputs else self.W.T.take(self.xs, axis=0)
        return product(self.xs, self.W.T)

    def outputs(self) -> Array:
        """h at every step, in the order of time."""
        return self.in_reading_order(self.loop.states[0])

    def final(self) -> Array:
        """(S, B, H): each example's state after the last step that the cell read of it."""
        state: Array = self.loop.states.take(self.packing.last_rows, axis=1)
        return state

    def back(self, d_outputs: Array | None, d_final: Array | None) -> list[Array]:
        """From the gradients of `outputs()` and `final()` to those of W, U and b."""
        d_read = None if d_outputs is None else self.in_reading_order(d_outputs)
        d_last = None if d_final is None else d_final.take(self.packing.longest_first, axis=1)
        self.da, dU_and_db, self.carried = self.loop.back(d_read, d_last)
        if is_tokens(self.xs):
            return [kernels.sums_by_group(self.da, self.xs, self.cell.inputs).T, dU_and_db]
        return [product(self.xs.T, self.da).T, dU_and_db]

    @property
    def d_start(self) -> Array:
        """After `back`: the gradient of the state before the first step."""
        return self.carried.take(self.packing.ranks, axis=1)

    def input_gradients(self) -> Array:
        """After `back`: the gradient of every x, as (N, D). For a token it is that of its one-hot vector."""
        return self.in_reading_order(product(self.da, self.W))
