"""Taking the steps of a `Preparation`, and saying what each left out or added."""

from dataclasses import dataclass, field, replace

import numpy as np

from gatelab.calendars import DAY, STEP_MONTHS, Times, months_of, seconds_of
from gatelab.errors import Refusal
from gatelab.messages import Finding
from gatelab.preparation import CalendarInput, Preparation, months_after_new_year, period_named, preparation_in
from gatelab.tables.cells import MAX_ROWS, Places
from gatelab.tables.joining import join
from gatelab.tables.periods import by_period, period_bounds
from gatelab.tables.series import Values
from gatelab.timeseries import TimeSeries, calendar_columns, iso_times

FAR_OUT = 5  # times as far from the median as any other value


@dataclass
class Prepared:
    series: TimeSeries
    notes: list[Finding] = field(default_factory=list)
    partial_periods: int = 0

    def note(self, name: str, /, **values: str | float) -> None:
        self.notes.append(Finding(code=f"prepare.note_{name}", values=values))


def prepare(series: TimeSeries, preparation: Preparation, other: TimeSeries | None = None) -> Prepared:
    """Every step but `stations`, which the reader takes. `other` is the series to join, prepared already."""
    steps = preparation_in(preparation)
    done = Prepared(series)
    if "outliers" in steps:
        _leave_out_outliers(done)
    if "absent" in steps:
        _fill_absent(done)
    if steps.keys() & {"start", "end", "months"}:
        _choose_rows(done, steps)
    done.series = replace(done.series, preparation=steps)
    if "outliers" not in steps and len(rows := far_out(done.series.target)):
        rest = np.delete(done.series.target, rows)
        low, high = (f"{extreme(rest):,.6g}" for extreme in (np.nanmin, np.nanmax))
        done.note("outliers", low=low, high=high, **_example(done.series, rows))
    if "every" in steps:
        _group(done, steps)
    if other is not None:
        own, done.series = len(done.series), join(done.series, other)
        first, last = iso_times(_times(done.series)[[0, -1]])
        done.note(
            "overlap", count=f"{len(done.series):,}", first=first, last=last, own=f"{own:,}", other=f"{len(other):,}"
        )
    elif "join" in steps:
        raise Refusal("prepare.join_needs_file", name=steps["join"])
    if parts := steps.get("calendar"):
        for part in set(parts) - set(calendar_inputs(done.series)):
            raise Refusal(f"prepare.constant_{part}")
        columns = {**done.series.columns, **calendar_columns(_times(done.series), parts)}
        done.series = replace(done.series, columns=columns)
    return done


