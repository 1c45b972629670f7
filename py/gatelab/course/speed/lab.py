"""Times the training loop where students run it. The benchmark and a test call this; no lesson does."""

import time
from collections.abc import Generator
from itertools import repeat
from typing import TypedDict

import numpy as np

from gatelab.cells import CellSpec
from gatelab.course.bridge import exposed
from gatelab.networks import Batch, Design, ManyToOne
from gatelab.networks.bptt import KernelLoop
from gatelab.training import SGD, train


class TimedSteps(TypedDict):
    losses: list[float]
    ms: list[float]
    by_kernels: bool


@exposed
def time_steps(
    cell: CellSpec,
    inputs: int,
    units: int,
    x: list[list[list[float]]] | list[list[int]],
    y: list[list[float]],
    rate: float,
    steps: int,
) -> Generator[None, None, TimedSteps]:
    """Plain SGD on one batch of vectors or tokens, from the weights of seed 0."""
    batch = Batch(np.array(x), np.array(y))
    network = ManyToOne(Design(cell, inputs, units, batch.y.shape[-1]))
    (unrolled,) = network.forward(batch).passes[0].cells()
    timed: TimedSteps = {"losses": [], "ms": [], "by_kernels": isinstance(unrolled.loop, KernelLoop)}
    began = time.perf_counter()
    for progress in train(network, repeat(batch), SGD(rate), steps, clip=None):
        timed["ms"].append(1000 * (time.perf_counter() - began))
        timed["losses"].append(progress.loss)
        yield None
        began = time.perf_counter()
    return timed
