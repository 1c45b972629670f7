"""Looking into a series before training, and into a run's errors after it: by hour, weekday or month, and by input."""

from collections.abc import Callable, Mapping
from typing import Literal, TypedDict

import numpy as np
from numpy.typing import NDArray

from gatelab.calendars import DAY, months_of, seconds_of, weekdays_of
from gatelab.forecast.evaluation import defined
from gatelab.forecast.problem import Floats, Rows, spread_out
from gatelab.forecast.run import Result
from gatelab.preparation import CalendarInput
from gatelab.timeseries import CALENDAR_COLUMN, Times, TimeSeries

Side = Literal["above", "below"]

MOST_YEARS = 5  # lines. More years are pooled into as many spans
MOST_POINTS = 300
BINS = 10


class Profile(TypedDict):
    """Hours count from 0, weekdays from Monday as 0, and months from 1. A group with no value is left out."""

    by: CalendarInput
    groups: list[int]
    counts: list[int]
    lines: dict[str, list[float | None]]


class Relation(TypedDict):
    """The target against one input: some of the rows, and the means of up to ten bins of all of them."""

    column: str
    correlation: float | None
    count: int
    points: list[list[float]]
    means: list[list[float]]


class SeriesLook(TypedDict):
    profiles: list[Profile]  # `mean`, and the quartiles `low` and `high`
    years: Profile | None  # by month, with a line for each year or span of years
    relations: list[Relation]


class PickedErrors(TypedDict):
    count: int
    mae: dict[str, float | None]


def look(series: TimeSeries) -> SeriesLook:
    known = series.part(~np.isnan(series.target))
    groups, target = _groups(series, known.times), known.target
    summaries: dict[str, Callable[[Floats], float]] = {
        "mean": _mean,
        "low": lambda values: float(np.quantile(values, 0.25)),
        "high": lambda values: float(np.quantile(values, 0.75)),
    }
    profiles = [
        _profile(by, keys, {name: (target, summary) for name, summary in summaries.items()})
        for by, keys in groups.items()
    ]
    inputs = [name for name in list(series.columns)[1:] if not CALENDAR_COLUMN.fullmatch(name)]
    return SeriesLook(
        profiles=profiles,
        years=_years(known.times, target) if "month" in groups and known.times is not None else None,
        relations=[_relation(name, known.columns[name], target) for name in inputs],
    )


def errors_by_group(result: Result) -> list[Profile]:
    """Each method's test MAE, by the same groups."""
    series, test = result.problem.periods.series, result.test
    groups = _groups(series, None if series.times is None else series.times[test.rows])
    lines = {name: (test.errors(name), _mean) for name in test.forecasts}
    return [_profile(by, keys, lines) for by, keys in groups.items()]


def errors_on(result: Result, data: TimeSeries, column: str, side: Side, bound: float) -> dict[str, PickedErrors]:
    """Each method's test MAE on the `picked` rows, whose column is above or below the bound, and on the `rest`.

    The column need not be one that the model reads. `data` has it, for the same rows as the run's series.
    """
    values = data.columns[column][result.test.rows]
    picked = values > bound if side == "above" else values < bound
    return {
        name: PickedErrors(
            count=int(rows.sum()),
            mae={method: defined(_mean(result.test.errors(method)[rows])) for method in result.test.forecasts},
        )
        for name, rows in (("picked", picked), ("rest", ~picked & ~np.isnan(values)))
    }


def _groups(series: TimeSeries, times: Times | None) -> dict[CalendarInput, Rows]:
    """Each row's hour, weekday and month, where the series' step has them and they differ."""
    if times is None or not series.calendar:
        return {}
    days, seconds = np.divmod(seconds_of(times), DAY)
    found: dict[CalendarInput, tuple[NDArray[np.int64], int]] = {
        "hour": (seconds // 3600, DAY),
        "weekday": (weekdays_of(days), 7 * DAY),
        "month": (months_of(times) % 12 + 1, 300 * DAY),
    }
    spacing = series.calendar.spacing
    return {by: keys.astype(np.intp) for by, (keys, span) in found.items() if spacing < span and np.ptp(keys) > 0}


def _profile(by: CalendarInput, keys: Rows, lines: Mapping[str, tuple[Floats, Callable[[Floats], float]]]) -> Profile:
    groups, counts = np.unique(keys, return_counts=True)
    members = [keys == group for group in groups]
    summed = {name: [defined(summary(values[rows])) for rows in members] for name, (values, summary) in lines.items()}
    return Profile(by=by, groups=groups.tolist(), counts=counts.tolist(), lines=summed)


def _years(times: Times, target: Floats) -> Profile | None:
    years, months = np.divmod(months_of(times) + 12 * 1970, 12)
    if np.ptp(years) == 0:
        return None
    lines = {}
    for span in np.array_split(np.unique(years), min(MOST_YEARS, len(np.unique(years)))):
        name = f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0])
        lines[name] = (np.where((years >= span[0]) & (years <= span[-1]), target, np.nan), _mean)
    return _profile("month", (months + 1).astype(np.intp), lines)


def _relation(name: str, column: Floats, target: Floats) -> Relation:
    pairs = np.column_stack([column, target])[~np.isnan(column)]
    x, y = (pairs - pairs.mean(axis=0)).T if len(pairs) else pairs.T
    size = float(np.sqrt(x @ x) * np.sqrt(y @ y))
    edges = np.unique(np.quantile(pairs[:, 0], np.linspace(0, 1, BINS + 1))) if len(pairs) else np.zeros(0)
    bins = np.searchsorted(edges[:-1], pairs[:, 0])  # a value that most rows share, like no rain, is a bin of its own
    bins = np.maximum(bins, 1) if np.sum(bins == 0) < len(bins) / BINS else bins
    return Relation(
        column=name,
        correlation=float(x @ y) / size if size > 0 and np.ptp(x) > 0 and np.ptp(y) > 0 else None,
        count=len(pairs),
        points=pairs[spread_out(np.arange(len(pairs)), MOST_POINTS)].tolist(),
        means=[pairs[bins == number].mean(axis=0).tolist() for number in np.unique(bins)],
    )


def _mean(values: Floats) -> float:
    known = values[~np.isnan(values)]
    return float(known.mean()) if len(known) else np.nan
