"""One cell unrolled over a batch of sequences, and backpropagation through time (BPTT).

Here time comes first and the examples last: a sequence of vectors is (T, D, B), and one of tokens is (T, B).
Padding needs no mask. It comes after an example's last step, so nothing that is read depends on it.
"""

from typing import Any

import numpy as np

from gatelab.cells import Array, Cell
from gatelab.cells.base import State
from gatelab.cells.products import dot, dot_back


def is_tokens(xs: Array) -> bool:
    return xs.dtype.kind == "i"


def side_by_side(steps: Array) -> Array:
    """(T, D, B) as (D, T·B): a column for every step of every example."""
    return steps.transpose(1, 0, 2).reshape(steps.shape[1], -1)


def without_dust(gradient: Array) -> Array:
    """Zero what has all but vanished. It would soon be subnormal, which many processors multiply far more slowly."""
    return np.where(np.abs(gradient) < np.finfo(gradient.dtype).tiny ** 0.6, 0, gradient)


class Unrolled:
    """The forward pass, kept for the backward one. With `reverse` the cell reads each example from its own end."""

    def __init__(self, cell: Cell[Any], xs: Array, lengths: Array, start: State | None, reverse: bool) -> None:
        self.cell, self.lengths, self.reverse = cell, lengths, reverse
        self.xs = self.turned(xs)
        self.start = start or cell.zero_state(len(lengths))
        self.steps = cell.unroll(self.input_products(), self.start)
        self.ends = {t: lengths - 1 == t for t in set((lengths - 1).tolist())}  # which examples end at step t

    def turned(self, sequences: Array) -> Array:
        """From the order of time to the order in which this cell reads, or back."""
        if not self.reverse:
            return sequences
        t = np.arange(len(sequences))[:, None]
        source = np.where(t < self.lengths, self.lengths - 1 - t, t)
        return np.take_along_axis(sequences, source if is_tokens(sequences) else source[:, None], axis=0)

    def input_products(self) -> Array:
        """W x for all steps at once, as (T, k, H, B)."""
        W = self.cell.W
        if is_tokens(self.xs):  # a one-hot x only picks a column of W
            products = W.take(self.xs, axis=2)
        else:
            products = dot(W, side_by_side(self.xs)).reshape(*W.shape[:2], len(self.xs), -1)
        return np.ascontiguousarray(products.transpose(2, 0, 1, 3))

    def outputs(self) -> Array:
        """h at every step, in the order of time."""
        return self.turned(np.array([now.h for now in self.steps]))

    def final(self) -> State:
        """Each example's state after its own last step."""
        state = self.start
        for t, ending in self.ends.items():
            state = tuple(np.where(ending, new, old) for new, old in zip(self.steps[t], state, strict=False))
        return state

    def back(self, d_outputs: Array | None, d_final: State | None) -> list[Array]:
        """From the gradients of `outputs()` and `final()` to those of W, U and b, one step at a time from the last."""
        cell, steps = self.cell, self.steps
        states = [self.start, *(now[: len(self.start)] for now in steps)]
        d_hs = None if d_outputs is None else self.turned(d_outputs)
        gradient = cell.zero_state(len(self.lengths))
        das, self.d_states = [], []
        for t in reversed(range(len(steps))):
            if d_final and t in self.ends:
                gradient = tuple(d + self.ends[t] * d_end for d, d_end in zip(gradient, d_final, strict=True))
            if d_hs is not None:
                gradient = (gradient[0] + d_hs[t], *gradient[1:])
            if (len(steps) - t) % 32 == 0:
                gradient = tuple(map(without_dust, gradient))
            self.d_states.append(gradient)
            da, gradient = cell.step_back(steps[t], states[t], gradient)
            das.append(da)
        self.d_states.reverse()
        self.d_start = gradient

        # Every step shares the weights, so their gradients are sums over all steps: one long product each.
        self.da = np.concatenate(das[::-1], axis=2)
        h_prev = np.concatenate([state[0] for state in states[:-1]], axis=1)
        return [self.gradient_of_W(), cell.gradient_of_U(self.da, h_prev, steps), self.da.sum(axis=2, keepdims=True)]

    def gradient_of_W(self) -> Array:
        if not is_tokens(self.xs):
            return dot(self.da, side_by_side(self.xs).T)
        order = np.argsort(self.xs, axis=None, kind="stable")  # each token's columns, gathered and added up
        tokens = self.xs.ravel()[order]
        firsts = np.flatnonzero(np.diff(tokens, prepend=-1))
        dW = np.zeros_like(self.cell.W)
        dW[:, :, tokens[firsts]] = np.add.reduceat(self.da.take(order, axis=2), firsts, axis=2)
        return dW

    def input_gradients(self) -> Array:
        """After `back`: the gradient of every x, as (T, D, B). For a token it is that of its one-hot vector."""
        dx = dot_back(self.cell.W, self.da)
        return self.turned(dx.reshape(len(dx), len(self.steps), -1).transpose(1, 0, 2))
