"""Lesson 10's predictions."""

import math
from collections.abc import Iterable
from typing import Any

from gatelab.course.lessons.metrics import lab
from gatelab.course.predictions import Outcome, prediction

Rows = list[tuple[float, float, float]]
OPENING: Rows = [(21, 23, 24), (25, 20, 26), (22, 24, 23)]


@prediction(rows=OPENING, scale="1000")
def scaled(rows: Rows, scale: str) -> Outcome:
    before, after = lab.work(rows)["scores"], lab.work(rows, int(scale))["scores"]
    pairs: Iterable[tuple[str, Any, Any]] = zip(before, before.values(), after.values(), strict=True)
    changed = tuple(name for name, old, new in pairs if not math.isclose(old, new))
    return Outcome(
        {(): "none", ("mae", "rmse"): "errors", ("mape",): "percent"}.get(changed, "all"), {}, {"mae": after["mae"]}
    )


@prediction(rows=[OPENING[0], (25, 0, 26), OPENING[2]], scale="1")
def zero(rows: Rows) -> Outcome:
    scores = lab.work(rows)["scores"]
    size = "undefined" if scores["mape"] is None else "small" if scores["mape"] < 50 else "large"
    return Outcome(size, {}, {"mae": scores["mae"]})


@prediction(rows=[OPENING[0], (25, 20, 21), OPENING[2]], scale="1")
def mended(rows: Rows) -> Outcome:
    rmse = lab.work(rows)["scores"]["rmse"]
    return Outcome(rmse, {}, {"rmse": rmse})
