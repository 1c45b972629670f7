"""The network and the baselines, scored on the same windows in original units."""

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from gatelab.forecast.baselines import LinearRegression, commoner_direction, seasonal_lag
from gatelab.forecast.defaults import RECENT
from gatelab.forecast.model import Model
from gatelab.forecast.problem import Floats, Problem, Rows
from gatelab.metrics import direction_accuracy, mae, mape, rmse

Forecaster = Callable[[Rows], Floats]  # from the last rows of windows to their forecasts


class Scores(TypedDict):
    """None where a score is undefined."""

    mae: float
    rmse: float
    mape: float | None
    direction_accuracy: float | None


def defined(score: float) -> float | None:
    return score if math.isfinite(score) else None


@dataclass(frozen=True)
class Evaluation:
    """One period. `forecasts` holds `network`, `last_value`, `linear` and, if there is a season, `seasonal`."""

    rows: Rows  # of the labels
    last: Floats
    actual: Floats
    forecasts: dict[str, Floats]

    def scores(self, name: str = "network") -> Scores:
        predicted = self.forecasts[name]
        return Scores(
            mae=mae(self.actual, predicted),
            rmse=rmse(self.actual, predicted),
            mape=defined(mape(self.actual, predicted)),
            direction_accuracy=defined(direction_accuracy(self.last, self.actual, predicted)),
        )

    def always(self, direction: int) -> float | None:
        """The direction accuracy of always calling up (+1) or down (−1)."""
        moves = self.actual - self.last
        return defined(direction_accuracy(np.zeros_like(moves), moves, np.full_like(moves, direction)))


def usual_direction(problem: Problem) -> int:
    return commoner_direction(problem.periods.target[problem.train], problem.labels(problem.train))


def seasonal(problem: Problem, season: int) -> Forecaster:
    """The value whole seasons before the label. Where that one is missing, the last value stands in."""
    series, target = problem.periods.series, problem.periods.target
    place = np.arange(len(target), dtype=np.float64)
    if series.times is not None and series.absent_steps:  # count steps of the calendar, not rows of the file
        spacings = np.diff(series.times).astype(np.float64)
        place[1:] = np.cumsum(np.maximum(np.rint(spacings / np.median(spacings)), 1))

    def predict(ends: Rows) -> Floats:
        wanted = place[ends + problem.horizon] - seasonal_lag(season, problem.horizon)
        rows = np.searchsorted(place, wanted)
        return np.where((place[rows] == wanted) & (rows <= ends) & ~np.isnan(target[rows]), target[rows], target[ends])

    return predict


def linear(model: Model, problem: Problem) -> Generator[None, None, Forecaster]:
    """Linear regression on the very numbers that the network reads."""
    encoding, sample = model.encoding, problem.sample(problem.train, RECENT)
    x = problem.windows(sample)
    yield None
    line = yield from LinearRegression.fit(encoding.encode(x), encoding.encode_labels(x, problem.labels(sample)))

    def predict(ends: Rows) -> Floats:
        windows = problem.windows(ends)
        return encoding.decode(windows, line.predict(encoding.encode(windows)))

    return predict


def forecasters(model: Model, problem: Problem, season: int | None) -> Generator[None, None, dict[str, Forecaster]]:
    line = yield from linear(model, problem)
    return {
        "network": lambda ends: model.predict(problem.windows(ends)),
        "last_value": lambda ends: problem.periods.target[ends],
        **({"seasonal": seasonal(problem, season)} if season else {}),
        "linear": line,
    }


def evaluate(
    methods: dict[str, Forecaster], problem: Problem, ends: Rows, chunk: int
) -> Generator[None, None, Evaluation]:
    forecasts = {name: np.empty(len(ends)) for name in methods}
    for start in range(0, len(ends), chunk):
        for name, method in methods.items():
            forecasts[name][start : start + chunk] = method(ends[start : start + chunk])
        yield None
    return Evaluation(ends + problem.horizon, problem.periods.target[ends], problem.labels(ends), forecasts)
