"""What was understood of a file, in figures, for a student to check before training."""

import math
from typing import TypedDict

import numpy as np

from gatelab.tables.reader import Reader
from gatelab.timeseries import Step, TimeSeries, iso_times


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
    series, own = reader.prepared.series, reader.own
    values = series.target if series.preparation or reader.joined else own.values[series.name]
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
        "duplicate_times": len(own.rows) - len(own.by_station[1]) if own.clock else 0,
        "absent_steps": series.absent_steps,
        "long_gaps": int(series.after_gap.sum()),
        "skipped": len(own.skipped_rows),
        "reordered": own.reordered,
        "step": series.step,
        "time_column": next(iter(own.time_names), None),
        "value_column": series.name,
        "inputs": list(series.columns)[1:],
    }


def first_rows(series: TimeSeries, count: int = 5) -> list[tuple[str, list[float | None]]]:
    """The time (or the number) and the values of the first rows."""
    columns = [column[:count].tolist() for column in series.columns.values()]
    rows = [[None if math.isnan(value) else value for value in row] for row in zip(*columns, strict=True)]
    labels = [str(row + 1) for row in range(len(rows))] if series.times is None else iso_times(series.times[:count])
    return list(zip(labels, rows, strict=True))
