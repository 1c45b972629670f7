"""Lesson 5: the belt and its valves, and what is left of a memory when the forget gate leaks."""

import numpy as np

from gatelab.course import belt
from gatelab.course.bridge import exposed

LIMITS = {"digit": (3, 9)}  # the old number is never the new one


@exposed
def tour(stage: belt.Stage, digit: int) -> belt.Tour:
    return belt.read(stage, digit)


@exposed
def leak(keep: float, steps: int) -> list[float]:
    """What is left on the belt after 0, 1, 2 … steps, if f stays at `keep` and nothing is added."""
    left: list[float] = (keep ** np.arange(steps + 1, dtype=np.float64)).tolist()
    return left


def rehearse() -> None:
    tour("output", 7)
    leak(0.9, 50)
