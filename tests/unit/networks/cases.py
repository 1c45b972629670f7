"""Random networks with batches that fit them."""

import numpy as np

from gatelab.networks import Batch, Design, EncoderDecoder, ManyToMany, ManyToOne, OneToMany

WIRINGS = {wiring.__name__: wiring for wiring in (ManyToOne, ManyToMany, OneToMany, EncoderDecoder)}


def random_case(wiring, cell, seed, *, layers, bidirectional, loss, tokens, sizes=(3, 2, 3, 3, 4)):
    """A float64 network and a batch of unequal lengths, whose padding holds noise."""
    inputs, units, outputs, B, T = sizes
    rng = np.random.default_rng(seed)
    if wiring == "OneToMany":
        inputs, bidirectional, tokens = outputs, False, loss == "cross_entropy"
    design = Design(cell, inputs, units, outputs, layers, bidirectional, loss)

    def draw(as_tokens, size, *axes):
        return rng.integers(0, size, axes) if as_tokens else rng.normal(size=(*axes, size)).round(3)

    def lengths(longest):
        return rng.permutation([longest, *rng.integers(1, longest + 1, B - 1)])

    x_axes = (B,) if wiring == "OneToMany" else (B, T)
    y_axes = {"ManyToOne": (B,), "ManyToMany": (B, T)}.get(wiring, (B, T + 1))
    batch = Batch(
        draw(tokens, inputs, *x_axes),
        draw(design.classifies, outputs, *y_axes),
        None if wiring == "OneToMany" else lengths(T),
        None if wiring.startswith("Many") else lengths(T + 1),
    )
    return WIRINGS[wiring](design, seed=seed, dtype=np.float64), batch
