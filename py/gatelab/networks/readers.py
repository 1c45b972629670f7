"""Networks that read a sequence and answer at its end, or at every step."""

import numpy as np

from gatelab.cells import Array
from gatelab.errors import Refusal
from gatelab.networks.batch import Batch
from gatelab.networks.network import Forward, Network, quietly
from gatelab.networks.stack import StackPass


class ManyToOne(Network):
    """One answer for a sequence, read from the last h of each direction."""

    def forward(self, batch: Batch) -> Forward:
        stack = StackPass(self.stacks[0], *self.read_inputs(batch.x, batch.lengths))
        return Forward([stack], stack.last_h(), self.read_targets(batch.y, stack.packing.B))

    def backward(self, passes: list[StackPass], d_rows: Array) -> list[Array]:
        return passes[0].back(d_finals=[None] * (self.design.layers - 1) + [d_rows[None]])  # only h is read

    @quietly
    def predict(self, x: object, lengths: object = None) -> Array:
        """(B, outputs): values, or scores for `softmax`."""
        return np.concatenate([self.read_out(stack.last_h()) for stack in self.passes_in_turn(x, lengths)])


class ManyToMany(Network):
    """An answer at every step."""

    def forward(self, batch: Batch) -> Forward:
        stack = StackPass(self.stacks[0], *self.read_inputs(batch.x, batch.lengths))
        y = self.read_targets(batch.y, *np.shape(batch.x)[:2])
        if batch.y_lengths is not None and not np.array_equal(batch.y_lengths, stack.packing.lengths):
            raise Refusal("network.unequal_targets")
        return Forward([stack], stack.outputs(), stack.packing.pack(y))

    @quietly
    def predict(self, x: Array, lengths: object = None) -> Array:
        """(B, T, outputs): values, or scores for `softmax`. Padding gets zeros."""
        passes = self.passes_in_turn(x, lengths)
        return np.concatenate([one.packing.unpack(self.read_out(one.outputs()), np.shape(x)[1]) for one in passes])
