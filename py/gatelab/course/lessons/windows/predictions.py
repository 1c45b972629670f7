"""Lesson 9's predictions."""

from gatelab.course.lessons.windows import lab
from gatelab.course.predictions import Outcome, prediction


@prediction(values="12, 10, 8, 15, 16, 15", window=3, horizon=2, sample=1)
def label(values: str, window: int, horizon: int) -> Outcome:
    labels = lab.cut(lab.read(values), window, horizon)["y"]
    return Outcome(labels[0], {}, {"samples": len(labels)})


@prediction(values="12, 10, 8, 15, 16, 15, 13, 11, 17, 19, 18, 16", window=10, horizon=1, sample=1)
def count(values: str, window: int, horizon: int) -> Outcome:
    before, after = (len(lab.cut(lab.read(values), size, horizon)["y"]) for size in (3, window))
    return Outcome(after, {"before": before}, {"samples": after})


@prediction(window=3, horizon=1, seed=2)
def reshuffled(window: int, horizon: int, seed: int) -> Outcome:
    leaked = len(lab.splits(window, horizon, seed)["shuffled"]["leaked"])
    return Outcome(leaked, {}, {"leaked-shuffled": leaked})
