"""Lesson 13's predictions."""

import math

from gatelab.course.lessons.summary import lab
from gatelab.course.predictions import Outcome, prediction


@prediction(text="ABCDEFGHIJKLMNOPQRSTUVWX", same=2, near=1.5, row=1)
def squares(text: str, same: float, near: float) -> Outcome:
    grid = lab.attention(list(text), same, near)
    return Outcome(sum(map(len, grid["weights"])), {}, {"mixed": grid["mixed"][0]})


@prediction(text="A-------A", same=2, near=0, row=1)
def far(text: str, same: float, near: float) -> Outcome:
    grid = lab.attention(list(text), same, near)
    own, *_, distant = grid["weights"][0]
    seen = "same" if math.isclose(own, distant) else "fainter"
    return Outcome(seen, {"share": round(100 * own)}, {"mixed": grid["mixed"][0]})


@prediction(text="2<1", same=2, near=0, row=2)
def order(text: str, same: float, near: float) -> Outcome:
    one, other = (lab.attention(list(characters), same, near)["mixed"][1] for characters in (text, text[::-1]))
    return Outcome("same" if math.isclose(one, other) else "different", {"mixed": round(one, 2)}, {"mixed": one})
