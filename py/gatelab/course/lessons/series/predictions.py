"""Lesson 2's predictions."""

import math

from gatelab.course.lessons.series import lab
from gatelab.course.predictions import Outcome, prediction


@prediction(mix=100, seed=1)
def shuffled(mix: int, seed: int) -> Outcome:
    curve = lab.shuffle_curve(mix / 100, seed)
    (mean, mean_after), (before, after) = curve["mean"], curve["autocorrelation"]
    moved = not math.isclose(mean, mean_after), not math.isclose(before, after)
    name = [["neither", "autocorrelation"], ["mean", "both"]][moved[0]][moved[1]]
    values: dict[str, str | float] = {"mean": f"{mean:.2f}", "before": round(before, 2)}
    return Outcome(name, values, {"mean": mean_after, "autocorrelation": after})


@prediction(between=2, window=12)
def blind(between: int, window: int) -> Outcome:
    """Only the shape of the page's stories matters: a clue, four words a sentence, and four to end on."""
    seen = lab.glimpse(("A . .", "B . ."), [". . . ."] * between, ". . . .", window)
    return Outcome("blind" if seen["same"] else "sees")


@prediction(data="airline", lag=6)
def trend(data: lab.SeasonalData, lag: int) -> Outcome:
    found = lab.seasons(data, lag)["autocorrelations"][lag]
    sign = "high" if found > 0.5 else "negative" if found < -0.2 else "none"
    return Outcome(sign, {"six": round(found, 2)}, {"correlation": found})
