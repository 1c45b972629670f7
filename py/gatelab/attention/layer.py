"""Self-attention: each position scores every position, and mixes their values by those scores."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gatelab.cells import Array
from gatelab.networks import softmax

ALL = slice(None)


class Attended(NamedTuple):
    mixed: Array  # (B, heads, asking, K)
    shares: Array  # (B, heads, asking, T)
    q: Array
    k: Array
    v: Array


@dataclass
class SelfAttention:
    """
    q, k, v = x W_q, x W_k, x W_v
    shares = softmax(q kᵀ / √K)
    mixed = shares v

    x is (B, 1, T, H). Each W is (heads, H, K), so every head does the above with weights of its own.
    """

    W_q: Array
    W_k: Array
    W_v: Array

    def attend(self, x: Array, asking: slice = ALL) -> Attended:
        q = x[:, :, asking] @ self.W_q  # what a position looks for
        k = x @ self.W_k  # what a position offers
        v = x @ self.W_v  # what it hands over
        scores = q @ k.mT / k.shape[-1] ** 0.5  # every pair at once
        shares = softmax(scores)  # each row adds up to 1
        return Attended(shares @ v, shares, q, k, v)

    def attend_back(self, x: Array, now: Attended, dmixed: Array, asking: slice = ALL) -> tuple[Array, list[Array]]:
        """The gradients of x, and of W_q, W_k and W_v."""
        _, shares, q, k, v = now
        # Through mixed = shares @ v
        dshares = dmixed @ v.mT
        dv = shares.mT @ dmixed
        # Through the softmax: one share grows at the cost of the others in its row
        dscores = shares * (dshares - (dshares * shares).sum(axis=-1, keepdims=True))
        # Through scores = q @ k.mT / √K
        dq = dscores @ k / k.shape[-1] ** 0.5
        dk = dscores.mT @ q / k.shape[-1] ** 0.5
        # Through q, k, v = x @ W_q, x @ W_k, x @ W_v
        dx = dk @ self.W_k.mT + dv @ self.W_v.mT
        dx[:, :, asking] += dq @ self.W_q.mT
        dW = [x[:, :, asking].mT @ dq, x.mT @ dk, x.mT @ dv]
        return dx.sum(axis=1, keepdims=True), [one.sum(axis=0) for one in dW]


def position_codes(length: int, units: int) -> Array:
    """A row for each position: the hands of clocks that turn at different speeds."""
    speeds = 100.0 ** -np.linspace(0, 1, (units + 1) // 2)
    angles = np.outer(np.arange(length), speeds)
    return np.hstack([np.sin(angles), np.cos(angles)])[:, :units]
