"""Lesson 1's predictions."""

from gatelab.course.lessons.basics import lab
from gatelab.course.predictions import Outcome, prediction


@prediction(x=1, w=-5, b=0.5, activation="sigmoid")
def flip(w: float, b: float, activation: lab.Activation) -> Outcome:
    left, right = (lab.neuron(x, w, b, activation)["graph"]["y"] for x in (-1, 1))
    shape = "flat" if abs(right - left) < 0.1 else "rising" if right > left else "falling"
    return Outcome(shape, {"left": round(left, 2), "right": round(right, 2)}, {"output-y": right})


@prediction(start=0, rate=0.3, steps=2)
def leap(start: float, rate: float, steps: int) -> Outcome:
    before, first, second = (step["loss"] for step in lab.descend(start, rate, steps)["path"])
    end = "higher" if second > 1.1 * before else "bottom" if second < 0.9 * before else "same"
    return Outcome(end, {"first": first, "second": second}, {"loss": second})


@prediction(at=2, first=1.5, last=1.5)
def saturate(at: float, first: float, last: float) -> Outcome:
    before, after = lab.chain(0.5, 0.8, 0.5), lab.chain(at, first, last)
    values = {"product": round(after["product"], 2), "middle": round(after["links"][1]["slope"], 2)}
    return Outcome(
        "larger" if after["product"] > before["product"] else "smaller", values, {"product": after["product"]}
    )
