"""Everything that was left out of a file or read in a special way, each with an example."""

from collections.abc import Iterator

import numpy as np

from gatelab.calendars import DAY
from gatelab.messages import Finding
from gatelab.preparation import steps_of
from gatelab.tables.choices import listed, plain
from gatelab.tables.columns import PLACE_NAME
from gatelab.tables.numbers import find_placeholders
from gatelab.tables.reader import Reader
from gatelab.tables.series import run_starts
from gatelab.tables.stations import short_of_stations, totals
from gatelab.tables.values import ValueReader
from gatelab.timeseries import TimeSeries

SHORT = 30


def _note(code: str, /, **values: str | float) -> Finding:
    return Finding(code=code, values=values)


def notes_on(reader: Reader) -> list[Finding]:
    series = reader.prepared.series
    notes = [*_file_notes(reader.own), *reader.prepared.notes, *_calendar_notes(series)]
    for name, column in list(series.columns.items())[1:]:
        if count := int((np.isnan(column) & ~np.isnan(series.target)).sum()):
            notes.append(_note("prepare.note_input_missing", column=name, count=count))
    if len(series) < SHORT:
        notes.append(_note("table.note_short", count=len(series), enough=SHORT))
    if other := reader.joined:
        # Its partial periods matter only where they are used, and there they count as missing inputs.
        steps = _without(other.prepared.notes, "prepare.note_partial", "prepare.note_winter")
        if second := [*_file_notes(other.own), *steps]:
            notes += [_note("prepare.note_second"), *second]
    return notes


def what_was_done(reader: Reader) -> list[Finding]:
    """For a report: each step of preparation, then each note that tells of values left out, added or interpreted."""
    steps = [_note(step["code"], **step["values"]) for step in steps_of(reader.series.preparation)]
    return steps + _without(notes_on(reader), "table.note_short", "table.note_sorted")


def unusable_columns(reader: ValueReader) -> list[Finding]:
    """The columns that cannot be further inputs, by reason."""
    reasons: dict[str, list[str]] = {}
    for name, use in reader.uses.items():
        if use not in ("number", "category") and name != reader.table.names[reader.value_place]:
            reasons.setdefault(use, []).append(name)
    return [_note(f"table.unusable_{use}", names=listed(names)) for use, names in reasons.items()]


def _without(notes: list[Finding], *codes: str) -> list[Finding]:
    return [note for note in notes if note["code"] not in codes]


def _file_notes(reader: ValueReader) -> list[Finding]:
    return [*_row_notes(reader), *_cell_notes(reader), *_station_notes(reader)]


def _row_notes(reader: ValueReader) -> Iterator[Finding]:
    table, clock = reader.table, reader.clock
    if reader.stopwatch:
        yield _note("table.note_elapsed", column=reader.time_names[0])
    elif clock is None and not reader.reordered:
        yield _note("table.note_undated")
    if clock and clock.dates.fractions:
        yield _note("table.note_fractions")
    if clock and clock.dates.period == "week":
        yield _note("table.note_weeks")
    if clock and len(clock.dates.periods) > 1:
        yield _note("table.note_periods")
    if len(skipped := reader.skipped_rows):
        example = ", ".join(text for text in table.cells.row(int(skipped[0]))[:4] if text)
        yield _note("table.note_skipped", count=len(skipped), example=example[:50])
    if reader.reordered:
        yield _note("table.note_sorted")
    for place in reader.labels if not reader.choices.keys() & {"duplicates", "stations"} else []:
        if PLACE_NAME.fullmatch(plain(table.names[place])) and len(names := table.column(place, reader.rows).texts) > 1:
            yield _note("table.note_stations", column=table.names[place], values=listed(names, 6))
            break


def _cell_notes(reader: ValueReader) -> Iterator[Finding]:
    for place, (name, numbers) in zip(reader.places, reader.written.items(), strict=True):
        special = {"unreadable": numbers.unreadable, "below": numbers.below, "signs": numbers.signed}
        special |= {
            "scales": numbers.scaled,
            "changes": numbers.with_change,
            "unit": numbers.lettered & ~numbers.scaled,
        }
        if reader.choices.get("placeholders") != "keep":
            special["placeholders"] = find_placeholders(numbers.values)
        if reader.blanks.get(name) == "zero":
            special["zeros"] = numbers.blank
        for kind, cells in special.items():
            if cells.any():
                row = cells.argmax()
                example, read = reader.table.cells.row(reader.rows[row])[place][:40], f"{numbers.values[row]:,.12g}"
                yield _note(f"table.note_{kind}", column=name, count=int(cells.sum()), example=example, read=read)


def _station_notes(reader: ValueReader) -> Iterator[Finding]:
    names = [reader.table.names[place] for place in reader.station_series or reader.station_places]
    if reader.station_series:
        yield _note("prepare.note_series", count=len(names), names=listed(names))
    elif names:
        values, times, stations = reader.by_station
        short = int(short_of_stations(values[reader.draft.name], stations, run_starts(times)).sum())
        code = f"prepare.note_stations_{reader.choices['stations']}"
        yield _note(code, column=" × ".join(names), stations=int(stations.max()) + 1, count=short)
        for place in reader.station_places:
            column = reader.table.column(place, reader.matching_rows)
            if (rows := totals(column)).any():
                yield _note("prepare.note_totals", example=column[int(rows.argmax())])


def _calendar_notes(series: TimeSeries) -> Iterator[Finding]:
    """The calendar that was learnt, where it is not every hour of every day."""
    if (calendar := series.calendar) is None:
        return
    if calendar.timetable and not (hours := calendar.timetable.slots[-1].any(axis=0)).all():
        minutes = np.flatnonzero(hours)[[0, -1]] * (DAY // len(hours)) // 60
        first, last = (f"{minute // 60}:{minute % 60:02}" for minute in minutes.tolist())
        yield _note("prepare.note_hours", first=first, last=last)
    if not calendar.weekdays.all():
        yield _note("prepare.note_weekdays", count=int(calendar.weekdays.sum()))
    if not calendar.months.all() and "months" not in series.preparation:
        yield _note("prepare.note_months", months=", ".join(map(str, (np.flatnonzero(calendar.months) + 1).tolist())))
