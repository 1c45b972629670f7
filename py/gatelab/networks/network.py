"""What every wiring shares: the weights, the readout y = V h + b_y, the loss and the gradients."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import numpy as np

from gatelab import kernels
from gatelab.cells import Array, Cell
from gatelab.cells.base import State
from gatelab.cells.checks import check_names, weight_array
from gatelab.cells.custom import cell_kind
from gatelab.errors import Refusal
from gatelab.kernels import product, sum_of_rows
from gatelab.networks.batch import Batch, checked, trimmed
from gatelab.networks.design import Design, check_choice, check_count
from gatelab.networks.losses import LOSSES
from gatelab.networks.stack import REVERSE, Layers, StackPass
from gatelab.networks.starts import Start, uniform
from gatelab.networks.unrolled import Unrolled, is_tokens

Numbers = TypeVar("Numbers", float, Array)

PASS_SIZE = 2**20  # the most values of h, over all steps and layers, in one pass of a prediction

# Exploding weights overflow. The results are checked once, at the end, in place of a warning from every step.
quietly = np.errstate(over="ignore", invalid="ignore", divide="ignore")


class Forward(NamedTuple):
    passes: list[StackPass]  # the encoder's, if any, and then the one that is read out
    rows: Array  # the h that each answer is read from
    targets: Array


class OpenLayer(NamedTuple):
    """A cell and what it reads of one example, in float64. `cell.run(xs, start)` gives its gates."""

    name: str
    cell: Cell[Any]
    xs: Array  # (T, D), in the order of reading: the last step first if `reverse`
    start: State
    reverse: bool


class Network(ABC):
    def __init__(self, design: Design, start: Start | None = None, seed: int = 0, dtype: type = np.float32) -> None:
        check_count("seed", seed, least=0)
        check_choice("dtype", dtype, (np.float32, np.float64))
        self.design, self.dtype = design, np.dtype(dtype).type
        rng, start, kind = np.random.default_rng(seed), start or Start(), cell_kind(design.cell)

        def layers(name: str, inputs: int, units: int, bidirectional: bool) -> Layers:
            directions = ("", REVERSE)[: 1 + bidirectional]
            widths = [inputs] + [units * len(directions)] * (design.layers - 1)  # of what each layer reads
            return [
                {f"{name}{number}{direction}": start.cell(kind, width, units, rng, dtype) for direction in directions}
                for number, width in enumerate(widths, 1)
            ]

        self.stacks = [layers(*shape) for shape in self.stack_shapes()]
        self.cells = {name: cell for stack in self.stacks for layer in stack for name, cell in layer.items()}
        self.V: Array = uniform(rng, (design.outputs, design.width), design.width).astype(dtype)
        self.b_y: Array = uniform(rng, (design.outputs,), design.width).astype(dtype)
        self.gather()

    def gather(self) -> None:
        """Make every array of weights a view of one vector, so that one addition moves them all."""
        self.flat: Array = np.concatenate(self.arrays(), axis=None, dtype=self.dtype)
        *of_cells, self.V, self.b_y = laid_out(self.flat, self.arrays())
        for index, cell in enumerate(self.cells.values()):
            cell.W, cell.U, cell.b = of_cells[3 * index : 3 * index + 3]

    def stack_shapes(self) -> list[tuple[str, int, int, bool]]:
        """The name, inputs, units and directions of each stack of layers."""
        return [("layer", self.design.inputs, self.design.units, self.design.bidirectional)]

    @abstractmethod
    def forward(self, batch: Batch) -> Forward: ...

    def backward(self, passes: list[StackPass], d_rows: Array) -> list[Array]:
        """From the gradient of `Forward.rows` to those of the cells' weights."""
        return passes[0].back(d_rows)

    def arrays(self) -> list[Array]:
        """The weights themselves, in the order of `Gradients.flat`."""
        return [array for cell in self.cells.values() for array in (cell.W, cell.U, cell.b)] + [self.V, self.b_y]

    def by_name(self, arrays: list[Array]) -> dict[str, Array]:
        """Name the parts of anything that is laid out like `arrays()`."""
        named: dict[str, Array] = {}
        for index, (layer, cell) in enumerate(self.cells.items()):
            parts = cell.by_name(*arrays[3 * index : 3 * index + 3])
            named |= {f"{layer}.{name}": part for name, part in parts.items()}
        return named | {"V": arrays[-2], "b_y": arrays[-1]}

    @property
    def parameter_count(self) -> int:
        return sum(array.size for array in self.arrays())

    def weights(self) -> dict[str, Array]:
        """A copy of every weight by name: `layer1.W_f`, `layer2_reverse.U_z`, `V`, `b_y`."""
        return self.by_name([array.copy() for array in self.arrays()])

    def set_weights(self, named: Mapping[str, object]) -> None:
        """Take all of `weights()` at once. If one is refused, none changes."""
        own = self.by_name(self.arrays())
        check_names(list(named), list(own))
        given = {name: weight_array(name, named[name], own[name].shape, self.dtype) for name in own}
        for name, array in given.items():
            own[name][...] = array

    def move(self, change: Array) -> None:
        """Add a flat vector to the weights."""
        for array in self.arrays():
            if array.base is not self.flat:  # the network is a copy, or this array was replaced
                self.gather()
                break
        self.flat += change

    def read_inputs(self, x: object, lengths: object) -> tuple[Array, Array]:
        return trimmed("lengths", checked("x", x, ("B", "T"), self.design.inputs, self.dtype, None), lengths)

    def passes_in_turn(self, x: object, lengths: object) -> Iterator[StackPass]:
        """A pass keeps every gate of every step, so many examples are read a part at a time."""
        x, lengths = self.read_inputs(x, lengths)
        size = max(1, PASS_SIZE // (x.shape[1] * self.design.width * self.design.layers))
        for first in range(0, len(x), size):
            yield StackPass(self.stacks[0], x[first : first + size], lengths[first : first + size])

    def read_targets(self, y: object, *axes: int | str) -> Array:
        return checked("y", y, axes, self.design.outputs, self.dtype, self.design.classifies)

    def read_out(self, rows: Array) -> Array:
        y = product(rows, self.V.T)
        y += self.b_y
        return finite(y)

    @quietly
    def loss(self, batch: Batch) -> float:
        _, rows, targets = self.forward(batch)
        return finite(LOSSES[self.design.loss](self.read_out(rows), targets)[0])

    @quietly
    def gradients(self, batch: Batch) -> "Gradients":
        gradients = self.backpropagate(self.forward(batch))
        finite(gradients.flat)
        return gradients

    def backpropagate(self, forward: Forward) -> "Gradients":
        passes, rows, targets = forward
        loss, dy = LOSSES[self.design.loss](self.read_out(rows), targets)
        arrays = [*self.backward(passes, product(dy, self.V)), product(dy.T, rows), sum_of_rows(dy)]
        return Gradients(finite(loss), np.concatenate(arrays, axis=None), self, passes)

    def passes_for(self, x: Array, y: Array | None) -> list[StackPass]:
        """The forward passes of a batch of full-length examples."""
        return [StackPass(self.stacks[0], *self.read_inputs(x, None))]

    @quietly
    def open(self, x: object, y: object = None) -> list[OpenLayer]:
        """Each cell with its inputs for one example, given without a batch axis. A network that writes needs y too."""
        passes = self.passes_for(np.array([x]), None if y is None else np.array([y]))
        opened = []
        for name, direction in named_cells(self, passes).items():
            xs = direction.xs[:, None] == np.arange(direction.cell.inputs) if is_tokens(direction.xs) else direction.xs
            start = tuple(direction.start[:, 0].astype(np.float64))
            cell = direction.cell.from_weights(**direction.cell.weights())
            opened.append(OpenLayer(name, cell, finite(xs.astype(np.float64)), start, direction.reverse))
        return opened


def laid_out(flat: Array, arrays: list[Array]) -> list[Array]:
    """Views of a flat vector's parts, in the shapes of these arrays."""
    parts = np.split(flat, np.cumsum([array.size for array in arrays[:-1]]))
    return [part.reshape(array.shape) for part, array in zip(parts, arrays, strict=True)]


def named_cells(network: Network, passes: list[StackPass]) -> dict[str, Unrolled]:
    return dict(zip(network.cells, (direction for stack in passes for direction in stack.cells()), strict=True))


def finite(result: Numbers) -> Numbers:
    if isinstance(result, float):
        is_finite = math.isfinite(result)
    elif kernels.serves(result):
        is_finite = math.isfinite(kernels.sum_of_squares(result))  # one NaN or infinity spoils the sum
    else:
        is_finite = bool(np.isfinite(result).all())
    if not is_finite:
        raise Refusal("network.overflow")
    return result


@dataclass
class Gradients:
    """The loss of a batch and its gradients. Ask for `inputs()` before the weights move."""

    loss: float
    flat: Array  # all the weights' gradients in one vector
    _network: Network
    _passes: list[StackPass]

    def weights(self) -> dict[str, Array]:
        return self._network.by_name(laid_out(self.flat, self._network.arrays()))

    @quietly
    def inputs(self) -> Array:
        """(B, T, D): the gradient of each x that the first layer read. For a token, that of its one-hot vector."""
        return finite(self._passes[0].packing.unpack(self._passes[0].input_gradients()))

    def states(self) -> dict[str, Array]:
        """(B, T, H) by name, `layer1.h` or `layer1.c`: the gradient of the state that each step hands on."""
        return {
            f"{layer}.{name}": direction.packing.unpack(direction.in_reading_order(gradient))
            for layer, direction in named_cells(self._network, self._passes).items()
            for name, gradient in zip(direction.cell.state_names, direction.loop.d_states, strict=True)
        }

    def starts(self) -> dict[str, Array]:
        """(B, H) by the same names: the gradient of the state before the first step."""
        return {
            f"{layer}.{name}": finite(gradient)
            for layer, direction in named_cells(self._network, self._passes).items()
            for name, gradient in zip(direction.cell.state_names, direction.d_start, strict=True)
        }
