"""A forecast as chart data, thinned so that a long series costs no more to draw than a short one."""

from collections.abc import Generator
from typing import TypedDict

import numpy as np

from gatelab.course.data.thinning import thinned
from gatelab.forecast import Result
from gatelab.forecast.problem import Floats, Periods, Rows
from gatelab.forecast.summary import WORST

SPANS = 300
CLOSE_ROWS = 48


class ForecastChart(TypedDict):
    """`x` is in seconds since 1970, or counts rows from 1. `starts` holds the x at which each period begins."""

    x: list[float]
    lines: dict[str, list[float | None]]
    starts: dict[str, float]


def result_charts(result: Result) -> Generator[None, None, dict[str, ForecastChart]]:
    periods, test, whole, future = result.problem.periods, result.test, result.whole, result.future
    end, ahead = len(periods.series), int(future.leads.max(initial=0))
    x = _x(periods, ahead)

    def line(rows: Rows, values: Floats, length: int = end) -> Floats:
        spread = np.full(length, np.nan)
        spread[rows] = values
        return spread

    tested = {"actual": periods.target, **{name: line(test.rows, values) for name, values in test.forecasts.items()}}
    rows = periods.split.test
    firsts = {
        "all": 0,
        "test": max(rows.start - max(len(rows) // 8, 2), 0),
        "close": max(end - CLOSE_ROWS, rows.start - 1, 0),
    }
    charts = {name: _chart(periods, x[:end], tested, ("actual", "network"), first) for name, first in firsts.items()}
    yield None

    errors = whole.actual - whole.forecasts["network"]
    worst = np.argsort(-np.abs(errors), kind="stable")[:WORST]
    lines = {"error": line(whole.rows, errors), "worst": line(whole.rows[worst], errors[worst])}
    charts["errors"] = _chart(periods, x[:end], lines, ("error", "worst"))
    yield None

    if ahead:
        later = {"future": future.values, "baseline": future.baseline, "low": future.low, "high": future.high}
        lines = {name: line(end - 1 + future.leads, values, len(x)) for name, values in later.items()}
        lines["actual"] = line(np.arange(end), periods.target, len(x))
        chart = _chart(periods, x, lines, ("actual", "future"), max(end - max(2 * ahead, CLOSE_ROWS), 0))
        edges = {"future": end} | ({"unmeasured": end + future.band_reach} if 0 < future.band_reach < ahead else {})
        chart["starts"] = {name: float(x[row - 1] + x[row]) / 2 for name, row in edges.items()}
        charts["future"] = chart
    return charts


def split_chart(periods: Periods) -> ForecastChart:
    """The series before any training, with its three periods."""
    return _chart(periods, _x(periods, 0), {"actual": periods.target}, ("actual",))


def _x(periods: Periods, ahead: int) -> Floats:
    times = periods.series.times_with(ahead)
    return np.arange(1.0, len(periods.series) + ahead + 1) if times is None else times.astype(np.int64).astype(float)


def _chart(periods: Periods, x: Floats, lines: dict[str, Floats], by: tuple[str, ...], first: int = 0) -> ForecastChart:
    after_gap = np.pad(periods.series.after_gap, (0, len(x) - len(periods.series)))
    shown = {name: line[first:] for name, line in lines.items()}
    kept, values = thinned(x[first:], shown, after_gap[first:], SPANS, by)
    starts = {name: float(x[rows.start]) for name, rows in periods.split._asdict().items() if rows}
    return ForecastChart(x=kept, lines=values, starts=starts)
