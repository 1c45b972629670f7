"""Telling data to classify from a series to forecast."""

import re

import numpy as np

from gatelab.errors import Refusal
from gatelab.tables.cells import Column, Grid, sample_of
from gatelab.tables.choices import Question
from gatelab.tables.clock import Clock
from gatelab.tables.columns import is_code, number_columns
from gatelab.tables.numbers import is_number
from gatelab.tables.stamps import normal
from gatelab.tables.table import Table

MAX_CLASSES = 12
WIDEST = 50  # columns that are looked at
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


def check_is_series(grid: Grid, table: Table | None, clock: Clock | None) -> None:
    """Refuse what is to be classified: texts with a label each, or readings in runs that each name an activity.

    `table` is None where the sheet has no numbers.
    """
    if table is None:
        rows = sample_of(np.flatnonzero(grid.codes.any(axis=1))[1:])
        names, columns = [], [grid.line(codes) for codes in grid.codes[rows, :WIDEST].T]
    else:
        names = table.names[:WIDEST]
        columns = [table.column(place, table.sample) for place in range(len(names))]
    numeric = [place for place in number_columns(table, table.rows, []) if place < WIDEST] if table else []
    values = [place for place in numeric if not is_code(names[place]) and place != (clock and clock.place)]
    texts = [place for place, column in enumerate(columns) if _is_prose(column)]
    worded = [place for place, column in enumerate(columns) if _is_worded_label(column)]
    if texts and worded and not values:
        raise Refusal("table.labelled_words")
    if table is None or not values:
        return
    if texts and clock is None and len(table.lines) >= FEWEST_ROWS:
        few = [n for n in values[:1] if len(columns[n].texts) <= (MAX_CLASSES if LABEL_NAME.search(names[n]) else 3)]
        if labels := few or [place for place in worded if LABEL_NAME.search(names[place])]:
            told = {"text": names[texts[0]], "label": names[labels[-1]]}
            raise Question("table.labelled_text", "value", [names[place] for place in values], **told)
    for place, name in enumerate(names if len(names) > 1 else []):
        codes = table.cells.codes[:, place]
        runs = 1 + np.count_nonzero(np.diff(codes))
        in_runs = ACTIVITY_NAME.match(normal(name)) and runs * FEWEST_ROWS <= len(codes)
        if in_runs and 2 <= len(np.unique(codes[codes != 0])) <= MAX_CLASSES and not is_dated(clock):
            readings = [names[other] for other in values if other != place] or [name]
            raise Question("table.labelled_rows", "value", readings, label=name)
