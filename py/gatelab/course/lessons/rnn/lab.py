"""Lesson 3: a recurrent network of one unit, small enough to follow by hand."""

from typing import TypedDict

import numpy as np

from gatelab.cells import RNN, Array
from gatelab.course import review
from gatelab.course.bridge import exposed

LIMITS = {"step": (0, len(review.SCORES))}


class Unrolling(TypedDict):
    """A value for each step."""

    x: list[float]
    h: list[float]
    y: list[float]


class Fading(TypedDict):
    x: list[float]
    mark: int
    h: list[float]
    swapped: list[float]  # h, had the marked word been its opposite
    gap: list[float]


def states(xs: Array, W: float, U: float, b: float = 0) -> Array:
    return RNN.from_weights(W=[[W]], U=[[U]], b=[b]).run(xs[:, None]).h[:, 0]


@exposed
def unroll(xs: list[float] | None, W: float, U: float, V: float, b: float, loop: bool) -> Unrolling:
    """Without `xs` it reads the review. Without its loop the network is a dense one, used once for each input."""
    x = np.array(review.SCORES if xs is None else xs, np.float64)
    h = states(x, W, U if loop else 0, b)
    return {"x": x.tolist(), "h": h.tolist(), "y": (V * h).tolist()}


@exposed
def fade(U: float, mark: int) -> Fading:
    """Read the review twice, the second time with the opposite of one word: the last with a score, up to `mark`."""
    xs = np.array(review.SCORES)
    mark = int(np.flatnonzero(xs[: mark + 1])[-1])
    h, swapped = states(xs, review.W, U), states(np.where(np.arange(len(xs)) == mark, -xs, xs), review.W, U)
    return {
        "x": xs.tolist(),
        "mark": mark,
        "h": h.tolist(),
        "swapped": swapped.tolist(),
        "gap": abs(h - swapped).tolist(),
    }


def rehearse() -> None:
    """Take every path, so that the build sees each module that this lab needs."""
    unroll(None, 1, 1, 1, 0, loop=True)
    fade(1, 0)
