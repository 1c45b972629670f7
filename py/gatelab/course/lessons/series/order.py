"""How much of a series lies in its order."""

import math

import numpy as np
from numpy.typing import NDArray


def autocorrelation(values: NDArray[np.float64], lag: int = 1) -> float:
    """From −1 to 1: how closely each value follows the one `lag` steps before it."""
    earlier = values[: max(len(values) - lag, 0)]
    later = values[lag:]
    if len(later) < 2 or np.ptp(earlier) == 0 or np.ptp(later) == 0:
        return math.nan  # nothing varies, so nothing can vary together
    return float(np.corrcoef(earlier, later)[0, 1])


def shuffled_order(count: int, share: float, seed: int) -> NDArray[np.intp]:
    """0 … count − 1, with a `share` of them, picked at random, each moved to the place of another."""
    order = np.arange(count)
    picked = np.random.default_rng(seed).permutation(count)[: round(share * count)]
    order[picked] = np.roll(picked, 1)
    return order
