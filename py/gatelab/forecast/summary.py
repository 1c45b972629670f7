"""A result as plain data, the same for the page and the command line."""

import re
from typing import TypedDict

import numpy as np

from gatelab.forecast.distances import DistanceErrors, Verdict, curves
from gatelab.forecast.evaluation import Scores, defined
from gatelab.forecast.findings import NetworkShare, network_share
from gatelab.forecast.problem import Rows
from gatelab.forecast.run import Result
from gatelab.messages import Finding
from gatelab.timeseries import TimeSeries, iso_times

WORST = 10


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
    baseline: float | None  # by trend and season alone
    low: float | None
    high: float | None


class FutureReach(TypedDict):
    network: int  # the steps ahead that the network shapes
    band: int  # those that have a measured band
    held: float | None  # the share of the `checked` test values that the band held
    checked: int
    refitted: bool


class Miss(TypedDict):
    time: str
    period: str
    actual: float
    predicted: float
    error: float  # actual − predicted


class ResultSummary(TypedDict):
    validation: Scores | None  # None for a ready-made model
    test: Scores
    baselines: dict[str, Scores]  # on the test period
    validation_baselines: dict[str, Scores]
    direction_baseline: DirectionBaseline
    season: int | None
    periods: dict[str, PeriodSummary]
    values: int  # the known ones, in all periods
    parameters: int
    best_step: int | None
    learned: bool
    verdicts: dict[str, Verdict]  # against `last_value` and `best_simple`
    network_share: NetworkShare | None
    by_distance: DistanceErrors
    findings: list[Finding]
    worst: list[Miss]
    future: list[FuturePoint]
    reach: FutureReach
    future_findings: list[Finding]


def times_of(series: TimeSeries, rows: Rows) -> list[str]:
    """ISO times, or numbers from 1 for an undated series. Rows past the end get the times that would follow."""
    times = series.times_with(max(int(rows.max(initial=0)) + 1 - len(series), 0))
    if times is None:
        return [str(row + 1) for row in rows.tolist()]
    # Two neighbours come along, so that a midnight among hours keeps its time of day.
    return iso_times(np.concatenate([times[rows], times[: len(series)][-2:]]))[:-2]


def short_times(series: TimeSeries, rows: Rows) -> list[str]:
    """The same, as long as the step needs: a year is 2050, and not its 1 January. Excel reads these as times."""
    length = 19 if series.times is None else {"year": 4, "quarter": 7, "month": 7}.get(series.step, 19)
    return [re.sub(r"(:\d\d):00$", r"\1", time[:length].replace("T", " ")) for time in times_of(series, rows)]


def future_rows(result: Result) -> Rows:
    return len(result.problem.periods.series) - 1 + result.future.leads


def future_points(result: Result) -> list[FuturePoint]:
    future = result.future
    times = times_of(result.problem.periods.series, future_rows(result))
    columns = (column.tolist() for column in (future.values, future.baseline, future.low, future.high))
    return [
        FuturePoint(time=time, value=value, baseline=defined(baseline), low=defined(low), high=defined(high))
        for time, value, baseline, low, high in zip(times, *columns, strict=True)
    ]


def worst_misses(result: Result) -> list[Miss]:
    whole, periods = result.whole, result.problem.periods
    worst = np.argsort(-whole.errors(), kind="stable")[:WORST]
    rows, actual, predicted = whole.rows[worst], whole.actual[worst], whole.forecasts["network"][worst]
    names = [next(name for name, part in periods.split._asdict().items() if row in part) for row in rows.tolist()]
    found = zip(times_of(periods.series, rows), names, actual.tolist(), predicted.tolist(), strict=True)
    return [Miss(time=time, period=name, actual=y, predicted=y_hat, error=y - y_hat) for time, name, y, y_hat in found]


def summarize(result: Result) -> ResultSummary:
    problem, future, validation = result.problem, result.future, result.validation
    baselines = [name for name in result.test.forecasts if name != "network"]
    periods = {}
    for name, rows in problem.periods.split._asdict().items():
        if rows:
            first, last = times_of(problem.periods.series, np.array([rows[0], rows[-1]]))
            periods[name] = PeriodSummary(first=first, last=last, samples=len(getattr(problem, name)))
    held, checked = (future.band.held, future.band.checked) if future.band else (0, 0)
    return ResultSummary(
        validation=validation.scores() if validation else None,
        test=result.test.scores(),
        baselines={name: result.test.scores(name) for name in baselines},
        validation_baselines={name: validation.scores(name) for name in baselines} if validation else {},
        direction_baseline={"up": result.direction > 0, "direction_accuracy": result.test.always(result.direction)},
        season=result.season,
        periods=periods,
        values=int(np.sum(~np.isnan(problem.periods.target))),
        parameters=result.model.network.parameter_count,
        best_step=result.history.best_step if result.history else None,
        learned=result.learned,
        verdicts=result.verdicts,
        network_share=network_share(result.model, result.test),
        by_distance=curves(result.distances),
        findings=result.findings,
        worst=worst_misses(result),
        future=future_points(result),
        reach=FutureReach(
            network=future.network_reach,
            band=future.band_reach,
            held=held / checked if checked else None,
            checked=checked,
            refitted=future.refitted,
        ),
        future_findings=result.future_findings,
    )
