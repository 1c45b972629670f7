"""The one training loop. It yields after every step, so its caller decides when to score, pause or stop."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from gatelab.errors import Refusal
from gatelab.networks import Batch, Network
from gatelab.networks.design import check_count, check_range
from gatelab.networks.network import finite, quietly
from gatelab.training.optimisers import Optimiser, clipped, norm

RUNAWAY = 1e6  # a loss this many times the first one is not coming back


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
    check_count("steps", steps, least=0)
    if clip is not None:
        check_range("clip", clip, 1e-12, np.inf)
    worst = np.inf
    for step, batch in enumerate(islice(batches, steps), start=1):
        try:
            loss, gradient_norm = update(network, batch, optimiser, clip, worst)
        except Refusal as refusal:
            if refusal.code == "network.overflow":
                raise Refusal("training.diverged", step=step) from None
            raise
        if step == 1:
            worst = RUNAWAY * max(loss, 1)
        yield Progress(step, loss, gradient_norm)


@quietly
def update(
    network: Network, batch: Batch, optimiser: Optimiser, clip: float | None, worst: float
) -> tuple[float, float]:
    gradients = network.gradients(batch)
    length = finite(norm(gradients.flat))
    change = optimiser.change(gradients.flat if clip is None else clipped(gradients.flat, clip))
    if gradients.loss > worst or not norm(change) < 1e20:
        raise Refusal("network.overflow")
    network.move(change)
    return gradients.loss, length
