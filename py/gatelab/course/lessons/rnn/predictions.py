"""Lesson 3."""

from typing import Any

from gatelab.course import review
from gatelab.course.lessons.rnn import lab
from gatelab.course.predictions import Outcome, prediction

USUAL: dict[str, Any] = {"xs": None, "W": review.W, "U": 0.6, "b": 0, "view": "unrolled"}


@prediction(**USUAL, V=review.V, loop=False, step=5)
def cut(xs: None, W: float, U: float, V: float, b: float, loop: bool, step: int) -> Outcome:
    y, looped = (lab.unroll(xs, W, U, V, b, one)["y"][step - 1] for one in (loop, True))
    return Outcome(
        "zero" if y == 0 else "same" if y == looped else "weaker", {"looped": round(looped, 2)}, {"output-y": y}
    )


@prediction(**USUAL, V=-review.V, loop=True, step=8)
def flip(xs: None, W: float, U: float, V: float, b: float, loop: bool, step: int) -> Outcome:
    before, after = (lab.unroll(xs, W, U, one, b, loop) for one in (-V, V))
    outputs = sum(a != b for a, b in zip(before["y"], after["y"], strict=True))
    actual = "both" if before["h"] != after["h"] else "outputs" if outputs == len(after["y"]) else "last"
    return Outcome(actual, shown={"state-h": after["h"][step - 1], "output-y": after["y"][step - 1]})


@prediction(carry=2, mark=5)
def deaf(carry: float, mark: int) -> Outcome:
    left, usual, first = (lab.fade(U, at)["gap"][-1] for U, at in ((carry, mark), (0.6, mark), (carry, 0)))
    values = {"left": round(left, 2), "usual": round(usual, 2), "first": round(first, 2)}
    return Outcome("more" if left > usual else "less", values, {"left": left})
