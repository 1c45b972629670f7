"""A time series: what reading a file produces and what forecasting consumes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gatelab.calendars import DAY, Calendar, Step, Times, months_of, seconds_of, weekdays_of
from gatelab.preparation import CalendarInput, Preparation

__all__ = ["CALENDAR_COLUMN", "Step", "TimeSeries", "Times", "calendar_columns", "iso_times"]

CALENDAR_COLUMN = re.compile(r"(sin|cos)\((weekday|hour|month)\)")
LONG_GAP_STEPS = 3  # three or more absent rows in a run
LONG_GAP_DAYS_OFF = 10  # markets close for up to seven weekdays around Chuseok


@dataclass(frozen=True, eq=False)
class TimeSeries:
    """Named float64 columns, the target first, with NaN for a missing value.

    `times` is sorted, unique and in seconds, or None for an undated list. `TimeSeries.of` converts its arguments.
    """

    columns: Mapping[str, NDArray[np.float64]]
    times: Times | None = None
    preparation: Preparation = field(default_factory=Preparation)  # the steps that made it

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
        if self.times is not None and not (self.times[1:] > self.times[:-1]).all():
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

    def part(self, rows: slice | NDArray[np.intp] | NDArray[np.bool_]) -> "TimeSeries":
        """Those rows, with the same preparation."""
        columns = {name: column[rows] for name, column in self.columns.items()}
        return replace(self, columns=columns, times=None if self.times is None else self.times[rows])

    @cached_property
    def calendar(self) -> Calendar | None:
        """None for an undated list or a single row."""
        if self.times is None or len(self) < 2:
            return None
        return Calendar.learn(self.times, self.preparation.get("months", ()))

    @property
    def step(self) -> Step:
        """The usual distance between rows; "other" for an undated list too."""
        return self.calendar.step if self.calendar else "other"

    @property
    def season(self) -> int | None:
        """The rows in the usual cycle (a day of hours, a week of days, a year of months), or None if there is none."""
        return self.calendar.season if self.calendar else None

    @cached_property
    def absent_before(self) -> NDArray[np.int64]:
        """For each row, how many its calendar expects just before it that are not there. Holidays do not count."""
        absent = np.zeros(len(self), dtype=np.int64)
        if self.calendar and self.times is not None:
            steps = np.ceil(np.diff(self.calendar.positions(self.times)) - 0.5)
            absent[1:] = np.maximum(steps - 1 - self._days_off[0], 0)
        return absent

    @cached_property
    def after_gap(self) -> NDArray[np.bool_]:
        """True for each row that follows a long gap: a window may start there, but not reach back across it."""
        follows = self.absent_before >= LONG_GAP_STEPS
        follows[1:] |= self._days_off[1] >= LONG_GAP_DAYS_OFF
        return follows

    @property
    def absent_steps(self) -> int:
        return 0 if self.step == "other" else int(self.absent_before.sum())

    def future_times(self, count: int) -> Times | None:
        """The times of the next `count` rows, on its own calendar. None if it is undated or has a single row."""
        return self.calendar.after(self.times[-1], count) if self.calendar and self.times is not None else None

    def times_with(self, ahead: int) -> Times | None:
        """Its own times, and then those of `ahead` more rows."""
        later = self.future_times(ahead)
        return None if self.times is None or later is None else np.concatenate([self.times, later])

    @cached_property
    def _days_off(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        if self.calendar and self.times is not None:
            return self.calendar.days_off(self.times)
        none = np.zeros(max(len(self) - 1, 0), dtype=np.int64)
        return none, none


def calendar_columns(times: Times, parts: list[CalendarInput]) -> dict[str, NDArray[np.float64]]:
    """Each part as a point on a circle, such as `sin(hour)` and `cos(hour)`, so that 23:00 lies beside 0:00."""
    days, clock = np.divmod(seconds_of(times), DAY)
    turns = {"weekday": weekdays_of(days) / 7, "hour": clock / DAY, "month": months_of(times) % 12 / 12}
    return {f"{wave.__name__}({part})": wave(2 * np.pi * turns[part]) for part in parts for wave in (np.sin, np.cos)}


def iso_times(times: Times) -> list[str]:
    """Times as ISO text: dates alone, unless one of them has a time of day."""
    unit: Literal["D", "s"] = "D" if (times == times.astype("datetime64[D]")).all() else "s"
    return [str(text) for text in np.datetime_as_string(times, unit=unit)]
