"""How much of the error reaches the past in an untrained network. Lessons 4 and 6 plot it."""

import numpy as np

from gatelab.cells import Array, CellName
from gatelab.networks import Batch, Design, ManyToOne, Start
from gatelab.networks.network import Gradients

EXAMPLES, FEATURES = 16, 8


def recall_task(length: int, seed: int) -> Batch:
    """Random sequences, each labelled with its first value. A longer one has more steps in front of the same end."""
    x = np.random.default_rng(seed).normal(size=(length + 1, EXAMPLES, FEATURES))[::-1].swapaxes(0, 1)
    return Batch(x, x[:, 0, 0])


def untrained(cell: CellName, units: int, seed: int, scale: float = 1, bias: float | None = None) -> ManyToOne:
    return ManyToOne(Design(cell, FEATURES, units, 1), Start("orthogonal", scale, bias), seed, np.float64)


def sizes_by_distance(gradients: Gradients) -> Array:
    """The length of the whole state's gradient (h, and c if there is one), as a share of that at the last step."""
    states = np.concatenate(list(gradients.states().values()), axis=2)
    lengths: Array = np.hypot.reduce(states, axis=(0, 2))[::-1]  # squaring 1e-170 would give 0
    return lengths / float(lengths[0])
