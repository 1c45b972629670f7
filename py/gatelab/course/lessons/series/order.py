"""Taking the order out of a series."""

import numpy as np
from numpy.typing import NDArray


def shuffled_order(count: int, share: float, seed: int) -> NDArray[np.intp]:
    """0 … count − 1, with a `share` of them, picked at random, each moved to the place of another."""
    order = np.arange(count)
    picked = np.random.default_rng(seed).permutation(count)[: round(share * count)]
    order[picked] = np.roll(picked, 1)
    return order
