"""A series as a forecasting problem: its three periods, and the windows that each may use."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gatelab.errors import Refusal
from gatelab.forecast.seasons import clock, find_season
from gatelab.forecast.settings import MAX_COLUMNS
from gatelab.timeseries import TimeSeries
from gatelab.windows import Split, check_window, split_by_time

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]

VALIDATION_SHARE, TEST_SHARE = 0.15, 0.2
FEWEST_VALUES = 8
RECENT = 5000  # values that are enough to judge a series by
MOST_LEADS = 48  # that a network shapes, unless its horizon is further
LARGEST_VALUE = 1e100  # its square still fits a float


class Periods:
    """The series up to its last known target, cut by time into training, validation and test rows.

    A ready-made model needs no training, so `test_from` makes every row from there on a test row.
    """

    def __init__(self, series: TimeSeries, test_from: int | None = None) -> None:
        known = np.flatnonzero(~np.isnan(series.target))
        needed = FEWEST_VALUES if test_from is None else 2
        if len(known) < needed:
            raise Refusal("forecast.too_few", count=len(known), needed=needed)
        if len(series.columns) > MAX_COLUMNS:
            raise Refusal("forecast.too_many_inputs", most=MAX_COLUMNS - 1)
        end = int(known[-1]) + 1
        self.series = series if end == len(series) else series.part(slice(end))
        self.values = self.series.values
        self.values[np.abs(self.values) < 1 / LARGEST_VALUE] = 0  # dividing by these would overflow
        self.target = self.values[:, 0]
        if np.nanmax(np.abs(self.values)) > LARGEST_VALUE:
            raise Refusal("forecast.too_large")
        # Shares count known values, so that a long run of blanks cannot swallow a period.
        shares = split_by_time(len(known), VALIDATION_SHARE, TEST_SHARE)
        validation, test = int(known[shares.validation.start]), int(known[shares.test.start])
        self.split = Split(range(validation), range(validation, test), range(test, end))
        if test_from is not None:
            self.split = Split(range(0), range(0), range(test_from, end))

    @cached_property
    def clock(self) -> Floats:
        return clock(self.series)

    @cached_property
    def found_season(self) -> int | None:
        """The rows after which the values repeat, as seen before the test period."""
        return find_season(self.before_test[-RECENT:, 0], self.series.season)

    @property
    def before_test(self) -> Floats:
        """All that an automatic choice may look at."""
        return self.values[: self.split.test.start]

    @property
    def never_negative(self) -> bool:
        return bool(np.nanmin(self.before_test[:, 0]) >= 0)

    @cached_property
    def stretch(self) -> Rows:
        """Rows share a number when no long gap lies between them."""
        return np.cumsum(self.series.after_gap, dtype=np.intp)

    @cached_property
    def history(self) -> Rows:
        """For each row, how many complete rows in a run end at it: the longest window that it can end."""
        rows = np.arange(len(self.values))
        starts = np.where(np.isnan(self.values).any(axis=1), rows + 1, np.where(self.series.after_gap, rows, 0))
        lengths: Rows = rows + 1 - np.maximum.accumulate(starts)
        return lengths

    def ends(self, period: range, window: int, horizon: int) -> Rows:
        """The last rows of the usable windows whose label lies in `period`. The label decides where a sample goes."""
        ends = np.arange(max(period.start - horizon, 0), period.stop - horizon)
        usable: Rows = ends[(self.history[ends] >= window) & self.leads_to(ends, ends + horizon)]
        return usable

    def later(self, origins: Rows, leads: Rows, stop: int | None = None) -> Floats:
        """(origins, leads): the target that far ahead. NaN from the row `stop`, past the end, or across a long gap."""
        rows = origins[:, None] + leads
        within = np.minimum(rows, (stop or len(self.target)) - 1)
        return np.where((rows == within) & self.leads_to(origins[:, None], within), self.target[within], np.nan)

    def leads_to(self, ends: Rows, labels: Rows) -> NDArray[np.bool_]:
        reached: NDArray[np.bool_] = ~np.isnan(self.target[labels]) & (self.stretch[ends] == self.stretch[labels])
        return reached


@dataclass(frozen=True, eq=False)
class Problem:
    """Windows are named by their last row and cut only when needed, so memory does not grow with the window."""

    periods: Periods
    window: int
    horizon: int
    train: Rows
    validation: Rows
    test: Rows

    @classmethod
    def of(cls, periods: Periods, window: int, horizon: int) -> "Problem":
        check_window(len(periods.values), window, horizon)
        ready_made = not periods.split.train
        if not ready_made and len(periods.split.train) < window + horizon + 1:
            raise Refusal("forecast.short_training", rows=len(periods.split.train), window=window, horizon=horizon)
        train, validation, test = (periods.ends(period, window, horizon) for period in periods.split)
        if len(test) == 0 or (not ready_made and (len(train) < 2 or len(validation) == 0)):
            raise Refusal("forecast.gaps", window=window, train=len(train), validation=len(validation), test=len(test))
        return cls(periods, window, horizon, train, validation, test)

    @property
    def left_out(self) -> int:
        """The windows lost to missing values and long gaps."""
        first = 0 if self.periods.split.train else self.periods.split.test.start
        possible = len(self.periods.values) - max(self.window + self.horizon - 1, first)
        return possible - len(self.train) - len(self.validation) - len(self.test)

    @property
    def leads(self) -> Rows:
        """How far ahead a new network's outputs look."""
        return np.arange(1, max(self.horizon, min(MOST_LEADS, len(self.periods.split.validation) // 2)) + 1)

    def labels(self, ends: Rows) -> Floats:
        return self.periods.target[ends + self.horizon]

    def sample(self, ends: Rows, most: int) -> Rows:
        """At most `most` windows, and fewer if they are large, spread over the whole period."""
        return spread_out(ends, min(most, 500_000 // (self.window * self.periods.values.shape[1])))


def spread_out(rows: Rows, most: int) -> Rows:
    """At most `most` of the rows, in order. A fixed stride could fall in step with a season and see only noons."""
    return rows if len(rows) <= most else np.sort(np.random.default_rng(0).choice(rows, most, replace=False))
