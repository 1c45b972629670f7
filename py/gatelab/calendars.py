"""The calendar that a series keeps, learnt from its times: its step, and the hours, weekdays and months that it uses.

A shop's nights and a market's weekends are not in their calendars, so they are neither gaps nor times to forecast.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Times = NDArray[np.datetime64]
Whole = NDArray[np.int64]
Mask = NDArray[np.bool_]
Step = Literal["hour", "day", "business_day", "week", "month", "quarter", "year", "other"]

HOUR = 3600
DAY = 24 * HOUR
YEAR = 365.25 * DAY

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
ERA_WEEKS = 12  # a timetable is learnt from this many weeks at a time, since timetables change
MOST_SLOTS = 2_000_000
WEEKDAYS = np.arange(7) < 5


def seconds_of(times: Times) -> Whole:
    return times.astype("datetime64[s]").astype(np.int64)


def months_of(times: Times) -> Whole:
    """Counted from January 1970, so that `% 12` is 0 in January."""
    return times.astype("datetime64[M]").astype(np.int64)


def weekdays_of(days: Whole) -> Whole:
    """0 for Monday, from days since 1970."""
    return (days + 3) % 7


@dataclass(frozen=True, eq=False)
class Timetable:
    """The slots of the week that are in use, (eras, 7, slots a day), and the first day of each era."""

    slots: Mask
    era_starts: Whole

    def eras(self, days: Whole) -> NDArray[np.intp]:
        return np.maximum(np.searchsorted(self.era_starts, days, side="right") - 1, 0)


@dataclass(frozen=True, eq=False)
class Calendar:
    spacing: int  # the usual seconds from one row to the next
    months: Mask  # the twelve, in use or not
    timetable: Timetable | None  # for rows that come daily or faster, at set times
    steady: bool  # False for a log of events, where nothing is due at any time

    @classmethod
    def learn(cls, times: Times, months: Sequence[int] = ()) -> "Calendar":
        """From two or more sorted times. `months`, from 1, are the chosen ones; otherwise they are learnt too."""
        seconds = seconds_of(times)
        spacings = np.sort(np.diff(seconds))
        spacing = int(spacings[(len(spacings) - 1) // 2])
        in_use = np.ones(12, dtype=np.bool_)
        if months and spacings[0] >= 28 * DAY and (seen := len(np.unique(months_of(times) % 12))) > 1:
            # Among chosen months, the leap from one year to the next may be the commonest spacing.
            spacing = 30 * DAY if seen == len(months) or spacings[0] <= 33 * DAY else 91 * DAY
        if months and spacing <= STEP_SECONDS["quarter"][1]:
            in_use = np.isin(np.arange(1, 13), months)
        elif spacing <= STEP_SECONDS["month"][1]:
            in_use = _months_in_use(times)
        if DAY < spacing < 7 * DAY and not (spacings % DAY).any():  # perhaps Mondays, Wednesdays and Fridays
            weekdays = _learn_timetable(seconds, DAY)
            spacing = DAY if weekdays and not weekdays.slots[-1].all() else spacing
        at_set_times = 60 <= spacing <= DAY and DAY % spacing == 0 and np.mean(spacings % spacing == 0) >= 0.8
        steady = at_set_times or spacing >= DAY or np.mean(np.abs(spacings - spacing) <= spacing / 4) >= 0.8
        return cls(spacing, in_use, _learn_timetable(seconds, spacing) if at_set_times else None, bool(steady))

    @property
    def step(self) -> Step:
        for step, (least, most) in STEP_SECONDS.items():
            if least <= self.spacing <= most:
                return "business_day" if step == "day" and (self.weekdays == WEEKDAYS).all() else step
        return "other"

    @property
    def weekdays(self) -> Mask:
        """The seven, in use of late or not."""
        return np.asarray(self.timetable.slots[-1].any(axis=1)) if self.timetable else np.ones(7, dtype=np.bool_)

    @property
    def season(self) -> int | None:
        if self.timetable:
            counts = self.timetable.slots[-1].sum(axis=1)[self.weekdays]
            steps = int(counts[0] if counts[0] > 1 and np.ptp(counts) == 0 else counts.sum())
        elif self.spacing < DAY:
            steps = 0 if DAY % self.spacing else DAY // self.spacing
        else:
            steps = self.year_steps if self.step in ("week", "month", "quarter") else 0
        return steps if steps > 1 else None

    @property
    def year_steps(self) -> int:
        year = np.array(["2001", "2002"], dtype="datetime64[s]")
        if self.timetable:
            days = np.arange(*year.astype("datetime64[D]"))
            return round(int(self.months[months_of(days) % 12].sum()) * int(self.timetable.slots[-1].sum()) / 7)
        return round(float(np.diff(self.positions(year))[0]))

    def positions(self, times: Times) -> NDArray[np.float64]:
        """Where each time lies, in steps of this calendar. Only differences within one call mean anything."""
        if self.step in STEP_MONTHS:
            years, months = np.divmod(months_of(times), 12)
            before: Whole = np.cumsum(self.months) - self.months
            return np.asarray((years * self.months.sum() + before[months]) / STEP_MONTHS[self.step])
        days, clock = np.divmod(seconds_of(times), DAY)
        span = np.arange(days.min(), days.max() + 1, dtype=np.int64)
        day = days - span[0]
        in_use = self.months[months_of(span.astype("datetime64[D]")) % 12]
        if not self.timetable:
            return np.asarray(((np.cumsum(in_use) - in_use)[day] * float(DAY) + clock * in_use[day]) / self.spacing)
        slots, eras, weekdays = self.timetable.slots, self.timetable.eras(span), weekdays_of(span)
        each_day = slots.sum(axis=2, dtype=np.int64)[eras, weekdays] * in_use
        earlier: Whole = (np.cumsum(slots, axis=2) - slots)[eras[day], weekdays[day], clock // self.spacing]
        return np.asarray((np.cumsum(each_day) - each_day)[day] + earlier * in_use[day], dtype=np.float64)

    def days_off(self, times: Times) -> tuple[Whole, Whole]:
        """Between each time and the next: the steps, and the working days, that holidays may explain.

        A calendar that rests on some weekday rests on holidays too, and those cannot be known.
        """
        days = times.astype("datetime64[D]")
        if not self.timetable:
            return np.zeros(len(days) - 1, dtype=np.int64), np.zeros(len(days) - 1, dtype=np.int64)
        slots = self.timetable.slots
        eras = self.timetable.eras(days[:-1].astype(np.int64))
        starts, ends = np.split(self.positions(np.concatenate([days[:-1] + np.timedelta64(1, "D"), days[1:]])), 2)
        working = slots.any(axis=2).sum(axis=1)
        steps = np.maximum(ends - starts, 0) * (working < 7)[eras]
        return steps.astype(np.int64), np.rint(steps * (working / slots.sum(axis=(1, 2)))[eras]).astype(np.int64)

    def after(self, last: np.datetime64, count: int) -> Times:
        """The next `count` times."""
        found = np.zeros(0, dtype="datetime64[s]")
        reach = count
        while len(found) < count:
            found = self._ahead(last, reach)
            found = found[self.months[months_of(found) % 12]]
            reach *= 4
        return found[:count]

    def _ahead(self, last: np.datetime64, steps: int) -> Times:
        """The times within that many steps, whatever their month."""
        ahead = np.arange(1, steps + 1, dtype=np.int64)
        if self.step in STEP_MONTHS:
            day, month, one_day = last.astype("datetime64[D]"), last.astype("datetime64[M]"), np.timedelta64(1, "D")
            months = month + ahead * np.timedelta64(STEP_MONTHS[self.step], "M")
            month_ends = (months + np.timedelta64(1, "M")).astype("datetime64[D]") - one_day
            same_days = np.minimum(months.astype("datetime64[D]") + (day - month), month_ends)
            days = month_ends if (day + one_day).astype("datetime64[M]") != month else same_days
            return np.asarray(days + (last - day), dtype="datetime64[s]")
        times: Times = last + ahead * np.timedelta64(self.spacing, "s")
        if self.timetable:
            whole_days, clock = np.divmod(seconds_of(times), DAY)
            times = times[self.timetable.slots[-1, weekdays_of(whole_days), clock // self.spacing]]
        return times


def _months_in_use(times: Times) -> Mask:
    """A month is out of use if the series passes it twice and never has a row in it."""
    months = months_of(times)
    passed = np.bincount((np.arange(months[0], months[-1] + 1) % 12).astype(np.intp), minlength=12)
    unused = np.bincount((months % 12).astype(np.intp), minlength=12) == 0
    return ~unused if (passed[unused] >= 2).all() else np.ones(12, dtype=np.bool_)


def _learn_timetable(seconds: Whole, spacing: int) -> Timetable | None:
    days, clock = np.divmod(seconds, DAY)
    weeks, week = np.unique((days + 3) // 7, return_inverse=True)
    # Eras are counted back from the end, and the first takes what is left over.
    count = max(len(weeks) // ERA_WEEKS, 1)
    era = np.maximum(count - 1 - (len(weeks) - 1 - week) // ERA_WEEKS, 0)
    shape = (count, 7, DAY // spacing)
    if count * 7 * shape[2] > MOST_SLOTS:
        return None
    slots = (era * 7 + weekdays_of(days)) * shape[2] + clock // spacing
    rows = np.bincount(slots.astype(np.intp), minlength=count * 7 * shape[2]).reshape(shape)

    hours = _in_use(rows.sum(axis=1, keepdims=True), 3)
    weekdays = _in_use(rows.max(axis=2, keepdims=True), 3)
    if count == 1 and days[-1] - days[0] >= 7 and len(days) >= 7 and not rows[0, ~WEEKDAYS].any():
        weekdays[0, ~WEEKDAYS] = False  # the usual weekend needs less proof
    return Timetable(hours & weekdays & _in_use(rows, 4), days[np.searchsorted(era, np.arange(count))])


def _in_use(rows: NDArray[np.intp], enough: int) -> Mask:
    """For each era, the slots that are often filled. All of them, if there are few rows or they show no pattern."""
    most = rows.max(axis=(1, 2), keepdims=True)
    often = rows * 4 > most
    clear = (rows * often).sum(axis=(1, 2), keepdims=True) >= 0.7 * most * often.sum(axis=(1, 2), keepdims=True)
    return np.asarray(often | ~clear | (most < enough))
