"""Layers of cells, each reading the h of the layer below, in one direction or in both."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from gatelab.cells import Array, Cell
from gatelab.cells.base import State
from gatelab.networks.unrolled import Unrolled

Layers = list[dict[str, Cell[Any]]]  # each layer's cells by name: the forward one, then the reverse one if any


def make_layers(name: str, count: int, inputs: int, bidirectional: bool, make: Callable[[int], Cell[Any]]) -> Layers:
    layers: Layers = []
    for number in range(1, count + 1):
        layers.append({f"{name}{number}{way}": make(inputs) for way in ("", "_reverse")[: 1 + bidirectional]})
        inputs = sum(cell.units for cell in layers[-1].values())
    return layers


class StackPass:
    """One forward pass through the layers. Where a layer has two directions, their units lie one after the other."""

    def __init__(self, layers: Layers, x: Array, lengths: Array, starts: Sequence[State] | None = None) -> None:
        """x has an example in each row. `starts` holds a state for each layer, which must then have one direction."""
        self.lengths = lengths
        self.layers: list[list[Unrolled]] = []
        xs = np.ascontiguousarray(np.moveaxis(x, 0, -1))
        for depth, layer in enumerate(layers):
            if depth:
                xs = self.outputs()
            start = starts[depth] if starts else None
            self.layers.append(
                [Unrolled(cell, xs, lengths, start, way == 1) for way, cell in enumerate(layer.values())]
            )

    def outputs(self) -> Array:
        """The top layer's h at every step, as (T, width, B)."""
        return np.concatenate([way.outputs() for way in self.layers[-1]], axis=1)

    def real_steps(self) -> Array:
        """(B, T): true where a step is not padding."""
        return np.arange(self.lengths.max()) < self.lengths[:, None]

    def rows(self) -> Array:
        """`outputs()` with a row for each real step, example after example."""
        rows: Array = self.outputs().transpose(2, 0, 1)[self.real_steps()]
        return rows

    def finals(self) -> list[State]:
        """Each layer's state once it has read everything."""
        return [
            tuple(np.concatenate(parts) for parts in zip(*(way.final() for way in layer), strict=True))
            for layer in self.layers
        ]

    def back(self, d_rows: Array | None = None, d_finals: Sequence[State | None] | None = None) -> list[Array]:
        """From the gradients of `rows()` and `finals()` to those of each cell's W, U and b, in the layers' order."""
        d_outputs = None
        if d_rows is not None:
            real = self.real_steps()
            d_outputs = np.zeros((real.shape[1], d_rows.shape[1], len(real)), d_rows.dtype)
            d_outputs.transpose(2, 0, 1)[real] = d_rows
        gradients: list[Array] = []
        for depth in reversed(range(len(self.layers))):
            d_final = d_finals[depth] if d_finals else None
            of_layer = []
            for index, way in enumerate(self.layers[depth]):
                own = slice(index * way.cell.units, (index + 1) * way.cell.units)
                of_layer += way.back(
                    None if d_outputs is None else d_outputs[:, own], d_final and tuple(d[own] for d in d_final)
                )
            gradients = of_layer + gradients
            if depth:
                d_outputs = self.input_gradients(depth)
        return gradients

    def input_gradients(self, depth: int = 0) -> Array:
        first, *others = (way.input_gradients() for way in self.layers[depth])
        return np.ascontiguousarray(sum(others, first))

    def cells(self) -> list[Unrolled]:
        return [way for layer in self.layers for way in layer]
