"""The data picker. The page owns the source (its bytes and its choices) and sends it with every call.

So a new worker, a reload or a project file needs nothing from here; what is kept here only saves time.
"""

from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from typing import Literal, NotRequired, TypedDict, cast

import numpy as np
from numpy.typing import NDArray

from gatelab.course.bridge import exposed
from gatelab.course.data.thinning import thinned
from gatelab.errors import Refusal
from gatelab.samples import CREDITS, Credit, SampleName, sample_file
from gatelab.samples.generated import generate
from gatelab.tables import Choices, DataFile, Question, Reader
from gatelab.tables.choices import Order, Period, ReadingNote, about_second_file
from gatelab.tables.columns import is_code
from gatelab.tables.files import check_file_size
from gatelab.tables.numbers import find_placeholders
from gatelab.tables.summary import ReadingSummary, first_rows, notes_on, summarize, what_was_done
from gatelab.timeseries import TimeSeries

CHART_SPANS = 600
RAW_ROWS, RAW_COLUMNS = 12, 12


class SeriesRecipe(TypedDict):
    length: int
    season: float
    period: int
    trend: float
    noise: float
    walk: float
    seed: int


class DataSource(TypedDict):
    """`name` is the sample's or the file's. A file's bytes travel beside this, as `data`; pasted text is a file too."""

    kind: Literal["sample", "generated", "file"]
    name: str
    choices: Choices
    recipe: NotRequired[SeriesRecipe]
    joined_size: NotRequired[int]  # so many bytes at the end of `data` are the second file's


class DataOptions(TypedDict):
    """What each choice could be changed to."""

    sheets: list[str]
    columns: list[str]
    numeric: list[str]
    codes: list[str]  # those of `numeric` that are no use as inputs
    orders: list[Order]
    periods: list[Period]
    filters: dict[str, list[str]]
    with_blanks: list[str]


class DataProblem(TypedDict):
    """A refusal, or with a `choice` a question."""

    code: str
    values: dict[str, str | float]
    choice: str | None
    column: str
    options: list[str]


class ReducedSeries(TypedDict):
    """`x` is in seconds since 1970, or counts rows from 1. None breaks the line."""

    x: list[float]
    y: list[float | None]


class DataFound(TypedDict):
    summary: ReadingSummary
    notes: list[ReadingNote]
    chart: ReducedSeries
    columns: list[str]
    first_rows: list[tuple[str, list[float | None]]]


class DataUnderstanding(TypedDict):
    """The data is ready to train on when there is no `problem`. The rest holds as much as was settled before it."""

    settled: Choices
    options: DataOptions
    raw_rows: list[list[str]]
    found: DataFound | None
    problem: DataProblem | None
    credit: Credit | None


def series_of(source: DataSource, data: bytes = b"") -> TimeSeries:
    """The series to train on. Asking again for the same source costs nothing."""
    return _reader(source, data).series


def history_of(source: DataSource, data: bytes = b"") -> list[ReadingNote]:
    """What was done to the data, as message codes and their values."""
    return what_was_done(_reader(source, data))


@exposed
def admit(size: int) -> None:
    """Refuse a file by its size, before the page loads its bytes."""
    check_file_size(size)


@exposed
def understand(source: DataSource, data: bytes = b"") -> DataUnderstanding:
    reader = _reader(source, data)
    result = DataUnderstanding(
        settled={},
        options=DataOptions(
            sheets=reader.file.sheets,
            columns=[],
            numeric=[],
            codes=[],
            orders=[],
            periods=[],
            filters={},
            with_blanks=[],
        ),
        raw_rows=[],
        found=None,
        problem=None,
        credit=CREDITS[cast(SampleName, source["name"])] if source["kind"] == "sample" else None,
    )
    with suppress(Refusal):  # it comes again below
        _note_guesses(reader, result)
    try:
        result["found"] = DataFound(
            summary=summarize(reader),
            notes=notes_on(reader),
            chart=reduced(reader.prepared.series),
            columns=list(reader.prepared.series.columns),
            first_rows=first_rows(reader.prepared.series),
        )
        if reader.blanks_question:
            raise reader.blanks_question
    except Refusal as refusal:
        problem = DataProblem(code=refusal.code, values=refusal.values, choice=None, column="", options=[])
        if isinstance(refusal, Question):
            problem.update({"choice": refusal.choice, "column": refusal.column, "options": refusal.options})
        result["problem"] = problem
    return result


