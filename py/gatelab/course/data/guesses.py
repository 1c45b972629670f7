"""What the reader guessed about one file, and what each guess could be changed to."""

from contextlib import suppress
from typing import TypedDict, cast

import numpy as np

from gatelab.errors import Refusal
from gatelab.messages import Finding
from gatelab.tables import Choices
from gatelab.tables.choices import Encoding, Order, Period
from gatelab.tables.notes import unusable_columns
from gatelab.tables.numbers import find_placeholders
from gatelab.tables.table import MAX_COLUMNS
from gatelab.tables.values import ValueReader

RAW_ROWS, RAW_COLUMNS = 12, 12


class DataOptions(TypedDict):
    sheets: list[str]
    columns: list[str]
    numeric: list[str]
    inputs: list[str]
    unusable: list[Finding]  # why the other columns cannot be inputs
    orders: list[Order]
    periods: list[Period]
    filters: dict[str, list[str]]
    stations: list[str]  # the columns that tell apart the rows of one time
    with_blanks: list[str]


class FileGuesses(TypedDict):
    settled: Choices
    options: DataOptions
    raw_rows: list[list[str]]


def guesses_of(reader: ValueReader) -> FileGuesses:
    """As far as the reading gets, so that a refusal leaves the earlier guesses on the page to be changed."""
    options = DataOptions(
        sheets=reader.file.sheets,
        columns=[],
        numeric=[],
        inputs=[],
        unusable=[],
        orders=[],
        periods=[],
        filters={},
        stations=[],
        with_blanks=[],
    )
    guesses = FileGuesses(settled={}, options=options, raw_rows=[])
    with suppress(Refusal):
        _note_cells(reader, guesses)
        _note_times(reader, guesses["settled"], options)
        _note_columns(reader, guesses["settled"], options)
    return guesses


def _note_cells(reader: ValueReader, guesses: FileGuesses) -> None:
    settled = guesses["settled"]
    if reader.file.encoding:
        settled["encoding"] = cast(Encoding, reader.file.encoding)
    if reader.sheet is not None:
        settled["sheet"] = reader.sheet
    if reader.separator:
        settled["separator"] = reader.separator
    top = reader.grid.codes[:RAW_ROWS, :RAW_COLUMNS].tolist()
    guesses["raw_rows"] = [[reader.grid.texts[code][:40] for code in row] for row in top]


def _note_times(reader: ValueReader, settled: Choices, options: DataOptions) -> None:
    table, clock = reader.table, reader.clock
    options["columns"] = table.names
    settled.update({"layout": table.layout, "header_row": table.header_row})
    settled["time"], *settled["time_parts"] = reader.time_names or [""]
    if clock:
        options["orders"], options["periods"] = clock.dates.orders, clock.dates.periods
        settled["period"] = clock.dates.period
        if clock.dates.order and not clock.dates.question:
            settled["order"] = clock.dates.order


def _note_columns(reader: ValueReader, settled: Choices, options: DataOptions) -> None:
    table, names = reader.table, reader.table.names
    options["numeric"] = [names[place] for place in reader.numeric]
    labels = {names[place]: table.column(place, reader.data_rows).texts for place in reader.labels}
    options["filters"] = {name: sorted(texts) for name, texts in labels.items() if len(texts) <= MAX_COLUMNS}
    options["stations"] = [names[place] for place in reader.station_places]

    settled["value"] = names[reader.value_place]
    options["inputs"] = [name for name, use in reader.uses.items() if use in ("number", "category")]
    options["unusable"] = unusable_columns(reader)
    settled["inputs"] = [names[place] for place in reader.input_places]
    if reader.station_series:  # they are all in the value
        options["inputs"], settled["inputs"] = [], []
    settled["decimal"] = reader.decimals[0]
    for place in reader.places:
        if triangle := reader.triangle(place):
            settled["triangle"] = triangle
    written = reader.written.values()
    options["with_blanks"] = [name for name, numbers in reader.written.items() if numbers.blank.any()]
    if any(find_placeholders(numbers.values).any() for numbers in written):
        settled["placeholders"] = reader.choices.get("placeholders", "missing")
    for numbers in (numbers for numbers in written if numbers.lettered.any()):
        settled["suffix"] = "scale" if np.any(numbers.lettered & numbers.scaled) else "unit"
