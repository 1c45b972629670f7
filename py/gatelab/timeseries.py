"""A time series: what reading a file produces and what forecasting consumes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

Times = NDArray[np.datetime64]
Step = Literal["hour", "day", "business_day", "week", "month", "quarter", "year", "other"]

HOUR = 3600
DAY = 24 * HOUR

# The least and the most seconds that one step takes. Months differ, and monthly figures may sit on a trading day.
STEP_SECONDS: dict[Step, tuple[int, int]] = {
    "hour": (HOUR, HOUR),
    "day": (DAY, DAY),
    "week": (7 * DAY, 7 * DAY),
    "month": (28 * DAY, 33 * DAY),
    "quarter": (88 * DAY, 94 * DAY),
    "year": (362 * DAY, 368 * DAY),
}
STEP_MONTHS: dict[Step, int] = {"month": 1, "quarter": 3, "year": 12}
SEASONS: dict[Step, int] = {"hour": 24, "day": 7, "business_day": 5, "week": 52, "month": 12, "quarter": 4}

LONG_GAP_STEPS = 3  # three or more absent rows in a run
LONG_GAP_WEEKDAYS = 10  # markets close for up to seven weekdays around Chuseok


@dataclass(frozen=True, eq=False)
class TimeSeries:
    """Named float64 columns, the target first, with NaN for a missing value.

    `times` is sorted, unique and in seconds, or None for an undated list. `TimeSeries.of` converts its arguments.
    """

    columns: Mapping[str, NDArray[np.float64]]
    times: Times | None = None

    @classmethod
    def of(cls, columns: Mapping[str, ArrayLike], times: ArrayLike | None = None) -> "TimeSeries":
        """For instance `TimeSeries.of({"sales": [3, 5]}, ["2024-01", "2024-02"])`."""
        return cls(
            {name: np.asarray(column, dtype=np.float64) for name, column in columns.items()},
            None if times is None else np.asarray(times, dtype="datetime64[s]"),
        )

    def __post_init__(self) -> None:
        shapes = {array.shape for array in (*self.columns.values(), self.times) if array is not None}
        if not self.columns or shapes != {(len(self),)}:
            raise ValueError("a series needs at least one column, and one value per time in each")
        if not (self._spacings > 0).all():
            raise ValueError("times must be sorted and unique")

    def __len__(self) -> int:
        return len(self.target)

    @property
    def name(self) -> str:
        """The target's name."""
        return next(iter(self.columns))

    @property
    def target(self) -> NDArray[np.float64]:
        return self.columns[self.name]

    @property
    def values(self) -> NDArray[np.float64]:
        """All columns side by side, (rows, columns), the target in column 0."""
        return np.column_stack(list(self.columns.values()))

    @cached_property
    def step(self) -> Step:
        """The usual distance between rows; "other" for an undated list too."""
        for step, (least, most) in STEP_SECONDS.items():
            if least <= self._usual_spacing <= most:
                return "business_day" if step == "day" and self._skips_weekends else step
        return "other"

    @property
    def season(self) -> int | None:
        """The rows in the usual cycle (a day of hours, a week of days, a year of months), or None if there is none."""
        if 0 < self._usual_spacing < DAY and DAY % self._usual_spacing == 0:
            return DAY // self._usual_spacing
        return SEASONS.get(self.step)

    @cached_property
    def after_gap(self) -> NDArray[np.bool_]:
        """True for each row that follows a long gap: a window may start there, but not reach back across it."""
        follows = np.zeros(len(self), dtype=np.bool_)
        if self.times is None:
            return follows
        if self._skips_weekends and self._usual_spacing <= DAY:
            days = self.times.astype("datetime64[D]")
            follows[1:] = np.busday_count(days[:-1], days[1:]) > LONG_GAP_WEEKDAYS
        else:
            follows[1:] = self._spacings > (LONG_GAP_STEPS + 0.5) * self._usual_spacing
        return follows

    @property
    def absent_steps(self) -> int:
        """How many rows a regular calendar would add. Holidays cannot be known, so trading data has none."""
        if self.times is None or self.step in ("business_day", "other") or self._skips_weekends:
            return 0
        seconds = STEP_MONTHS[self.step] * 365.25 / 12 * DAY if self.step in STEP_MONTHS else self._usual_spacing
        return int(np.maximum(np.rint(self._spacings / seconds) - 1, 0).sum())

    def future_times(self, count: int) -> Times | None:
        """The times of the next `count` rows, or None if the series is undated or has a single row."""
        if self.times is None or len(self) < 2:
            return None
        last, ahead = self.times[-1], np.arange(1, count + 1, dtype=np.int64)
        if self.step not in (*STEP_MONTHS, "business_day"):
            later: Times = last + ahead * np.timedelta64(self._usual_spacing, "s")
            return later
        day = last.astype("datetime64[D]")
        if self.step == "business_day":
            days = np.busday_offset(day, ahead, roll="backward")
        else:
            month, one_day = last.astype("datetime64[M]"), np.timedelta64(1, "D")
            months = month + ahead * np.timedelta64(STEP_MONTHS[self.step], "M")
            month_ends = (months + np.timedelta64(1, "M")).astype("datetime64[D]") - one_day
            same_days = np.minimum(months.astype("datetime64[D]") + (day - month), month_ends)
            days = month_ends if (day + one_day).astype("datetime64[M]") != month else same_days
        return np.asarray(days + (last - day), dtype="datetime64[s]")

    @cached_property
    def _spacings(self) -> NDArray[np.int64]:
        """Seconds from each row to the next."""
        if self.times is None:
            return np.zeros(0, dtype=np.int64)
        seconds = self.times.astype("datetime64[s]").astype(np.int64)
        return seconds[1:] - seconds[:-1]

    @cached_property
    def _usual_spacing(self) -> int:
        spacings = np.sort(self._spacings)
        return int(spacings[(len(spacings) - 1) // 2]) if len(spacings) else 0

    @cached_property
    def _skips_weekends(self) -> bool:
        """Whether rows come daily or faster, for over a week, and hardly ever on a weekend."""
        if self.times is None or not 0 < self._usual_spacing <= DAY or len(self) < 7 or self._spacings.sum() < 7 * DAY:
            return False
        return bool(np.is_busday(self.times.astype("datetime64[D]")).mean() > 0.98)


def iso_times(times: Times) -> list[str]:
    """Times as ISO text: dates alone, unless one of them has a time of day."""
    unit: Literal["D", "s"] = "D" if (times == times.astype("datetime64[D]")).all() else "s"
    return [str(text) for text in np.datetime_as_string(times, unit=unit)]
