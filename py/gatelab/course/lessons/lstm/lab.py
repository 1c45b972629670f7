"""What is left of a memory when the forget gate leaks."""

import numpy as np

from gatelab.course.bridge import exposed


@exposed
def leak(keep: float, steps: int) -> list[float]:
    """What is left on the belt after 0, 1, 2 … steps, if f stays at `keep` and nothing is added."""
    left: list[float] = (keep ** np.arange(steps + 1, dtype=np.float64)).tolist()
    return left


def rehearse() -> None:
    leak(0.9, 50)
