"""A result as plain data, the same for the page and the command line."""

from typing import TypedDict

import numpy as np

from gatelab.forecast.evaluation import Scores
from gatelab.forecast.findings import Finding
from gatelab.forecast.problem import Rows
from gatelab.forecast.run import Result
from gatelab.timeseries import TimeSeries, iso_times


class DirectionBaseline(TypedDict):
    """Always calling the direction that was commoner in training."""

    up: bool
    direction_accuracy: float | None


class PeriodSummary(TypedDict):
    first: str
    last: str
    samples: int


class FuturePoint(TypedDict):
    time: str
    value: float
    low: float
    high: float


class ResultSummary(TypedDict):
    validation: Scores
    test: Scores
    baselines: dict[str, Scores]  # on the test period
    validation_baselines: dict[str, Scores]
    direction_baseline: DirectionBaseline
    season: int | None
    periods: dict[str, PeriodSummary]
    parameters: int
    best_step: int | None
    findings: list[Finding]
    future: list[FuturePoint]


def times_of(series: TimeSeries, rows: Rows) -> list[str]:
    """ISO times, or numbers from 1 for an undated series. Rows past the end get the times that would follow."""
    if series.times is None:
        return [str(row + 1) for row in rows.tolist()]
    later = series.future_times(max(int(rows.max(initial=0)) + 1 - len(series), 0))
    times = series.times if later is None else np.concatenate([series.times, later])
    # Two neighbours come along, so that a midnight among hours keeps its time of day.
    return iso_times(np.concatenate([times[rows], series.times[-2:]]))[:-2]


def future_rows(result: Result) -> Rows:
    return len(result.problem.periods.series) - 1 + result.future.leads


def summarize(result: Result) -> ResultSummary:
    problem, future, series = result.problem, result.future, result.problem.periods.series
    baselines = [name for name in result.test.forecasts if name != "network"]
    periods = {}
    for name, rows in problem.periods.split._asdict().items():
        first, last = times_of(series, np.array([rows[0], rows[-1]]))
        periods[name] = PeriodSummary(first=first, last=last, samples=len(getattr(problem, name)))
    ahead = (future.values.tolist(), future.low.tolist(), future.high.tolist())
    return ResultSummary(
        validation=result.validation.scores(),
        test=result.test.scores(),
        baselines={name: result.test.scores(name) for name in baselines},
        validation_baselines={name: result.validation.scores(name) for name in baselines},
        direction_baseline={"up": result.direction > 0, "direction_accuracy": result.test.always(result.direction)},
        season=result.season,
        periods=periods,
        parameters=result.model.network.parameter_count,
        best_step=result.history.best_step if result.history else None,
        findings=result.findings,
        future=[
            FuturePoint(time=time, value=value, low=low, high=high)
            for time, value, low, high in zip(times_of(series, future_rows(result)), *ahead, strict=True)
        ],
    )
