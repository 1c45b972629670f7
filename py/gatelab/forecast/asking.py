"""A question in the student's terms: until a date, or for the mean or the sum over a span."""

from typing import Literal, TypedDict, get_args

import numpy as np

from gatelab.calendars import STEP_MONTHS, months_of
from gatelab.errors import Refusal
from gatelab.forecast.band import half_widths
from gatelab.forecast.evaluation import defined
from gatelab.forecast.findings import finding, number
from gatelab.forecast.problem import Floats, Periods, Rows
from gatelab.forecast.run import Result
from gatelab.forecast.settings import LIMITS
from gatelab.forecast.summary import short_times, times_of
from gatelab.messages import Finding
from gatelab.networks.design import check_choice
from gatelab.preparation import months_after_new_year, period_named
from gatelab.timeseries import Times, TimeSeries

Take = Literal["mean", "sum"]


class Figure(TypedDict):
    first: str
    last: str
    take: Take
    steps: int
    lead: int  # how far ahead the last step is
    known: int  # of the steps, those that are data already
    value: float
    baseline: float | None
    low: float | None
    high: float | None
    finding: Finding


def steps_until(series: TimeSeries, date: str) -> int:
    """The steps from the last known value to the end of a year, a month or a day: 2050, 2050-08 or 2050-08-15."""
    series, most = Periods(series, 0).series, int(LIMITS["ahead"][1])
    later = series.future_times(most + 1)
    if later is None:
        raise Refusal("forecast.until_undated")
    steps = int(np.searchsorted(later, _whole_periods(series, *period_named(date))[1]))
    if steps == 0:
        raise Refusal("forecast.until_past", date=date, next=times_of(series, np.array([len(series)]))[0])
    if steps > most:
        raise Refusal("forecast.until_far", date=date, most=f"{most:,}")
    return steps


def figure(result: Result, first: str, last: str, take: Take = "mean") -> Figure:
    """The mean or the sum from `first` to `last`, with a band from the same figure's errors at earlier origins."""
    check_choice("take", take, get_args(Take))
    periods, future = result.problem.periods, result.future
    end, ahead = len(periods.values), len(future.leads)
    rows = _rows_between(periods.series, first, last, ahead + 1)
    if len(rows) == 0 or rows[-1] < end:
        raise Refusal("forecast.figure_empty", first=first, last=last)
    if rows[-1] >= end + ahead:
        raise Refusal("forecast.figure_beyond", last=last)
    if take == "sum" and np.isnan(periods.target[rows[rows < end]]).any():
        raise Refusal("forecast.figure_blanks", first=first, last=last)
    return figure_of_rows(result, rows, take)


def figure_of_rows(result: Result, rows: Rows, take: Take = "mean") -> Figure:
    periods, future = result.problem.periods, result.future
    end = len(periods.values)
    known, leads = periods.target[rows[rows < end]], rows[rows >= end] - end + 1
    known = known[~np.isnan(known)]

    def taken(values: Floats) -> Floats:
        total: Floats = known.sum() + values.sum(axis=-1)
        return total / (len(known) + len(leads)) if take == "mean" else total

    values, band = future.values[leads - 1], future.band
    value, low, high = float(taken(values)), None, None
    if len(leads) == 1:  # the very band that the table and the chart show
        low, high = (defined(float(taken(edge[leads - 1]))) for edge in (future.low, future.high))
    elif band and leads[-1] <= future.band_reach:
        # Errors are put on unclipped, since cutting them at 0 one by one would push the whole figure up.
        others = taken(band.moved(values, band.past.errors[:, leads - 1], leads))
        width = float(half_widths((others - value)[:, None], band.past, leads[-1:])[0])
        if np.isfinite(width):
            low, high = max(value - width, band.least), value + width
    start, stop = times_of(periods.series, rows[[0, -1]])
    told = dict(zip(("first", "last"), short_times(periods.series, rows[[0, -1]]), strict=True), value=number(value))
    if periods.series.times is None or periods.series.step == "year":  # a bare number needs a word beside it
        told["dating"] = "row" if periods.series.times is None else "year"
    if low is not None and high is not None:
        told |= {"low": number(low), "high": number(high)}
    kind = take if len(rows) > 1 else "one"
    return Figure(
        first=start,
        last=stop,
        take=take,
        steps=len(known) + len(leads),
        lead=int(leads[-1]),
        known=len(known),
        value=value,
        baseline=defined(float(taken(future.baseline[leads - 1]))),
        low=low,
        high=high,
        finding=finding(f"{kind}_banded" if "low" in told else f"{kind}_unbanded", **told),
    )


def _whole_periods(series: TimeSeries, start: np.datetime64, stop: np.datetime64) -> Times:
    """A span, widened to the months, quarters or years that it touches: a summer's row is dated 1 January."""
    span = np.array([start, stop])
    if series.step not in STEP_MONTHS:
        return span
    size, months = STEP_MONTHS[series.step], months_of(span - np.array([0, 1], "m8[s]"))
    if size == 12 and (months % 12).tolist() != [0, 11]:  # January belongs to the winter that began the year before
        months -= months_after_new_year(series.preparation.get("months", []))
    whole: Times = (months // size * size + np.array([0, size])).astype("datetime64[M]").astype("datetime64[s]")
    return whole


def _rows_between(series: TimeSeries, first: str, last: str, ahead: int) -> Rows:
    if (times := series.times_with(ahead)) is not None:
        span = _whole_periods(series, period_named(first)[0], period_named(last)[1])
        return np.arange(*np.searchsorted(times, span))
    for text in (first, last):
        if not text.strip().isdecimal():
            raise Refusal("forecast.bad_row", value=text)
    most = len(series) + ahead
    return np.arange(min(max(int(first), 1), most) - 1, min(int(last), most))
