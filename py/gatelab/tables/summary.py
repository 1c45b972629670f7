"""What was understood of a file, in figures and notes, for a student to check before training."""

import math
from typing import TypedDict

import numpy as np

from gatelab.calendars import DAY
from gatelab.messages import Finding
from gatelab.preparation import steps_of
from gatelab.tables.cells import Mask
from gatelab.tables.choices import listed, plain
from gatelab.tables.columns import PLACE_NAME
from gatelab.tables.numbers import find_placeholders
from gatelab.tables.reader import Reader
from gatelab.tables.series import run_starts
from gatelab.tables.stations import short_of_stations, totals
from gatelab.timeseries import Step, TimeSeries, iso_times

SHORT = 30


class ReadingSummary(TypedDict):
    """`rows`, `missing` and `sum` are of the prepared series or, with no step taken, of the unmerged rows."""

    rows: int
    missing: int
    first_time: str | None
    last_time: str | None
    first_value: float
    last_value: float
    sum: float
    mean: float
    min: float
    max: float
    partial_periods: int
    duplicate_times: int
    absent_steps: int
    long_gaps: int
    skipped: int
    reordered: int
    step: Step
    time_column: str | None
    value_column: str
    inputs: list[str]


def summarize(reader: Reader) -> ReadingSummary:
    series = reader.prepared.series
    values = series.target if series.preparation or reader.joined else reader.values[series.name]
    present = values[~np.isnan(values)]
    if "every" in series.preparation:
        values = present  # the others are counted as partial periods
    span = None if series.times is None else iso_times(series.times[[0, -1, min(1, len(series) - 1)]])
    return {
        "rows": len(values),
        "missing": len(values) - len(present),
        "first_time": span[0] if span else None,
        "last_time": span[1] if span else None,
        "first_value": float(present[0]),
        "last_value": float(present[-1]),
        "sum": math.fsum(present.tolist()),
        "mean": math.fsum(present.tolist()) / len(present),
        "min": float(present.min()),
        "max": float(present.max()),
        "partial_periods": reader.prepared.partial_periods,
        "duplicate_times": len(reader.rows) - len(reader.by_station[1]) if reader.clock else 0,
        "absent_steps": series.absent_steps,
        "long_gaps": int(series.after_gap.sum()),
        "skipped": int(_skipped(reader).sum()),
        "reordered": int((reader.rows != reader.filtered_rows).sum()),
        "step": series.step,
        "time_column": reader.table.names[reader.time_places[0]] if reader.time_places else None,
        "value_column": series.name,
        "inputs": list(series.columns)[1:],
    }


def notes_on(reader: Reader) -> list[Finding]:
    """Everything that was left out or read in a special way, each with an example."""
    series = reader.prepared.series
    notes = [*_reading_notes(reader), *_station_notes(reader), *reader.prepared.notes, *_calendar_notes(series)]
    for name, column in list(series.columns.items())[1:]:
        if count := int((np.isnan(column) & ~np.isnan(series.target)).sum()):
            notes.append(Finding(code="prepare.note_input_missing", values={"column": name, "count": count}))
    if len(series) < SHORT:
        notes.append(Finding(code="table.note_short", values={"count": len(series), "enough": SHORT}))
    if reader.joined:
        other = reader.joined
        # Its partial periods matter only where they are used, and there they count as missing inputs.
        steps = [
            note for note in other.prepared.notes if note["code"] not in ("prepare.note_partial", "prepare.note_winter")
        ]
        if second := [*_reading_notes(other), *_station_notes(other), *steps]:
            notes += [Finding(code="prepare.note_second", values={}), *second]
    return notes


def what_was_done(reader: Reader) -> list[Finding]:
    """For a report: each step of preparation, then each note that tells of values left out, added or interpreted."""
    steps = [Finding(code=step["code"], values=step["values"]) for step in steps_of(reader.series.preparation)]
    return steps + [note for note in notes_on(reader) if note["code"] not in ("table.note_short", "table.note_sorted")]


def _station_notes(reader: Reader) -> list[Finding]:
    if reader.station_series:
        names = listed([reader.table.names[place] for place in reader.station_series])
        return [Finding(code="prepare.note_series", values={"count": len(reader.station_series), "names": names})]
    if not reader.station_places:
        return []
    values, times, stations = reader.by_station
    short = short_of_stations(values[reader.draft.name], stations, run_starts(times))
    names = " × ".join(reader.table.names[place] for place in reader.station_places)
    figures: dict[str, str | float] = {"column": names, "stations": int(stations.max()) + 1, "count": int(short.sum())}
    notes = [Finding(code=f"prepare.note_stations_{reader.choices['stations']}", values=figures)]
    for place in reader.station_places:
        column = reader.table.column(place, reader.matching_rows)
        if (rows := totals(column)).any():
            notes.append(Finding(code="prepare.note_totals", values={"example": column[int(rows.argmax())]}))
    return notes


