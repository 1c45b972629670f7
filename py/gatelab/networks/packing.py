"""Sequences of unequal length as one array without padding, so that no time is spent on it."""

from functools import cached_property, lru_cache

import numpy as np

from gatelab.cells import Array
from gatelab.kernels import take_rows


class Packing:
    """A row for each real step: first step 0 of every example, then step 1 of those that have one, and so on.

    Within a step the longest example comes first, so the examples still running are always the first rows.
    """

    def __init__(self, lengths: Array) -> None:
        self.lengths, self.B, self.T = lengths, len(lengths), int(lengths.max())
        self.longest_first = (-lengths).argsort(kind="stable")
        self.ranks = self.longest_first.argsort()  # each example's place within a step
        running = np.arange(self.T)[:, None] < lengths[self.longest_first]
        self.times, ranks = running.nonzero()  # of each row
        self.N, self.examples = len(self.times), self.longest_first[ranks]
        self.bounds = self.times.searchsorted(np.arange(self.T + 1)).astype(np.int32)  # where each step's rows begin
        self.last_rows = self.bounds[lengths - 1] + self.ranks
        self.padded_rows = self.examples * self.T + self.times

    @cached_property
    def reversed_rows(self) -> Array:
        """For each row, the row that is as far from its example's end as it is from the beginning."""
        rows: Array = self.bounds[self.lengths[self.examples] - 1 - self.times] + self.ranks[self.examples]
        return rows

    def pack(self, padded: Array) -> Array:
        """From (B, T, …) to (N, …)."""
        return take_rows(padded[:, : self.T].reshape(self.B * self.T, *padded.shape[2:]), self.padded_rows)

    def unpack(self, rows: Array, T: int | None = None) -> Array:
        """From (N, …) to (B, T, …), with zeros as padding."""
        padded = np.zeros((self.B, T or self.T, *rows.shape[1:]), rows.dtype)
        padded[self.examples, self.times] = rows
        return padded


def packing_for(lengths: Array) -> Packing:
    return _packing(np.asarray(lengths, np.intp).tobytes())


@lru_cache(maxsize=4)  # batch after batch often has the same lengths
def _packing(lengths: bytes) -> Packing:
    return Packing(np.frombuffer(lengths, np.intp))
