"""Looking into the open data, and into a run's errors on the rows that a student picks."""

from collections.abc import Generator
from dataclasses import replace
from typing import TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.data.lab import DataSource, series_of, understand
from gatelab.course.lessons.forecast.lab import KeptRun, Progress, result_of
from gatelab.course.lessons.forecast.view import ForecastAxis, axis_of
from gatelab.forecast.looking import PickedErrors, SeriesLook, Side, errors_on, look
from gatelab.tables import Question
from gatelab.timeseries import CALENDAR_COLUMN, TimeSeries


class DataLook(TypedDict):
    look: SeriesLook
    axis: ForecastAxis
    columns: list[str]  # that the target can be set against
    blanks_as_zero: bool


class PickedRows(TypedDict):
    errors: dict[str, PickedErrors]
    blanks_as_zero: bool


@exposed
def columns(source: DataSource, data: bytes = b"") -> list[str]:
    """The target, the further inputs, and the file's other columns of numbers that vary."""
    options = understand(source, data)["options"]
    names = [*series_of(source, data).columns, *(name for name in options["numeric"] if name in options["inputs"])]
    return [name for name in dict.fromkeys(names) if not CALENDAR_COLUMN.fullmatch(name)]


@exposed
def at_data(source: DataSource, column: str, data: bytes = b"") -> DataLook:
    """The one relation is to `column`, or to the first that there is."""
    target, *others = columns(source, data)
    chosen = [column] if column in others else others[:1]
    series, zeros = _with_column(source, data, chosen[0] if chosen else target)
    series = replace(series, columns={name: series.columns[name] for name in (target, *chosen)})
    return DataLook(look=look(series), axis=axis_of(series, source), columns=others, blanks_as_zero=zeros)


@exposed
def at_rows(
    run: KeptRun, model: bytes, column: str, side: Side, bound: float, data: bytes = b""
) -> Generator[Progress, None, PickedRows]:
    result = yield from result_of(run, model, data, future=False)
    series, zeros = _with_column(run["source"], data, column)
    return PickedRows(errors=errors_on(result, series, column, side, bound), blanks_as_zero=zeros)


def _with_column(source: DataSource, data: bytes, column: str) -> tuple[TimeSeries, bool]:
    """With a column that need not be an input. If its many blanks look like zeros, as rain's do, they are read so."""
    series, choices = series_of(source, data), source["choices"]
    if column in series.columns:
        return series, False
    choices = {**choices, "inputs": [*choices.get("inputs", []), column]}
    try:
        return series_of({**source, "choices": choices}, data), False
    except Question as question:
        if question.choice != "blanks":
            raise
        choices = {**choices, "blanks": {**choices.get("blanks", {}), column: "zero"}}
        return series_of({**source, "choices": choices}, data), True
