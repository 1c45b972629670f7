"""Examples as callers hold them, one in each row, and the checks that admit them to a network."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

import numpy as np

from gatelab.cells import Array
from gatelab.cells.checks import check_shape, finite_array
from gatelab.errors import Refusal
from gatelab.kernels import sum_of_squares
from gatelab.networks.design import check_count

# A squared error's gradient is squared once more.
LARGEST_VALUE = {dtype: float(np.finfo(dtype).max ** 0.25) for dtype in (np.float32, np.float64)}


@dataclass(frozen=True)
class Batch:
    """Inputs x and their targets y. Sequences are padded on the right, and the lengths say where each really ends.

    A step of x is a vector, or a token: a whole number that stands for a one-hot vector.
    """

    x: Array
    y: Array
    lengths: Array | None = None
    y_lengths: Array | None = None

    @classmethod
    def padded(cls, xs: Sequence[Any], ys: Sequence[Any], *, y_sequences: bool = False) -> Self:
        """A batch from sequences of unequal length. `y_sequences` says that the targets are sequences too."""
        x, lengths = pad("x", xs)
        y, y_lengths = pad("y", ys) if y_sequences else (finite_array("y", ys), None)
        return cls(x, y, lengths, y_lengths)

    def __len__(self) -> int:
        return len(self.x)

    def take(self, rows: Array | slice) -> Self:
        parts = (self.x, self.y, self.lengths, self.y_lengths)
        x, y, lengths, y_lengths = (None if part is None else np.asarray(part)[rows] for part in parts)
        assert x is not None and y is not None
        return type(self)(x, y, lengths, y_lengths)

    def shuffled(self, size: int, seed: int = 0) -> Iterator[Self]:
        """Endless batches of `size` examples, or of all if there are fewer. Each round takes every example once."""
        check_count("size", size)
        check_count("seed", seed, least=0)
        if len(self) == 0:
            raise Refusal("network.empty", name="x")
        check_shape("y", np.asarray(self.y), (len(self), *np.shape(self.y)[1:]))
        rng, size = np.random.default_rng(seed), min(size, len(self))
        waiting = rng.permutation(len(self))
        while True:
            if len(waiting) < size:
                waiting = np.concatenate([waiting, rng.permutation(len(self))])
            yield self.take(waiting[:size])
            waiting = waiting[size:]


def pad(name: str, sequences: Sequence[Any]) -> tuple[Array, Array]:
    try:
        arrays = [np.asarray(sequence) for sequence in sequences]
    except ValueError:
        raise Refusal("cell.not_numbers", name=name) from None
    if not arrays or any(array.ndim == 0 or array.size == 0 for array in arrays):
        raise Refusal("network.empty", name=name)
    for array in {array.shape[1:]: array for array in arrays}.values():
        check_shape(name, array, ("T", *arrays[0].shape[1:]))
    lengths = np.array([len(array) for array in arrays])
    block = np.zeros((len(arrays), lengths.max(), *arrays[0].shape[1:]))
    block[np.arange(lengths.max()) < lengths[:, None]] = finite_array(name, np.concatenate(arrays))
    return block, lengths


def numbers(name: str, given: object) -> Array:
    """An array of real numbers is taken as it is, and its values are checked with their range."""
    return given if type(given) is np.ndarray and given.dtype.kind in "fiu" else finite_array(name, given)


def whole_numbers(name: str, array: Array, least: int, most: int) -> Array:
    fractions = array.dtype.kind == "f" and (finite_array(name, array) != np.floor(array)).any()
    if fractions or array.min() < least or array.max() > most:
        raise Refusal("network.whole_numbers", name=name, least=least, most=most)
    return array.astype(np.intp)


def checked(name: str, given: object, axes: tuple[int | str, ...], size: int, dtype: Any, tokens: bool | None) -> Array:
    """Tokens of the shape `axes`, or vectors with one more axis of `size`. With `tokens=None` the shape decides."""
    array = numbers(name, given)
    if array.size == 0:
        raise Refusal("network.empty", name=name)
    if tokens is None:
        tokens = array.ndim == len(axes) and size > 1
    if tokens:
        check_shape(name, array, axes)
        return whole_numbers(name, array, 0, size - 1)
    if size == 1 and array.ndim == len(axes):  # a single number needs no axis of its own
        array = array[..., None]
    check_shape(name, array, (*axes, size))
    vectors, largest = array.astype(dtype), LARGEST_VALUE[dtype]
    # The sum is quick to find, and nearly always settles it.
    if not sum_of_squares(vectors) < largest**2 and np.abs(finite_array(name, array)).max() > largest:
        raise Refusal("network.too_large", name=name)
    return vectors


@lru_cache(maxsize=4)
def _full_lengths(B: int, T: int) -> Array:
    return np.full(B, T)


def trimmed(name: str, sequences: Array, lengths: object) -> tuple[Array, Array]:
    """The sequences without the padding that none of them needs, and their checked lengths."""
    B, T = sequences.shape[:2]
    if lengths is None:
        return sequences, _full_lengths(B, T)
    given = numbers(name, lengths)
    check_shape(name, given, (B,))
    whole = whole_numbers(name, given, 1, T)
    return sequences[:, : whole.max()], whole
