"""How much of a series lies in its order."""

import math

import numpy as np
from numpy.typing import NDArray


def autocorrelation(values: NDArray[np.float64], lag: int = 1) -> float:
    """From −1 to 1: how closely each value follows the one `lag` steps before it."""
    earlier = values[: max(len(values) - lag, 0)]
    later = values[lag:]
    known = ~np.isnan(earlier + later)
    earlier, later = earlier[known], later[known]
    if len(later) < 2 or np.ptp(earlier) == 0 or np.ptp(later) == 0:
        return math.nan  # nothing varies, so nothing can vary together
    a, b = earlier - earlier.mean(), later - later.mean()
    return float(a @ b / (math.sqrt(a @ a) * math.sqrt(b @ b)))
