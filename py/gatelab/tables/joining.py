"""A second series beside the first, by time. A value never reaches a row that is earlier than it."""

from dataclasses import replace

import numpy as np

from gatelab.calendars import STEP_MONTHS, months_of, seconds_of
from gatelab.errors import Refusal
from gatelab.tables.choices import Question
from gatelab.tables.periods import LONGEST_SECONDS
from gatelab.timeseries import TimeSeries, iso_times

TWIN = " [2]"  # after a joined column's name, where the first series has one like it


def join(series: TimeSeries, other: TimeSeries) -> TimeSeries:
    """The rows of `series` for which `other` has a row at the same time, or less than one step before."""
    if series.times is None or other.times is None or not series.calendar or not other.calendar:
        raise Refusal("prepare.join_needs_times")
    step, spacings = other.step, (series.calendar.spacing, other.calendar.spacing)
    grouped = "every" in series.preparation
    if not grouped and max(spacings) > 1.2 * min(spacings):
        coarser = [every for every, seconds in LONGEST_SECONDS.items() if seconds >= max(spacings)]
        raise Question("prepare.which_step", "every", coarser[:1] or ["year"])

    latest = np.searchsorted(other.times, series.times, side="right") - 1
    ours, theirs = series.times, other.times[np.maximum(latest, 0)]
    if grouped:
        fresh = ours == theirs
    elif step in STEP_MONTHS:
        months = months_of(ours) - months_of(theirs)
        earlier_day = ours - ours.astype("datetime64[M]") < theirs - theirs.astype("datetime64[M]")
        fresh = months - earlier_day < STEP_MONTHS[step]
    else:
        fresh = seconds_of(ours) - seconds_of(theirs) < other.calendar.spacing
    rows = np.flatnonzero(fresh & (latest >= 0))
    if not len(rows) or np.isnan(series.target[rows]).all():
        (first, last), (other_first, other_last) = (iso_times(times[[0, -1]]) for times in (ours, other.times))
        raise Refusal("prepare.no_overlap", first=first, last=last, other_first=other_first, other_last=other_last)

    shared = series.part(rows)
    columns = dict(shared.columns)
    for name, column in other.columns.items():
        columns[name + TWIN if name in columns else name] = column[latest[rows]]
    return replace(shared, columns=columns)
