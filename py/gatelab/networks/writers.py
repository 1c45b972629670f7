"""Networks that write a sequence: each answer is the next step's input.

In training, the true answer is fed back in place of the network's own (teacher forcing).
"""

from collections.abc import Iterator

import numpy as np

from gatelab.cells import Array
from gatelab.errors import Refusal
from gatelab.networks.batch import Batch, checked, trimmed
from gatelab.networks.design import check_count, check_range
from gatelab.networks.network import Forward, Network, quietly
from gatelab.networks.stack import StackPass


class Writer(Network):
    def teach(self, first: Array, batch: Batch, starts: list[Array] | None = None) -> Forward:
        """Run the last stack on `first` and then on each target but the last."""
        y, lengths = trimmed("y_lengths", self.read_targets(batch.y, len(first), "T"), batch.y_lengths)
        stack = StackPass(self.stacks[-1], np.concatenate([first[:, None], y[:, :-1]], axis=1), lengths, starts)
        return Forward([stack], stack.outputs(), stack.packing.pack(y))

    def passes_for(self, x: Array, y: Array | None) -> list[StackPass]:
        if y is None:
            raise Refusal("network.empty", name="y")
        return self.forward(Batch(x, y)).passes

    @quietly
    def advance(self, x: Array, lengths: Array, states: list[Array] | None) -> tuple[Array, list[Array]]:
        states = StackPass(self.stacks[-1], x, lengths, states).finals()
        return self.read_out(states[-1][0]), states

    def write(
        self, x: Array, lengths: Array, states: list[Array] | None, temperature: float, seed: int
    ) -> Iterator[Array]:
        check_range("temperature", temperature, 0, 1e6)
        check_count("seed", seed, least=0)
        rng = np.random.default_rng(seed)
        while True:
            y, states = self.advance(x, lengths, states)
            if self.design.classifies:
                # With Gumbel noise, the highest score is a draw from softmax(scores / temperature).
                y = (y + temperature * rng.gumbel(size=y.shape)).argmax(axis=1)
            x, lengths = y[:, None].copy(), np.ones(len(y), np.intp)
            yield y


class OneToMany(Writer):
    """A sequence from one first input: x is a token (B,) or a vector (B, D), and y is what follows it."""

    def stack_shapes(self) -> list[tuple[str, int, int, bool]]:
        if self.design.bidirectional or self.design.inputs != self.design.outputs:
            raise Refusal("network.cannot_feed_back")
        return super().stack_shapes()

    def like_answers(self, x: object, *axes: str) -> Array:
        return checked("x", x, axes, self.design.inputs, self.dtype, self.design.classifies)

    def forward(self, batch: Batch) -> Forward:
        return self.teach(self.like_answers(batch.x, "B"), batch)

    @quietly
    def generate(self, x: object, lengths: object = None, temperature: float = 0, seed: int = 0) -> Iterator[Array]:
        """Read the prompts x, of one step or more, and then yield a step for all of them at a time, without end."""
        return self.write(*trimmed("lengths", self.like_answers(x, "B", "T"), lengths), None, temperature, seed)


class EncoderDecoder(Writer):
    """The encoder reads x, and the decoder writes y from the state that it leaves, layer for layer."""

    def stack_shapes(self) -> list[tuple[str, int, int, bool]]:
        design = self.design
        return [
            ("encoder", design.inputs, design.units, design.bidirectional),
            ("decoder", design.outputs + design.classifies, design.width, False),
        ]

    @quietly
    def encode(self, x: object, lengths: object) -> tuple[StackPass, Array]:
        """The encoder's pass, and the decoder's first input: a token of its own that means "begin", or zeros."""
        encoder = StackPass(self.stacks[0], *self.read_inputs(x, lengths))
        B, outputs = encoder.packing.B, self.design.outputs
        return encoder, np.full(B, outputs) if self.design.classifies else np.zeros((B, outputs), self.dtype)

    def forward(self, batch: Batch) -> Forward:
        encoder, begin = self.encode(batch.x, batch.lengths)
        passes, rows, targets = self.teach(begin, batch, encoder.finals())
        return Forward([encoder, *passes], rows, targets)

    def backward(self, passes: list[StackPass], d_rows: Array) -> list[Array]:
        encoder, decoder = passes
        of_decoder = decoder.back(d_rows)
        return encoder.back(d_finals=[direction.d_start for direction in decoder.cells()]) + of_decoder

    def generate(self, x: object, lengths: object = None, temperature: float = 0, seed: int = 0) -> Iterator[Array]:
        """Read x, and then yield a step of y for all examples at a time, without end."""
        encoder, begin = self.encode(x, lengths)
        return self.write(begin[:, None], np.ones(len(begin), np.intp), encoder.finals(), temperature, seed)