def _calendar_notes(series: TimeSeries) -> list[Finding]:
    """The calendar that was learnt, where it is not every hour of every day."""
    calendar, notes = series.calendar, []
    if calendar is None:
        return []
    if calendar.timetable and not (hours := calendar.timetable.slots[-1].any(axis=0)).all():
        minutes = np.flatnonzero(hours)[[0, -1]] * (DAY // len(hours)) // 60
        first, last = (f"{minute // 60}:{minute % 60:02}" for minute in minutes.tolist())
        notes.append(Finding(code="prepare.note_hours", values={"first": first, "last": last}))
    if not calendar.weekdays.all():
        notes.append(Finding(code="prepare.note_weekdays", values={"count": int(calendar.weekdays.sum())}))
    if not calendar.months.all() and "months" not in series.preparation:
        months = ", ".join(map(str, (np.flatnonzero(calendar.months) + 1).tolist()))
        notes.append(Finding(code="prepare.note_months", values={"months": months}))
    return notes


def _reading_notes(reader: Reader) -> list[Finding]:
    table, notes = reader.table, []

    def note(name: str, **values: str | float) -> None:
        notes.append(Finding(code=f"table.{name}", values=values))

    reordered = (reader.rows != reader.filtered_rows).any()
    if reader.stopwatch:
        note("note_elapsed", column=table.names[reader.stopwatch[0]])
    elif reader.clock is None and not reordered:
        note("note_undated")
    if reader.clock and reader.clock.dates.fractions:
        note("note_fractions")
    if reader.clock and reader.clock.dates.period == "week":
        note("note_weeks")
    if reader.clock and len(reader.clock.dates.periods) > 1:
        note("note_periods")
    if len(skipped := np.flatnonzero(_skipped(reader))):
        example = ", ".join(text for text in table.cells.row(int(skipped[0]))[:4] if text)
        note("note_skipped", count=len(skipped), example=example[:50])
    if reordered:
        note("note_sorted")
    for place in reader.labels if not reader.choices.keys() & {"duplicates", "stations"} else []:
        if PLACE_NAME.fullmatch(plain(table.names[place])) and len(names := table.column(place, reader.rows).texts) > 1:
            note("note_stations", column=table.names[place], values=listed(names, 6))
            break
    for place, (name, numbers) in zip(reader.places, reader.written.items(), strict=True):
        special = {"note_unreadable": numbers.unreadable, "note_below": numbers.below}
        special |= {"note_signs": numbers.signed, "note_scales": numbers.scaled, "note_changes": numbers.with_change}
        special["note_unit"] = numbers.lettered & ~numbers.scaled
        if reader.choices.get("placeholders") != "keep":
            special["note_placeholders"] = find_placeholders(numbers.values)
        if reader.blanks.get(name) == "zero":
            special["note_zeros"] = numbers.blank
        for code, cells in special.items():
            if cells.any():
                row = cells.argmax()
                example = table.cells.texts[table.cells.codes[reader.rows[row], place]]
                note(
                    code, column=name, count=int(cells.sum()), example=example[:40], read=f"{numbers.values[row]:,.12g}"
                )
    return notes


def unusable_columns(reader: Reader) -> list[Finding]:
    """The columns that cannot be further inputs, by reason."""
    reasons: dict[str, list[str]] = {}
    for name, use in reader.uses.items():
        if use not in ("number", "category") and name != reader.table.names[reader.value_place]:
            reasons.setdefault(use, []).append(name)
    return [Finding(code=f"table.unusable_{use}", values={"names": listed(names)}) for use, names in reasons.items()]


def first_rows(series: TimeSeries, count: int = 5) -> list[tuple[str, list[float | None]]]:
    """The time (or the number) and the values of the first rows."""
    columns = [column[:count].tolist() for column in series.columns.values()]
    rows = [[None if math.isnan(value) else value for value in row] for row in zip(*columns, strict=True)]
    labels = [str(row + 1) for row in range(len(rows))] if series.times is None else iso_times(series.times[:count])
    return list(zip(labels, rows, strict=True))


def _skipped(reader: Reader) -> Mask:
    """The rows under the header that hold something, and are not data."""
    skipped: Mask = np.asarray(reader.table.cells.codes.any(axis=1))
    skipped[reader.data_rows] = False
    return skipped
