"""Lesson 4."""

from typing import Any

from gatelab.course.lessons.gradients import lab
from gatelab.course.predictions import Outcome, prediction

USUAL: dict[str, Any] = {"length": 50, "units": "16", "seed": 0}


@prediction(U=3, step=8)
def saturate(U: float) -> Outcome:
    run, usual = lab.backward(U), lab.backward(0.6)["share"][0]
    actual = "explodes" if run["share"][0] > 1 else "more" if run["share"][0] > usual else "less"
    return Outcome(actual, {"factor": round(max(run["factor"][1:]), 2)}, {"gradient": run["gradient"][0]})


@prediction(**USUAL, scale=3, clip=False)
def explode(length: int, scale: float, units: str, clip: bool, seed: int) -> Outcome:
    run = lab.reach(length, scale, int(units), clip, seed)
    size = run["sizes"][-1]
    values = {"size": size, "largest": run["largest"], "after": run["largest_after"]}
    return Outcome("vanishes" if size < 0.01 else "explodes" if size > 100 else "stays", values, {"farthest": size})


@prediction(**USUAL, scale=0.5, clip=True)
def revive(length: int, scale: float, units: str, clip: bool, seed: int) -> Outcome:
    run = lab.reach(length, scale, int(units), clip, seed)
    helped = (run["clipped"] or run["sizes"])[-1] > 2 * run["sizes"][-1]
    return Outcome("revived" if helped else "gone", shown={"farthest": run["sizes"][-1]})
