"""What was understood of a file, in figures and notes, for a student to check before training."""

import math
from typing import TypedDict

import numpy as np

from gatelab.tables.cells import Mask
from gatelab.tables.choices import listed, plain
from gatelab.tables.columns import PLACE_NAME
from gatelab.tables.numbers import find_placeholders
from gatelab.tables.reader import Reader
from gatelab.timeseries import Step, TimeSeries, iso_times

SHORT = 30


class ReadingNote(TypedDict):
    """A message code and its values."""

    code: str
    values: dict[str, str | float]


class ReadingSummary(TypedDict):
    """`rows`, `missing` and `sum` count the value's column before rows of the same time are merged."""

    rows: int
    missing: int
    first_time: str | None
    last_time: str | None
    first_value: float
    last_value: float
    sum: float
    duplicate_times: int
    absent_steps: int
    long_gaps: int
    skipped: int
    reordered: int
    step: Step
    time_column: str | None
    value_column: str


def summarize(reader: Reader) -> ReadingSummary:
    series = reader.draft
    values = reader.values[series.name]
    present = values[~np.isnan(values)]
    span = None if series.times is None else iso_times(series.times[[0, -1, min(1, len(series) - 1)]])
    return {
        "rows": len(values),
        "missing": len(values) - len(present),
        "first_time": span[0] if span else None,
        "last_time": span[1] if span else None,
        "first_value": float(present[0]),
        "last_value": float(present[-1]),
        "sum": math.fsum(present.tolist()),
        "duplicate_times": len(values) - len(series),
        "absent_steps": series.absent_steps,
        "long_gaps": int(series.after_gap.sum()),
        "skipped": int(_skipped(reader).sum()),
        "reordered": int((reader.rows != reader.filtered_rows).sum()),
        "step": series.step,
        "time_column": reader.table.names[reader.clock.place] if reader.clock else None,
        "value_column": series.name,
    }


def notes_on(reader: Reader) -> list[ReadingNote]:
    """Everything that was left out or read in a special way, each with an example."""
    table, notes = reader.table, []

    def note(name: str, **values: str | float) -> None:
        notes.append(ReadingNote(code=f"table.{name}", values=values))

    reordered = (reader.rows != reader.filtered_rows).any()
    if reader.clock is None and not reordered:
        note("note_undated")
    if reader.clock and len(reader.clock.dates.periods) > 1:
        note("note_periods")
    if len(skipped := np.flatnonzero(_skipped(reader))):
        example = ", ".join(text for text in table.cells.row(int(skipped[0]))[:4] if text)
        note("note_skipped", count=len(skipped), example=example[:50])
    if reordered:
        note("note_sorted")
    for place in reader.labels if "duplicates" not in reader.choices else []:
        if PLACE_NAME.fullmatch(plain(table.names[place])) and len(names := table.column(place, reader.rows).texts) > 1:
            note("note_stations", column=table.names[place], values=listed(names, 6))
            break
    for place, (name, numbers) in zip(reader.places, reader.written.items(), strict=True):
        special = {"note_unreadable": numbers.unreadable, "note_below": numbers.below}
        if reader.choices.get("placeholders") != "keep":
            special["note_placeholders"] = find_placeholders(numbers.values)
        if reader.blanks.get(name) == "zero":
            special["note_zeros"] = numbers.blank
        for code, cells in special.items():
            if cells.any():
                example = table.cells.texts[table.cells.codes[reader.rows[cells.argmax()], place]]
                note(code, column=name, count=int(cells.sum()), example=example[:40])
    if len(reader.draft) < SHORT:
        note("note_short", count=len(reader.draft), enough=SHORT)
    return notes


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
