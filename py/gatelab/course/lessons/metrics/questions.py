"""Lesson 10."""

import numpy as np

from gatelab import metrics
from gatelab.course.questions.kinds import Goal, Number, Settings
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values


def _forecast(rng: RandomGenerator, actual: list[int]) -> tuple[list[int], Values]:
    """Misses both ways, so that an answer without absolute values differs."""
    errors = [sign * size for sign, size in zip(rng.shuffled((1, -1, 1)), rng.distinct(3, 1, 8), strict=True)]
    predicted = [y + error for y, error in zip(actual, errors, strict=True)]
    return predicted, {"rows": [1, 2, 3], "actual": actual, "predicted": predicted, "errors": list(map(abs, errors))}


def mae(rng: RandomGenerator) -> Number:
    actual = rng.distinct(3, 12, 30)
    predicted, values = _forecast(rng, actual)
    right = metrics.mae(actual, predicted)
    signed = abs(sum(actual) - sum(predicted)) / 3
    return Number(
        values, right, {"signed": signed, "sum": 3 * right, "rmse": metrics.rmse(actual, predicted)}, "rounded"
    )


def mape(rng: RandomGenerator) -> Number:
    actual = rng.shuffled((10, 20, 25, 40, 50))[:3]
    predicted, values = _forecast(rng, actual)
    right = metrics.mape(actual, predicted)
    mistakes = {
        "by_forecast": metrics.mape(predicted, actual),
        "of_totals": 100 * sum(values["errors"]) / sum(actual),
        "signed": 100 * abs(float(np.mean(np.subtract(actual, predicted) / actual))),
        "sum": 3 * right,
        "share": right / 100,
    }
    percents = [metrics.mape(y, y_hat) for y, y_hat in zip(actual, predicted, strict=True)]
    return Number({**values, "percents": percents}, right, mistakes, "percent")


def direction(rng: RandomGenerator) -> Number:
    """Of five rows, one has a flat actual value and one a flat forecast."""
    hits = rng.whole(1, 3)
    kinds = rng.shuffled([(0, 1), (1, 0), *[(1, 1)] * hits, *[(1, -1)] * (3 - hits)])
    last, signs = rng.distinct(5, 15, 30), [rng.pick((-1, 1)) for _ in kinds]
    actual, predicted = (
        [x + sign * kind[column] * rng.whole(1, 4) for x, sign, kind in zip(last, signs, kinds, strict=True)]
        for column in (0, 1)
    )
    values = {"rows": [1, 2, 3, 4, 5], "last": last, "actual": actual, "predicted": predicted, "hits": hits}
    values |= {"flat": kinds.index((0, 1)) + 1, "timid": kinds.index((1, 0)) + 1}
    mistakes = {"flat_counted": hits / 5, "timid_dropped": hits / 3}
    return Number(values, metrics.direction_accuracy(last, actual, predicted), mistakes, "share")


def mislead(rng: RandomGenerator) -> Goal:
    last = rng.distinct(3, 18, 28)
    moves = [rng.pick((-1, 1)) * rng.whole(1, 2) for _ in last]

    def rows(reach: float) -> list[list[float]]:
        return [[x, x + move, x + reach * move] for x, move in zip(last, moves, strict=True)]

    def measure(settings: Settings) -> tuple[str, Values]:
        if [row[:2] for row in settings["rows"]] != [row[:2] for row in rows(1)]:
            return "changed", {}
        _, actual, predicted = zip(*settings["rows"], strict=True)
        own, baseline = metrics.mae(actual, predicted), metrics.mae(actual, last)
        share = metrics.direction_accuracy(last, actual, predicted)
        name = "direction" if share < 1 else "close" if own <= baseline + 1e-9 else "right"
        return name, {"own": own, "baseline": baseline, "percent": 100 * share, "predicted": predicted}

    return Goal({}, "scores", {"rows": rows(-1)}, {"rows": rows(3)}, measure)
