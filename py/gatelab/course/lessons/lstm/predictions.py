"""Lesson 5."""

from collections.abc import Generator

from gatelab.course import belt
from gatelab.course.gate_learning import lab as learning
from gatelab.course.lessons.lstm import lab
from gatelab.course.predictions import Outcome, prediction
from gatelab.course.stepper import lab as stepper


@prediction(stage="change", digit=4, step=8)
def two_numbers(stage: belt.Stage, digit: int) -> Outcome:
    last = lab.tour(stage, digit)["words"][-1]
    actual = {digit: "old", belt.NEW_DIGIT: "new", digit + belt.NEW_DIGIT: "sum"}[last["said"]]
    return Outcome(actual, shown={"state-c": last["c"]})


@prediction(stage="full", text="7. abc", marks=[0], units="1", hold={}, weights={}, step=2)
def shut(text: str, marks: list[int]) -> Outcome:
    first, second, *_ = stepper.read("lstm", list(text), marks)["walk"]["values"]["c"][0]
    actual = "never" if first < 0.05 else "brief" if second < 0.05 else "lasts"
    return Outcome(actual, {"first": round(first, 2)}, {"state-c": second})


@prediction(press="train", seed=learning.SEED)
def learned(seed: int) -> Generator[object, None, Outcome]:
    for checkpoint in learning.train(seed):
        yield None
        digits, others = checkpoint["on_digits"], checkpoint["on_others"]
    actual = "digits" if digits > 3 * others else "all" if others > 0.6 else "same"
    return Outcome(actual, {"digits": round(100 * digits), "others": round(100 * others)}, {"on-digits": digits})


@prediction(keep=0.99)
def leak(keep: float) -> Outcome:
    left = lab.leak(keep, 50)["belt"][-1]
    return Outcome(
        "little" if left < 0.03 else "some" if left < 0.5 else "most", {"left": round(100 * left, 1)}, {"left": left}
    )
