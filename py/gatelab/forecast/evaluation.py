"""The model and the baselines, scored on the same windows in original units."""

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from gatelab.forecast.baselines import LinearRegression, commoner_direction, seasonal_lag
from gatelab.forecast.encoding import Encoded
from gatelab.forecast.model import Model
from gatelab.forecast.problem import RECENT, Floats, Periods, Problem, Rows
from gatelab.forecast.trend_season import Track
from gatelab.metrics import direction_accuracy, mae, mape, rmse

Forecaster = Callable[[Rows], Floats]  # from the last rows of windows to their forecasts

MOSTLY_FLAT = 1 / 3  # of the samples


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
    """One period. In `forecasts`, `network` is the whole model's forecast, and the rest are baselines.

    The seasonal baseline is NaN where the value of a season ago is not known, and is scored on the other rows.
    """

    rows: Rows  # of the labels
    last: Floats
    actual: Floats
    forecasts: dict[str, Floats]

    @classmethod
    def of(cls, problem: Problem, ends: Rows, forecasts: dict[str, Floats]) -> "Evaluation":
        return cls(ends + problem.horizon, problem.periods.target[ends], problem.labels(ends), forecasts)

    def errors(self, name: str = "network") -> Floats:
        return np.abs(self.actual - self.forecasts[name])

    def scores(self, name: str = "network") -> Scores:
        known = ~np.isnan(self.forecasts[name])
        last, actual, predicted = self.last[known], self.actual[known], self.forecasts[name][known]
        return Scores(
            mae=mae(actual, predicted),
            rmse=rmse(actual, predicted),
            mape=defined(mape(actual, predicted)),
            direction_accuracy=self._direction(last, actual, predicted),
        )

    def always(self, direction: int) -> float | None:
        """The direction accuracy of always calling up (+1) or down (−1)."""
        moves = self.actual - self.last
        return self._direction(np.zeros_like(moves), moves, np.full_like(moves, direction))

    @property
    def often_flat(self) -> bool:
        """Direction accuracy leaves out flat samples. Where they abound, as dry days do, it would flatter."""
        return bool(np.mean(self.actual == self.last) > MOSTLY_FLAT)

    def _direction(self, last: Floats, actual: Floats, predicted: Floats) -> float | None:
        return None if self.often_flat else defined(direction_accuracy(last, actual, predicted))


def usual_direction(problem: Problem) -> int:
    ends = problem.train if len(problem.train) else problem.test
    return commoner_direction(problem.periods.target[ends], problem.labels(ends))


def seasonal(periods: Periods, season: int) -> Callable[[Rows, int], Floats]:
    """From some ends, the value whole seasons before the row at a lead. NaN where that value is not known."""
    series, target = periods.series, periods.target
    place = np.arange(len(target), dtype=np.float64)
    if series.calendar and series.times is not None and series.absent_steps:  # count steps of the calendar, not rows
        place[1:] = np.cumsum(np.maximum(np.rint(np.diff(series.calendar.positions(series.times))), 1))

    def predict(ends: Rows, lead: int) -> Floats:
        wanted = place[np.minimum(ends + lead, len(place) - 1)] - seasonal_lag(season, lead)
        rows = np.searchsorted(place, wanted)
        return np.where((place[rows] == wanted) & (rows <= ends), target[rows], np.nan)

    return predict


def linear(model: Model, table: Encoded, problem: Problem) -> Generator[None, None, Forecaster]:
    """Linear regression on the very numbers that the network reads of the columns themselves."""
    sample, columns, table = problem.sample(problem.train, RECENT), len(model.columns), table.at_horizon()
    x = table.inputs(sample)[:, :, :columns]
    yield None
    line = yield from LinearRegression.fit(x, table.labels(sample, problem.labels(sample)[:, None])[:, 0])

    def predict(ends: Rows) -> Floats:
        outputs = line.predict(table.inputs(ends)[:, :, :columns])
        return model.values(table.levels(ends, outputs[:, None]))[:, 0]

    return predict


def baselines(
    model: Model, table: Encoded, problem: Problem, season: int | None, track: Track | None
) -> Generator[None, None, dict[str, Forecaster]]:
    """Those that must be fitted are left out where there is no training period."""
    periods = problem.periods
    found: dict[str, Forecaster] = {"last_value": lambda ends: periods.target[ends]}
    if season:
        season_ago = seasonal(periods, season)
        parts = [part for part in (problem.validation, problem.test) if len(part)]
        if not any(np.isnan(season_ago(part, problem.horizon)).all() for part in parts):
            found["seasonal"] = lambda ends: season_ago(ends, problem.horizon)
        yield None
    if periods.split.train:
        median = float(np.nanmedian(periods.target[: periods.split.train.stop]))
        found["linear"] = yield from linear(model, table, problem)
        found["median"] = lambda ends: np.full(len(ends), median)
    if track:
        found["trend_season"] = lambda ends: track.values(ends, np.array([problem.horizon]), model.never_negative)[:, 0]
    return found


def evaluate(
    methods: dict[str, Forecaster], problem: Problem, ends: Rows, chunk: int
) -> Generator[int, None, Evaluation]:
    """Yields how many windows are done."""
    forecasts = {name: np.empty(len(ends)) for name in methods}
    for start in range(0, len(ends), chunk):
        yield start
        for name, method in methods.items():
            forecasts[name][start : start + chunk] = method(ends[start : start + chunk])
    return Evaluation.of(problem, ends, forecasts)