def peaks(line: NDArray[np.float64], size: int) -> NDArray[np.intp]:
    """The lowest and the highest row of each span of `size` rows."""
    spans = np.append(line, np.full(-len(line) % size, np.nan)).reshape(-1, size)
    within = [np.nan_to_num(spans, nan=np.inf).argmin(axis=1), np.nan_to_num(spans, nan=-np.inf).argmax(axis=1)]
    rows: NDArray[np.intp] = np.arange(len(spans)) * size + np.array(within)
    return rows.ravel()


def reduced(series: TimeSeries, spans: int = CHART_SPANS) -> ReducedSeries:
    """The lowest and the highest point of each span, so that a chart of a long series loses no peak."""
    x = np.arange(1.0, len(series) + 1) if series.times is None else series.times.astype(np.int64).astype(np.float64)
    kept, lines = thinned(x, {"y": series.target}, series.after_gap, spans)
    return {"x": kept, "y": lines["y"]}


def _note_guesses(reader: Reader, result: DataUnderstanding) -> None:
    """Step by step, so that a refusal leaves the earlier guesses on the page to be changed."""
    settled, options = result["settled"], result["options"]
    if reader.sheet is not None:
        settled["sheet"] = reader.sheet
    if reader.separator:
        settled["separator"] = reader.separator
    rows = range(min(RAW_ROWS, len(reader.grid.codes)))
    result["raw_rows"] = [[text[:40] for text in reader.grid.row(row)[:RAW_COLUMNS]] for row in rows]

    table, clock = reader.table, reader.clock
    options["columns"] = names = table.names
    time, *parts = [names[place] for place in reader.time_places] or [""]
    settled.update({"layout": table.layout, "header_row": table.header_row, "time": time, "time_parts": parts})
    if clock:
        options["orders"], options["periods"] = clock.dates.orders, clock.dates.periods
        settled["period"] = clock.dates.period
        if clock.dates.order and not clock.dates.question:
            settled["order"] = clock.dates.order
    options["numeric"] = [names[place] for place in reader.numeric]
    options["codes"] = [name for name in options["numeric"] if table.layout == "rows" and is_code(name)]
    options["filters"] = {names[place]: sorted(table.column(place, reader.data_rows).texts) for place in reader.labels}

    settled["value"], *settled["inputs"] = [names[place] for place in reader.places]
    settled["decimal"] = reader.decimals[0]
    options["with_blanks"] = [name for name, numbers in reader.written.items() if numbers.blank.any()]
    if any(find_placeholders(numbers.values).any() for numbers in reader.written.values()):
        settled["placeholders"] = reader.choices.get("placeholders", "missing")


_last_reader: list[Reader] = []


def _reader(source: DataSource, data: bytes) -> Reader:
    cut = len(data) - source.get("joined_size", 0)
    data, second = data[:cut], data[cut:]
    if source["kind"] == "sample":
        data = sample_file(cast(SampleName, source["name"]))
    elif source["kind"] == "generated":
        series = generate(**source["recipe"]) if "recipe" in source else generate()
        data = "\n".join([series.name, *map(str, series.target.tolist())]).encode()
    # A generated series is no table of years, and may be constant on purpose.
    choices: Choices = {"time": "", "value": "0"} if source["kind"] == "generated" else source["choices"]
    file = _open(data)
    with about_second_file():
        other = _open(second) if "join" in choices and second else None
    last = _last_reader[0] if _last_reader and _last_reader[0].opened is file else Reader(file, {})
    if last.choices != choices or last.second is not other:
        last = last.with_choices(deepcopy(choices), other)
    _last_reader[:] = [last]
    return last


@lru_cache(maxsize=3)  # the two files in use, and one that is being tried
def _open(data: bytes) -> DataFile:
    return DataFile(data)
