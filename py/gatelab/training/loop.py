"""The one training loop. It yields after every step, so its caller decides when to score, pause or stop."""

from collections.abc import Iterable, Iterator
from contextvars import copy_context
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from gatelab.cells import Array
from gatelab.errors import Refusal
from gatelab.networks import Batch, Network
from gatelab.networks.design import check_count, check_range
from gatelab.networks.network import finite, quietly
from gatelab.training.optimisers import Optimiser, clipped, norm

RUNAWAY = 1e6  # a loss this many times the first one is not coming back
NOTHING: Any = 0  # the sum of no gradients


class Progress(NamedTuple):
    step: int  # from 1
    loss: float  # on this step's batch, before the update
    gradient_norm: float  # before clipping


def train(
    network: Network, batches: Iterable[Batch], optimiser: Optimiser, steps: int, clip: float | None = 1.0
) -> Iterator[Progress]:
    """Update the network once for each batch, for at most `steps` steps.

    A run that diverges ends with the refusal `training.diverged`. No NaN is yielded, and the weights stay finite.
    """
    return filter(None, train_in_pieces(network, batches, optimiser, steps, clip))


def train_in_pieces(
    network: Network,
    batches: Iterable[Batch],
    optimiser: Optimiser,
    steps: int,
    clip: float | None = 1.0,
    piece: int | None = None,
) -> Iterator[Progress | None]:
    """As `train`, for steps too slow to wait for: it yields None after every `piece` examples of a batch."""
    check_count("steps", steps, least=0)
    if clip is not None:
        check_range("clip", clip, 1e-12, np.inf)
    worst = np.inf
    quiet = quietly(copy_context)()  # cheaper to enter than `quietly` itself, and the caller keeps its own warnings
    for step, batch in enumerate(islice(batches, steps), start=1):
        try:
            loss, gradient = 0.0, NOTHING
            for part, share in _pieces(batch, piece):
                forward = quiet.run(network.forward, part)
                gradients = quiet.run(network.backpropagate, forward)
                loss, gradient = loss + share * gradients.loss, quiet.run(_added, gradient, gradients.flat, share)
                del forward, gradients  # so that the next pass gets the same memory, which is still in the cache
                if share < 1:
                    yield None
            if loss > worst:
                raise Refusal("network.overflow")
            gradient_norm = quiet.run(update, network, gradient, optimiser, clip)
        except Refusal as refusal:
            if refusal.code == "network.overflow":
                raise Refusal("training.diverged", step=step) from None
            raise
        if step == 1:
            worst = RUNAWAY * max(loss, 1)
        yield Progress(step, loss, gradient_norm)


def update(network: Network, gradient: Array, optimiser: Optimiser, clip: float | None) -> float:
    """Move the weights against the gradient, and return its norm."""
    length = finite(norm(gradient))
    change = optimiser.change(gradient if clip is None else clipped(gradient, clip))
    if not norm(change) < 1e20:
        raise Refusal("network.overflow")
    network.move(change)
    return length


def _pieces(batch: Batch, size: int | None) -> list[tuple[Batch, float]]:
    """Each with its share of the batch."""
    if size is None or size >= len(batch):
        return [(batch, 1)]
    parts = [batch.take(slice(start, start + size)) for start in range(0, len(batch), size)]
    return [(part, len(part) / len(batch)) for part in parts]


def _added(total: Array, gradient: Array, share: float) -> Array:
    return gradient if share == 1 else share * gradient + total
