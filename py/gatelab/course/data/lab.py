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
from gatelab.course.data.guesses import FileGuesses, guesses_of
from gatelab.course.data.problems import DataProblem, problem_of
from gatelab.course.data.thinning import thinned
from gatelab.errors import Refusal
from gatelab.messages import Finding
from gatelab.preparation import CalendarInput, Every, Preparation, PreparationStep, preparation_in, steps_of
from gatelab.samples import CREDITS, Credit, SampleName, sample_file
from gatelab.samples.generated import generate
from gatelab.tables import Choices, DataFile, Reader
from gatelab.tables.cells import MAX_LOG_MEGABYTES, MAX_MEGABYTES
from gatelab.tables.choices import about_second_file
from gatelab.tables.files import check_file_size
from gatelab.tables.notes import notes_on, what_was_done
from gatelab.tables.periods import LONGEST_SECONDS
from gatelab.tables.prepare import calendar_inputs, range_of
from gatelab.tables.summary import ReadingSummary, first_rows, summarize
from gatelab.timeseries import TimeSeries, iso_times

CHART_SPANS = 600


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


class PreparingOptions(TypedDict):
    """The steps that suit the series, and its whole span before any of them."""

    every: list[Every]
    months: bool
    absent: bool
    calendar: list[CalendarInput]
    span: tuple[str, str] | None


class DataOverlap(TypedDict):
    """The first and last x of each file's series, and of the part that they share."""

    first: list[float]
    second: list[float]
    shared: list[float]


class ReducedSeries(TypedDict):
    """`x` is in seconds since 1970, or counts rows from 1. None breaks the line."""

    x: list[float]
    y: list[float | None]


class DataFound(TypedDict):
    summary: ReadingSummary
    notes: list[Finding]
    chart: ReducedSeries
    first_rows: list[tuple[str, list[float | None]]]
    overlap: DataOverlap | None


class DataUnderstanding(FileGuesses):
    """The data is ready to train on when there is no `problem`. The rest holds as much as was settled before it."""

    joined: FileGuesses | None
    steps: list[PreparationStep]
    preparing: PreparingOptions | None
    found: DataFound | None
    problem: DataProblem | None
    credit: Credit | None


def series_of(source: DataSource, data: bytes = b"") -> TimeSeries:
    """The series to train on. Asking again for the same source costs nothing."""
    return _reader(source, data).series


def credit_of(source: DataSource) -> Credit | None:
    return CREDITS[cast(SampleName, source["name"])] if source["kind"] == "sample" else None


def history_of(source: DataSource, data: bytes = b"") -> list[Finding]:
    """What was done to the data, as message codes and their values."""
    return what_was_done(_reader(source, data))


@exposed
def admit(size: int, labelled: bool = False) -> None:
    """Refuse a file by its size, before the page loads its bytes."""
    check_file_size(size, MAX_LOG_MEGABYTES if labelled else MAX_MEGABYTES)


@exposed
def understand(source: DataSource, data: bytes = b"") -> DataUnderstanding:
    reader = _reader(source, data)
    result = DataUnderstanding(
        **guesses_of(reader.own),
        joined=None,
        steps=steps_of(preparation_in(reader.choices)),
        preparing=None,
        found=None,
        problem=None,
        credit=credit_of(source),
    )
    with suppress(Refusal):  # it comes again below
        result["joined"] = guesses_of(reader.joined.own) if reader.joined else None
    try:
        result["preparing"] = preparing = _preparing(reader.own.draft)
        series = reader.prepared.series
        preparing["calendar"] = calendar_inputs(series)
        result["found"] = DataFound(
            summary=summarize(reader),
            notes=notes_on(reader),
            chart=reduced(series),
            first_rows=first_rows(series),
            overlap=_overlap(reader),
        )
        if reader.own.blanks_question:
            raise reader.own.blanks_question
    except Refusal as refusal:
        result["problem"] = problem_of(refusal)
    return result


@exposed
def dragged(source: DataSource, low: float, high: float, data: bytes = b"") -> Preparation:
    """The range that keeps what lies between two x of the chart. Empty if that is less than two rows."""
    series = _reader(source, data).prepared.series
    x = _x_of(series)
    rows = np.flatnonzero((x >= low) & (x <= high))
    if len(rows) < 2 or np.isnan(series.target[rows]).all():
        return {}
    if series.times is None:
        first = max(int(series.preparation.get("start", 1)), 1)
        return {"start": str(first + rows[0]), "end": str(first + rows[-1])}
    start, end = range_of(series.part(rows))
    return {"start": start, "end": end}


def reduced(series: TimeSeries, spans: int = CHART_SPANS) -> ReducedSeries:
    """The lowest and the highest point of each span, so that a chart of a long series loses no peak."""
    x, lines = thinned(_x_of(series), {"y": series.target}, series.after_gap, spans)
    return {"x": x, "y": lines["y"]}


def _x_of(series: TimeSeries) -> NDArray[np.float64]:
    return np.arange(1.0, len(series) + 1) if series.times is None else series.times.astype(np.int64).astype(np.float64)


def _preparing(draft: TimeSeries) -> PreparingOptions:
    if draft.times is None or draft.calendar is None:
        return PreparingOptions(every=[], months=False, absent=False, calendar=[], span=None)
    first, last = iso_times(draft.times[[0, -1]])
    spacing, length = draft.calendar.spacing, np.ptp(_x_of(draft))
    # Irregular rows are worth grouping even by a period as long as their usual step.
    least = spacing * (0.8 if draft.step == "other" else 1.2)
    return PreparingOptions(
        every=[every for every, seconds in LONGEST_SECONDS.items() if least < seconds < length],
        months=draft.step not in ("quarter", "year") and bool(length > LONGEST_SECONDS["month"]),
        absent=draft.step == "other" or bool(draft.absent_before.any()) or not draft.calendar.weekdays.all(),
        calendar=[],
        span=(first, last),
    )


def _overlap(reader: Reader) -> DataOverlap | None:
    if reader.joined is None:
        return None
    spans = reader.own.draft, reader.joined.own.draft, reader.prepared.series
    first, second, shared = (_x_of(series)[[0, -1]].tolist() for series in spans)
    return DataOverlap(first=first, second=second, shared=shared)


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
    last = _last_reader[0] if _last_reader and _last_reader[0].file is file else Reader(file, {})
    if last.choices != choices or last.second is not other:
        last = last.with_choices(deepcopy(choices), other)
    _last_reader[:] = [last]
    return last


@lru_cache(maxsize=3)  # the two files in use, and one that is being tried
def _open(data: bytes) -> DataFile:
    return DataFile(data)
