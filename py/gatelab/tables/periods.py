"""One value for each day, week, month or year. A period that is only partly covered gets none."""

from dataclasses import replace

import numpy as np

from gatelab.calendars import DAY, HOUR, Mask, Times, months_of, weekdays_of
from gatelab.errors import Refusal
from gatelab.preparation import Every, Take, months_after_new_year
from gatelab.tables.cells import Places
from gatelab.tables.series import run_starts
from gatelab.timeseries import TimeSeries

LONGEST_SECONDS: dict[Every, int] = {
    "hour": HOUR,
    "day": DAY,
    "week": 7 * DAY,
    "month": 33 * DAY,
    "quarter": 94 * DAY,
    "year": 368 * DAY,
}
REDUCE: dict[Take, np.ufunc] = {"mean": np.add, "sum": np.add, "max": np.maximum, "min": np.minimum}


def by_period(series: TimeSeries, times: Times, every: Every, take: Take) -> TimeSeries:
    """A row for each period that has any, dated by its start, with NaN unless the period is whole."""
    months = series.preparation.get("months", [])
    leeway = 1.25 if series.step == "other" else 1  # readings taken by hand about once a day may lie over a day apart
    if series.calendar and series.calendar.spacing > LONGEST_SECONDS[every] * leeway:
        raise Refusal("prepare.too_fine")
    late = months_after_new_year(months) if every == "year" else 0
    starts, ends = period_bounds(times, every, late)
    first = run_starts(starts)
    starts, ends = starts[first], ends[first]
    whole = _covered(series, times, first, starts, ends)
    if months and every in ("week", "quarter"):
        for moment in (starts, starts + (ends - starts) // 2, ends - np.timedelta64(1, "s")):
            whole &= np.isin(months_of(moment) % 12 + 1, months)
    sizes = np.diff(first, append=len(times)) if take == "mean" else 1
    columns = {
        name: np.where(whole, REDUCE[take].reduceat(column, first) / sizes, np.nan)
        for name, column in series.columns.items()
    }
    return replace(
        series, columns=columns, times=starts.astype("datetime64[Y]").astype(times.dtype) if late else starts
    )


def period_bounds(times: Times, every: Every, late: int) -> tuple[Times, Times]:
    """The start of each time's period, and of the next period. Weeks start on Monday, and years `late` months late."""
    if every in ("hour", "day", "week"):
        starts = times.astype("datetime64[h]" if every == "hour" else "datetime64[D]")
        if every == "week":
            starts = starts - weekdays_of(starts.astype(np.int64)).astype("timedelta64[D]")
        ends = starts + np.timedelta64(LONGEST_SECONDS[every], "s")
    else:
        length = {"month": 1, "quarter": 3, "year": 12}[every]
        starts = ((months_of(times) - late) // length * length + late).astype("datetime64[M]")
        ends = starts + np.timedelta64(length, "M")
    return starts.astype("datetime64[s]"), ends.astype("datetime64[s]")


def _covered(series: TimeSeries, times: Times, first: Places, starts: Times, ends: Times) -> Mask:
    """Whether each period has a row for every time that the series' calendar expects in it."""
    calendar = series.calendar
    if calendar is None:
        return np.zeros(len(first), dtype=np.bool_)
    if not calendar.weekdays.all():  # markets and offices close for the year's first and last day
        starts = starts + (starts == starts.astype("datetime64[Y]")) * np.timedelta64(1, "D")
        ends = ends - (ends == ends.astype("datetime64[Y]")) * np.timedelta64(1, "D")
    last = np.append(first[1:], len(times)) - 1
    start, head, tail, end = np.split(calendar.positions(np.concatenate([starts, times[first], times[last], ends])), 4)
    lacking = ((series.absent_before > 0) | series.after_gap) & calendar.steady
    inside = np.add.reduceat(lacking.astype(np.intp), first) > lacking[first]
    before, after = np.append(True, lacking[first[1:]]), np.append(lacking[first[1:]], True)
    slack = 1e-6  # positions are rounded
    return np.asarray(~(inside | (before & (head - start > 1 - slack)) | (after & (end - tail > 1 + slack))))
