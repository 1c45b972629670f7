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


@prediction(data="seattle", lag=12)
def alike(data: lab.SeasonalData, lag: int) -> Outcome:
    by_lag = lab.seasons(data, lag)["autocorrelations"]
    lags = {"one": 1, "six": 6, "twelve": 12}
    best = max(lags.values(), key=by_lag.__getitem__)
    return Outcome(str(best), {name: round(by_lag[at], 2) for name, at in lags.items()}, {"correlation": by_lag[lag]})
