"""Lesson 3: a recurrent network of one unit, small enough to follow by hand."""

from typing import TypedDict

import numpy as np

from gatelab.cells import RNN, Array
from gatelab.course.bridge import exposed

FADE_INPUTS = (1.0, -0.4, 0.3, 0.6, -0.5, -0.8, 0.2, 0.7, -0.3, 0.5, -0.6, 0.4)


class Unrolling(TypedDict):
    """A value for each step."""

    x: list[float]
    h_prev: list[float]
    h: list[float]
    y: list[float]


class Fading(TypedDict):
    x: list[float]
    kept: list[float]  # h
    erased: list[float]  # h, had the marked input been 0
    effect: list[float]  # the distance between the two
    left: float  # the last effect, as a share of the first


def states(xs: Array, W: float, U: float, b: float = 0) -> Array:
    return RNN.from_weights(W=[[W]], U=[[U]], b=[b]).run(xs[:, None]).h[:, 0]


@exposed
def unroll(xs: list[float], W: float, U: float, V: float, b: float, loop: bool) -> Unrolling:
    """Without its loop the network is a dense one, used once for each input."""
    h = states(np.array(xs, np.float64), W, U if loop else 0, b)
    return {"x": xs, "h_prev": [0.0, *h.tolist()][:-1], "h": h.tolist(), "y": (V * h).tolist()}


@exposed
def fade(U: float, mark: int) -> Fading:
    """Read one sequence twice with W = 1, the second time without the input at `mark`."""
    xs = np.array(FADE_INPUTS)
    kept, erased = states(xs, 1, U), states(np.where(np.arange(len(xs)) == mark, 0, xs), 1, U)
    effect = np.abs(kept - erased).tolist()
    left = effect[-1] / effect[mark]
    return {"x": xs.tolist(), "kept": kept.tolist(), "erased": erased.tolist(), "effect": effect, "left": left}


def rehearse() -> None:
    """Take every path, so that the build sees each module that this lab needs."""
    unroll([1, 0], 1, 1, 1, 0, loop=True)
    fade(1, 0)
