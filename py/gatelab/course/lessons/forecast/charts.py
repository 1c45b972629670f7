"""A forecast as chart data, thinned so that a long series costs no more to draw than a short one."""

from typing import TypedDict

import numpy as np

from gatelab.course.data.lab import peaks
from gatelab.forecast import Result
from gatelab.forecast.problem import Floats, Periods, Rows

SPANS = 300
CLOSE_ROWS = 48


class ForecastChart(TypedDict):
    """`x` is in seconds since 1970, or counts rows from 1. `starts` holds the x at which each period begins."""

    x: list[float]
    lines: dict[str, list[float | None]]
    starts: dict[str, float]


def x_of(periods: Periods, ahead: int = 0) -> Floats:
    series = periods.series
    later = series.future_times(ahead)
    if series.times is None or later is None:
        return np.arange(1.0, len(series) + ahead + 1)
    return np.concatenate([series.times, later]).astype(np.int64).astype(np.float64)


def chart(periods: Periods, x: Floats, lines: dict[str, Floats], first: int = 0) -> ForecastChart:
    """The rows from `first` on. Every row past the data's end is kept."""
    end = len(periods.series)
    size = -(-(end - first) // SPANS)
    kept = [first + peaks(lines[name][first:end], size) for name in ("actual", "network") if name in lines]
    rows = np.unique(np.concatenate([*kept, [first], np.arange(end - 1, len(x))]))
    # A long gap gets a point with no value, which breaks the lines.
    gaps = np.diff(periods.stretch[np.minimum(rows, end - 1)]) > 0
    breaks = np.flatnonzero(gaps & (np.diff(x[rows]) > (x[-1] - x[first]) / SPANS)) + 1
    starts = {name: float(x[period.start]) for name, period in periods.split._asdict().items()}
    return ForecastChart(
        x=np.insert(x[rows], breaks, (x[rows[breaks - 1]] + x[rows[breaks]]) / 2).tolist(),
        lines={
            name: [None if value != value else value for value in np.insert(line[rows], breaks, np.nan).tolist()]
            for name, line in lines.items()
        },
        starts=starts | ({"future": float(x[end - 1] + x[end]) / 2} if len(x) > end else {}),
    )


def result_charts(result: Result) -> dict[str, ForecastChart]:
    """The whole series, the test period, and its last rows."""
    periods, future = result.problem.periods, result.future
    end, ahead = len(periods.series), int(future.leads.max(initial=0))
    x = x_of(periods, ahead)

    def line(rows: Rows, values: Floats) -> Floats:
        whole = np.full(end + ahead, np.nan)
        whole[rows] = values
        return whole

    later = {"future": future.values, "low": future.low, "high": future.high}
    lines = {
        "actual": line(np.arange(end), periods.target),
        **{name: line(result.test.rows, values) for name, values in result.test.forecasts.items()},
        **{name: line(end - 1 + future.leads, values) for name, values in later.items()},
    }
    test = periods.split.test
    firsts = {"all": 0, "test": test.start - max(len(test) // 8, 2), "close": max(end - CLOSE_ROWS, test.start - 1)}
    return {view: chart(periods, x, lines, first) for view, first in firsts.items()}
