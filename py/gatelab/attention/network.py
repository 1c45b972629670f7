"""One block of a transformer, which answers at a sentence's last word. It trains in the same loop as the cells."""

from typing import NamedTuple

import numpy as np

from gatelab.attention.layer import Attended, SelfAttention, position_codes
from gatelab.cells import Array
from gatelab.networks import Batch
from gatelab.networks.design import check_choice, check_count
from gatelab.networks.losses import cross_entropy
from gatelab.networks.network import laid_out

LAST = slice(-1, None)  # the answer needs no other position's mix


class Pass(NamedTuple):
    scores: Array
    x: Array
    attended: Attended
    h: Array
    hidden: Array


class Gradients(NamedTuple):
    loss: float
    flat: Array


class AttentionNetwork:
    """
    x = embedding[word], plus the position's code if `positions`
    h = x_last + attention(x), the heads side by side
    scores = ReLU(h W_1 + b_1) W_2 + b_2
    """

    def __init__(
        self,
        words: int,
        classes: int,
        units: int = 16,
        heads: int = 4,
        positions: bool = False,
        seed: int = 0,
        dtype: type = np.float32,
    ) -> None:
        for name, count in {"words": words, "classes": classes, "units": units}.items():
            check_count(name, count)
        check_choice("heads", heads, [count for count in range(1, units + 1) if units % count == 0])
        rng, per_head, wide = np.random.default_rng(seed), (heads, units, units // heads), 2 * units
        # As PyTorch starts them: a normal embedding, and the rest within 1 / √inputs.
        layers = [(per_head, units)] * 3 + [((units, wide), units), ((wide,), units)]
        layers += [((wide, classes), wide), ((classes,), wide)]
        start = [rng.normal(size=(words, units)), *(rng.uniform(-1, 1, shape) / n**0.5 for shape, n in layers)]
        self.flat: Array = np.concatenate(start, axis=None, dtype=dtype)
        self.embedding, W_q, W_k, W_v, self.W_1, self.b_1, self.W_2, self.b_2 = laid_out(self.flat, start)
        self.attention = SelfAttention(W_q, W_k, W_v)
        self.positions = positions

    def read(self, sentences: Array) -> Pass:
        """`sentences` is (B, T) tokens."""
        x = self.embedding[sentences][:, None]
        if self.positions:
            x += position_codes(*x.shape[2:])
        attended = self.attention.attend(x, LAST)
        h = x[:, 0, -1] + attended.mixed.reshape(len(x), -1)
        hidden = np.maximum(h @ self.W_1 + self.b_1, 0)
        return Pass(hidden @ self.W_2 + self.b_2, x, attended, h, hidden)

    def predict(self, sentences: Array) -> Array:
        return self.read(sentences).scores

    def forward(self, batch: Batch) -> tuple[Batch, Pass]:
        return batch, self.read(batch.x)

    def backpropagate(self, forward: tuple[Batch, Pass]) -> Gradients:
        batch, (scores, x, attended, h, hidden) = forward
        loss, dscores = cross_entropy(scores, batch.y)
        da = dscores @ self.W_2.T * (hidden > 0)
        dh = da @ self.W_1.T
        dx, dW = self.attention.attend_back(x, attended, dh.reshape(attended.mixed.shape), LAST)
        dx[:, 0, -1] += dh
        chosen = np.eye(len(self.embedding), dtype=dx.dtype)[batch.x.ravel()]
        dembedding = chosen.T @ dx.reshape(len(chosen), -1)
        parts = [dembedding, *dW, h.T @ da, da.sum(axis=0), hidden.T @ dscores, dscores.sum(axis=0)]
        return Gradients(loss, np.concatenate(parts, axis=None))

    def gradients(self, batch: Batch) -> Gradients:
        return self.backpropagate(self.forward(batch))

    def move(self, change: Array) -> None:
        self.flat += change
