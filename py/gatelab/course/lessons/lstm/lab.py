"""Lesson 5: the belt and its valves, and what is left of a memory when the forget gate leaks."""

from typing import TypedDict

import numpy as np

from gatelab.course import belt
from gatelab.course.bridge import exposed

LIMITS = {"digit": (3, 9)}  # the old number is never the new one


class Leak(TypedDict):
    belt: list[float]
    rnn: list[float]


@exposed
def tour(stage: belt.Stage, digit: int) -> belt.Tour:
    return belt.read(stage, digit)


@exposed
def leak(keep: float, steps: int) -> Leak:
    """What is left of a word after 0, 1, 2 … further words: on a belt whose f stays at `keep`, and in an RNN."""
    _, slopes = belt.painted_over(np.array([0.7, *map(belt.filler, range(steps))]))
    return {"belt": (keep ** np.arange(steps + 1.0)).tolist(), "rnn": np.cumprod([1, *slopes[1:]]).tolist()}


def rehearse() -> None:
    tour("output", 7)
    leak(0.9, 50)
