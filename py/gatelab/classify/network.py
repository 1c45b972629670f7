"""The classifier's network: an embedding for tokens, one recurrent layer, and an answer pooled over the steps."""

import numpy as np

from gatelab import kernels
from gatelab.cells import Array
from gatelab.networks import Batch, Design, Network, Start
from gatelab.networks.network import Forward, quietly
from gatelab.networks.packing import packing_for
from gatelab.networks.stack import StackPass
from gatelab.networks.unrolled import Unrolled
from gatelab.tables.cells import Places

DAMPING = 0.01  # so that a token's first, faint gradient does not move it a whole step


class _Pass(StackPass):
    """A pass over steps that come without padding, one sequence after the other."""

    def __init__(self, network: "PooledNetwork", steps: Array, lengths: Places) -> None:
        self.packing = packing = packing_for(lengths)
        self.steps = steps.take((lengths.cumsum() - lengths)[packing.examples] + packing.times, axis=0)
        (cell,) = network.cells.values()
        self.layers = [[Unrolled(cell, network.inputs(self.steps), packing, None, False)]]


class PooledNetwork(Network):
    """It answers from the sum of every step's h over √length, so an early step counts as a late one does.

    A batch's x has a row for each step, one sequence after the other. With an `embedding`, a row holds token numbers,
    and the cell reads the sum of their vectors. Without `pooled` the answer is read from the last h.
    """

    def __init__(self, design: Design, seed: int = 0, embedding: Array | None = None, pooled: bool = True) -> None:
        super().__init__(design, Start(forget_bias=1.0), seed)
        self.embedding, self.pooled = embedding, pooled

    @property
    def parameter_count(self) -> int:
        return super().parameter_count + (0 if self.embedding is None else self.embedding.size)

    def inputs(self, steps: Array) -> Array:
        if self.embedding is None:
            return steps
        first, *others = (self.embedding.take(tokens, axis=0) for tokens in steps.T)
        return np.asarray(sum(others, first))

    def summed_up(self, stack: StackPass) -> Array:
        """(B, H): what each answer is read from."""
        if not self.pooled:
            return stack.last_h()
        packing = stack.packing
        return kernels.sums_by_group(stack.outputs(), packing.examples, packing.B) * _shares(packing.lengths)

    def running(self, h: Array) -> Array:
        """The same for one sequence, if it ended at each of its steps."""
        return h.cumsum(axis=0) * _shares(np.arange(1, len(h) + 1)) if self.pooled else h

    def read(self, steps: Array, lengths: Places) -> _Pass:
        return _Pass(self, steps, lengths)

    def forward(self, batch: Batch) -> Forward:
        assert batch.lengths is not None
        self.last_pass = self.read(batch.x, batch.lengths)
        return Forward([self.last_pass], self.summed_up(self.last_pass), batch.y)

    def backward(self, passes: list[StackPass], d_rows: Array) -> list[Array]:
        packing = passes[0].packing
        if self.pooled:
            return passes[0].back((d_rows * _shares(packing.lengths)).take(packing.examples, axis=0))
        d_outputs = np.zeros_like(passes[0].outputs())
        d_outputs[packing.last_rows] = d_rows
        return passes[0].back(d_outputs)

    @quietly
    def scores(self, steps: Array, lengths: Places) -> Array:
        return self.read_out(self.summed_up(self.read(steps, lengths)))


def _shares(lengths: Places) -> Array:
    return (lengths[:, None] ** -0.5).astype(np.float32)


class EmbeddingTrainer:
    """Adagrad on the vectors of the last batch's tokens alone. Adam would touch the whole table at every step."""

    def __init__(self, network: PooledNetwork, embedding: Array) -> None:
        self.network, self.embedding = network, embedding
        self.squares = np.full(len(embedding), DAMPING, np.float32)
        self.slots = np.zeros(len(embedding), np.intp)

    def distinct(self, tokens: Array) -> tuple[Array, Array]:
        """As `np.unique(tokens, return_inverse=True)`, without the time that sorting takes."""
        places = np.arange(len(tokens))
        self.slots.put(tokens, places)
        met = tokens[self.slots.take(tokens) == places]
        self.slots.put(met, places[: len(met)])
        return met, self.slots.take(tokens)

    def update(self, rate: float) -> None:
        stack, ones = self.network.last_pass, np.ones((self.embedding.shape[1], 1), np.float32)
        d_inputs = stack.input_gradients() * np.float32(stack.packing.B)
        for tokens in stack.steps.T.copy():
            met, groups = self.distinct(tokens)
            gradient = kernels.sums_by_group(d_inputs, groups, len(met))
            squares = self.squares.take(met) + kernels.product(gradient * gradient, ones)[:, 0]
            self.squares.put(met, squares)
            gradient *= (np.float32(rate) / np.sqrt(squares)).repeat(gradient.shape[1]).reshape(gradient.shape)
            self.embedding[met] = self.embedding.take(met, axis=0) - gradient