def far_out(values: Values) -> Places:
    """The rows of the few values that lie far beyond all the others. A long tail, as rainfall has, is not that."""
    rows = np.flatnonzero(~np.isnan(values))
    if len(rows) < 12:
        return rows[:0]
    distances = np.abs(values[rows] - np.median(values[rows]))
    order = np.argsort(-distances)[: max(min(3, len(rows) // 12), len(rows) // 100) + 1]
    ranked = distances[order]
    leaps = np.flatnonzero((ranked[:-1] > FAR_OUT * ranked[1:]) & (ranked[1:] > 0))
    return np.sort(rows[order[: leaps[-1] + 1]]) if len(leaps) else rows[:0]


def calendar_inputs(series: TimeSeries) -> list[CalendarInput]:
    """The parts of the calendar that vary from row to row."""
    if series.times is None or not series.calendar:
        return []
    spacing = series.calendar.spacing
    varies: dict[CalendarInput, bool] = {
        "weekday": spacing < 7 * DAY and bool(np.ptp(seconds_of(series.times) // DAY) > 0),
        "hour": spacing < DAY,
        "month": bool(np.ptp(months_of(series.times) % 12) > 0),
    }
    return [part for part, found in varies.items() if found]


def range_of(series: TimeSeries) -> tuple[str, str]:
    """The `start` and `end` that keep just these rows of a prepared series, with their periods whole."""
    times, every = _times(series)[[0, -1]], series.preparation.get("every")
    late = months_after_new_year(series.preparation.get("months", [])) if every == "year" else 0
    if every:
        starts, ends = period_bounds(times + np.timedelta64(31 * late, "D"), every, late)
        times = np.array([starts[0], ends[1] - np.timedelta64(1, "s")])
    if every == "year" and not late:
        length: int | None = len("2020")
    elif series.step in STEP_MONTHS:
        length = len("2020-03")
    else:
        length = len("2020-03-05") if every and every != "hour" else None
    start, end = (text[:length] for text in iso_times(times))
    return start, end


def _times(series: TimeSeries) -> Times:
    if series.times is None:
        raise Refusal("prepare.needs_times")
    return series.times


def _example(series: TimeSeries, rows: Places) -> dict[str, str | float]:
    row = int(rows[0])
    time = f"#{row + 1}" if series.times is None else iso_times(series.times[row : row + 1])[0].replace("T", " ")
    return {"count": len(rows), "time": time, "value": f"{series.target[row]:.12g}"}


def _leave_out_outliers(done: Prepared) -> None:
    series = done.series
    if len(rows := far_out(series.target)):
        done.note("outliers_out", **_example(series, rows))
        target = series.target.copy()
        target[rows] = np.nan
        done.series = replace(series, columns={**series.columns, series.name: target})


def _fill_absent(done: Prepared) -> None:
    """Only the value is 0 at an added time. The further inputs are unknown there."""
    series, times = done.series, _times(done.series)
    if not series.calendar:
        return
    monthly = (
        series.step in STEP_MONTHS and np.diff(seconds_of(times)).min() >= 28 * DAY and np.diff(months_of(times)).all()
    )
    if monthly or (times == times.astype("datetime64[M]")).all():
        unit, counted = "M", months_of(times)
    elif series.calendar.timetable or (times == times.astype("datetime64[D]")).all():
        unit, counted = "s", seconds_of(times)
    else:  # a log of events gets a row for each day without one
        unit, counted = "D", seconds_of(times) // DAY
    stride = 1 if unit == "D" else int(np.gcd.reduce(np.diff(counted)))
    if (counted[-1] - counted[0]) // stride >= MAX_ROWS:
        raise Refusal("prepare.too_many_zeros", limit=f"{MAX_ROWS:,}")
    added = np.setdiff1d(np.arange(counted[0], counted[-1], stride, dtype=np.int64), counted)
    filled = np.concatenate([times, added.astype(f"datetime64[{unit}]").astype(times.dtype)])
    order = np.argsort(filled)
    columns = {
        name: np.append(column, np.full(len(added), 0 if name == series.name else np.nan))[order]
        for name, column in series.columns.items()
    }
    done.series = TimeSeries(columns, filled[order])
    done.note("zeros", count=len(added))


def _choose_rows(done: Prepared, steps: Preparation) -> None:
    series = done.series
    keep = np.ones(len(series), dtype=np.bool_)
    if series.times is None:
        start, end = steps.get("start", "1"), steps.get("end", str(len(series)))
        for text in (start, end):
            if not text.isdecimal() or len(text) > 9:
                raise Refusal("prepare.bad_row", text=text[:40])
        keep[: max(int(start) - 1, 0)] = keep[int(end) :] = False
        first, last = "1", str(len(series))
    else:
        if "start" in steps:
            keep &= series.times >= period_named(steps["start"])[0]
        if "end" in steps:
            keep &= series.times < period_named(steps["end"])[1]
        first, last = iso_times(series.times[[0, -1]])
    if "months" in steps:
        if series.step in ("quarter", "year") and len(np.unique(months_of(_times(series)) % 3)) == 1:
            raise Refusal("prepare.months_of_years")
        keep &= np.isin(months_of(_times(series)) % 12 + 1, steps["months"])
    if np.isnan(series.target[keep]).all():
        raise Refusal("prepare.nothing_left", first=first, last=last)
    done.series = series.part(keep)


def _group(done: Prepared, steps: Preparation) -> None:
    every = steps["every"]
    grouped = by_period(done.series, _times(done.series), every, steps.get("take", "mean"))
    partial = np.isnan(grouped.target)
    if partial.all():
        raise Refusal("prepare.no_whole_period", count=len(partial))
    if partial.any():
        length = {"year": 4, "quarter": 7, "month": 7, "hour": 16}.get(every, 10)
        examples = [time[:length].replace("T", " ") for time in iso_times(_times(grouped)[partial][:6])]
        done.partial_periods = int(partial.sum())
        done.note("partial", count=done.partial_periods, example=", ".join(examples))
    if every == "year" and months_after_new_year(steps.get("months", [])):
        done.note("winter")
    # Between whole periods a partial one stays as a missing value, so that no window steps over it.
    whole = np.flatnonzero(~partial)
    done.series = grouped.part(slice(whole[0], whole[-1] + 1))
