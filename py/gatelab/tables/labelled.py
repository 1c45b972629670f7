"""Telling data to classify from a series to forecast."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from gatelab.errors import Refusal
from gatelab.tables.cells import Column, Grid, Places, sample_of
from gatelab.tables.choices import Question
from gatelab.tables.clock import Clock
from gatelab.tables.numbers import is_number
from gatelab.tables.stamps import normal
from gatelab.tables.table import Table

MAX_CLASSES = 12
FEWEST_ROWS = 10  # of a table, and of a run of sensor rows with one label
ACTIVITY_NAME = re.compile(r"label|class|activity|gesture|exercise|motion|라벨|레이블|동작|활동|행동|자세|운동")
LABEL_NAME = re.compile(
    rf"{ACTIVITY_NAME.pattern}|category|target|rating|score|star|sentiment|emotion|분류|감성|감정|평점|별점|정답|긍부정",
    re.IGNORECASE,
)


def is_dated(clock: Clock | None) -> bool:
    """Whether the rows lie further apart than a motion sensor's do."""
    if clock is None:
        return False
    steps = np.abs(np.diff(clock.dates.times[clock.dates.known]))
    return bool((steps >= np.timedelta64(10, "m")).sum() * 2 > np.count_nonzero(steps))


def _is_prose(column: Column) -> bool:
    return 2 * sum(" " in text and sum(map(str.isalpha, text[:200])) >= 6 for text in column.texts) > len(column)


def _is_worded_label(column: Column) -> bool:
    return 2 <= len(column.texts) <= min(MAX_CLASSES, len(column) / 3) and not any(map(is_number, column.texts))


@contextmanager
def noticing_sentences(grid: Grid) -> Iterator[None]:
    """A sheet with nothing to forecast may hold sentences with a word for a label."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code in ("table.no_numbers", "table.which_value"):
            rows = sample_of(np.flatnonzero(grid.codes.any(axis=1))[1:])
            columns = [grid.line(codes) for codes in grid.codes[rows, :50].T]
            if any(map(_is_prose, columns)) and any(map(_is_worded_label, columns)):
                raise Refusal("table.labelled_words") from None
        raise


def check_not_labelled_text(table: Table, rows: Places, value: int, numeric: list[int]) -> None:
    """Reviews with a 0 or a 1 each, or with a word each, and no times, are something to classify."""
    sample, name = sample_of(rows), table.names[value]
    words = {place: table.column(place, sample) for place in range(min(len(table.names), 50)) if place not in numeric}
    text = next((place for place, column in words.items() if _is_prose(column)), None)
    if len(sample) < FEWEST_ROWS or text is None:
        return
    labels = [place for place, column in words.items() if _is_worded_label(column)]
    labels = [place for place in labels if LABEL_NAME.search(table.names[place])]
    if len(table.column(value, sample).texts) <= (MAX_CLASSES if LABEL_NAME.search(name) else 3):
        labels.append(value)
    if labels:
        raise Question("table.labelled_text", "value", [name], text=table.names[text], label=table.names[labels[-1]])


def check_not_labelled_rows(table: Table, rows: Places, value: int) -> None:
    """Readings in runs that each name an activity are something to classify."""
    for place, name in enumerate(table.names[:50] if len(table.names) > 1 else []):
        if ACTIVITY_NAME.match(normal(name)):
            codes = table.cells.codes[rows, place]
            runs = 1 + np.count_nonzero(np.diff(codes))
            if runs * FEWEST_ROWS <= len(rows) and 2 <= len(np.unique(codes[codes != 0])) <= MAX_CLASSES:
                raise Question("table.labelled_rows", "value", [table.names[value]], label=name)
