"""Times the training loop where students run it. The benchmark calls this; no lesson does."""

import time
from collections.abc import Generator
from itertools import repeat
from typing import TypedDict

import numpy as np

from gatelab.cells import CellName
from gatelab.course.bridge import exposed
from gatelab.networks import Batch, Design, ManyToOne
from gatelab.training import SGD, train


class TimedSteps(TypedDict):
    losses: list[float]
    ms: list[float]


@exposed
def time_steps(
    cell: CellName, units: int, x: list[list[list[float]]], y: list[list[float]], rate: float, steps: int
) -> Generator[None, None, TimedSteps]:
    """Plain SGD on one batch, from the weights of seed 0."""
    batch = Batch(np.array(x), np.array(y))
    network = ManyToOne(Design(cell, batch.x.shape[-1], units, batch.y.shape[-1]))
    timed: TimedSteps = {"losses": [], "ms": []}
    began = time.perf_counter()
    for progress in train(network, repeat(batch), SGD(rate), steps, clip=None):
        timed["ms"].append(1000 * (time.perf_counter() - began))
        timed["losses"].append(progress.loss)
        yield None
        began = time.perf_counter()
    return timed
