"""Lesson 10: the four scores, worked row by row, and what a change of unit does to them."""

import math
from typing import Literal, TypedDict

import numpy as np

from gatelab.course.bridge import exposed
from gatelab.errors import Refusal
from gatelab.metrics import direction_accuracy, mae, mape, rmse
from gatelab.samples import CREDITS, Credit, load_sample

SMALLEST = 1e-6  # dividing by less could overflow

Degrees = Literal["°C", "°F", "K"]
FROM_CELSIUS: dict[Degrees, tuple[float, float]] = {"°C": (1, 0), "°F": (1.8, 32), "K": (1, 273.15)}


class WorkedRow(TypedDict):
    error: float
    squared: float
    percent: float | None
    real: int  # the sign of actual − last
    called: int  # the sign of forecast − last
    hit: bool | None  # None where the row is left out


class WorkedScores(TypedDict):
    mae: float
    rmse: float
    mape: float | None
    direction: float | None


class Worksheet(TypedDict):
    rows: list[WorkedRow]
    scores: WorkedScores
    baseline: WorkedScores  # the last value; for direction, "always up"
    zeros: int
    flat: int
    hits: int


def _defined(score: float) -> float | None:
    return None if math.isnan(score) else score


def _worked(last: float, actual: float, forecast: float) -> WorkedRow:
    error = mae(actual, forecast)
    hit = _defined(direction_accuracy(last, actual, forecast))
    return {
        "error": error,
        "squared": error**2,
        "percent": _defined(mape(actual, forecast)),
        "real": int(np.sign(actual - last)),
        "called": int(np.sign(forecast - last)),
        "hit": None if hit is None else hit == 1,
    }


@exposed
def work(rows: list[tuple[float, float, float]], scale: float = 1) -> Worksheet:
    """Score rows of (last input, actual, forecast), each multiplied by `scale`."""
    if not rows:
        raise Refusal("series.empty")
    for place, row in enumerate(rows, 1):
        if any(0 < abs(value) < SMALLEST for value in row):
            raise Refusal("series.too_small", place=place, least=f"{SMALLEST:f}")
    table = np.array(rows, dtype=np.float64) * scale
    last, actual, forecast = table.T

    def scores(predicted: list[float], direction_of: list[float]) -> WorkedScores:
        return {
            "mae": mae(actual, predicted),
            "rmse": rmse(actual, predicted),
            "mape": _defined(mape(actual, predicted)),
            "direction": _defined(direction_accuracy(last, actual, direction_of)),
        }

    worked = [_worked(*row) for row in table]
    return {
        "rows": worked,
        "scores": scores(forecast, forecast),
        "baseline": scores(last, last + 1),
        "zeros": sum(row["percent"] is None for row in worked),
        "flat": sum(row["hit"] is None for row in worked),
        "hits": sum(row["hit"] is True for row in worked),
    }


class DegreeScores(TypedDict):
    unit: Degrees
    mae: float
    mape: float | None
    zeros: int


class MonthInDegrees(TypedDict):
    days: list[int]
    actual: list[float]
    forecast: list[float]
    units: list[DegreeScores]
    credit: Credit


@exposed
def degrees(month: int) -> MonthInDegrees:
    """One month of New York's temperature, forecast as "the same as yesterday" and scored in three units."""
    weather = load_sample("jfk")
    assert weather.times is not None
    dates = weather.times.tolist()
    rows = np.array([row for row in range(1, len(dates)) if dates[row].month == month])
    actual, forecast = weather.target[rows], weather.target[rows - 1]

    units: list[DegreeScores] = []
    for unit, (factor, offset) in FROM_CELSIUS.items():
        y, y_hat = actual * factor + offset, forecast * factor + offset
        units.append({"unit": unit, "mae": mae(y, y_hat), "mape": _defined(mape(y, y_hat)), "zeros": int(sum(y == 0))})
    return {
        "days": [dates[row].day for row in rows],
        "actual": actual.tolist(),
        "forecast": forecast.tolist(),
        "units": units,
        "credit": CREDITS["jfk"],
    }
