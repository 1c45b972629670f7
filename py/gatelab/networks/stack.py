"""Layers of cells, each reading the h of the layer below, in one direction or in both."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np

from gatelab.cells import Array, Cell
from gatelab.networks.packing import packing_for
from gatelab.networks.unrolled import Unrolled

Layers = list[dict[str, Cell[Any]]]  # each layer's cells by name: the forward one, then the reverse one if any
REVERSE = "_reverse"


def joined(parts: list[Array]) -> Array:
    """The units of a layer's directions, one after the other."""
    return np.concatenate(parts, axis=-1) if len(parts) > 1 else parts[0]


def parted(whole: Array | None, directions: int) -> Sequence[Array | None]:
    """Undoes `joined`."""
    return [whole] * directions if whole is None or directions == 1 else np.split(whole, directions, axis=-1)


class StackPass:
    """One forward pass through the layers. Sequences are packed rows, and a layer's state is (S, B, width)."""

    def __init__(self, layers: Layers, x: Array, lengths: Array, starts: Sequence[Array] | None = None) -> None:
        """x is padded. `starts` holds a state for each layer, which must then have one direction."""
        self.packing = packing_for(lengths)
        self.layers: list[list[Unrolled]] = []
        for depth, layer in enumerate(layers):
            xs = self.outputs() if depth else self.packing.pack(x)
            start = starts[depth] if starts else None
            self.layers.append(
                [Unrolled(cell, xs, self.packing, start, name.endswith(REVERSE)) for name, cell in layer.items()]
            )

    def outputs(self) -> Array:
        """The top layer's h at every step, as (N, width)."""
        return joined([direction.outputs() for direction in self.layers[-1]])

    def last_h(self) -> Array:
        """The top layer's h once it has read everything, as (B, width)."""
        return joined([direction.final()[0] for direction in self.layers[-1]])

    def finals(self) -> list[Array]:
        """Each layer's state once it has read everything."""
        return [joined([direction.final() for direction in layer]) for layer in self.layers]

    def back(self, d_outputs: Array | None = None, d_finals: Sequence[Array | None] | None = None) -> list[Array]:
        """From the gradients of `outputs()` and `finals()` to those of each cell's W, U and b, in the layers' order."""
        gradients: list[Array] = []
        for depth in reversed(range(len(self.layers))):
            layer, d_final = self.layers[depth], d_finals[depth] if d_finals else None
            of_layer = map(Unrolled.back, layer, parted(d_outputs, len(layer)), parted(d_final, len(layer)))
            gradients[:0] = chain(*of_layer)
            if depth:
                d_outputs = self.input_gradients(depth)
        return gradients

    def input_gradients(self, depth: int = 0) -> Array:
        first, *others = (direction.input_gradients() for direction in self.layers[depth])
        return sum(others, first)

    def cells(self) -> list[Unrolled]:
        return [direction for layer in self.layers for direction in layer]
