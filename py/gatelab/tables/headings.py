"""Tables in blocks whose date stands only in each block's heading, as the daily box office has."""

import re
from dataclasses import replace

import numpy as np

from gatelab.calendars import Times
from gatelab.tables.cells import Column, Grid, fill_down
from gatelab.tables.choices import plain
from gatelab.tables.clock import Clock, count_distinct
from gatelab.tables.numbers import is_number
from gatelab.tables.stamps import is_stamp
from gatelab.tables.table import SUMMARY, Table, distinct_names
from gatelab.tables.times import read_dates

DATE_IN_TEXT = re.compile(r"(?<!\d)\d{4}(?: ?[-./년] ?\d\d?(?:(?: ?[-./월] ?\d\d?(?: ?일)?)| ?월)?|\d{4})(?!\d)")


def with_heading_dates(grid: Grid, table: Table) -> Table | None:
    """The table with one more column, the date of each row's heading. None if it is not in such blocks."""
    lone = np.flatnonzero(np.count_nonzero(grid.codes, axis=1) == 1)
    if not 2 <= len(lone) <= len(grid.codes) / 2:
        return None
    found = {row: DATE_IN_TEXT.search(grid.texts[grid.codes[row].max()][:200]) for row in lone.tolist()}
    dates = {row: match[0] for row, match in found.items() if match}
    if len(set(dates.values())) < 2:
        return None
    # In a column of dates, a date alone is a row whose values are missing.
    first, codes = next(iter(dates)), table.cells.codes
    full = np.flatnonzero(np.count_nonzero(codes, axis=1) > 1)
    beside = grid.line(grid.codes[table.lines[full[:200]] - 1, grid.codes[first].argmax()])
    if sum(is_stamp(text) and bool(DATE_IN_TEXT.search(text)) for text in beside.texts) * 2 > len(beside.texts):
        return None

    headings = np.zeros(len(grid.codes), dtype=np.int32)
    headings[list(dates)] = len(table.cells.texts) + np.arange(len(dates))
    labels = table.cells.line(codes[full, (codes[full] != 0).argmax(axis=1)])
    has_number = np.array([is_number(text) for text in table.cells.texts])[codes[full]].any(axis=1)
    data = full[has_number & ~labels.where(lambda text: SUMMARY.fullmatch(plain(text)))]
    column = np.zeros(len(codes), dtype=np.int32)
    column[data] = fill_down(headings)[table.lines[data] - 1]
    if len(np.unique(column[column > 0])) < 2:
        return None
    names = distinct_names([*table.names, f"#{first + 1}"], [""] * (len(table.names) + 1))
    cells = Grid([*table.cells.texts, *dates.values()], np.column_stack([codes, column]))
    return replace(table, names=names, cells=cells)


def headings_are_the_time(headings: Column, own: Clock | None) -> bool:
    """They are, unless the rows have times of their own: all different, or within their headings' days or months."""
    if own is None:
        return True
    dates = read_dates(headings, {})
    both = dates.known & own.dates.known
    if not both.any() or count_distinct(own.dates.times) > 0.9 * own.dates.known.sum():
        return False
    within: Times = own.dates.times[both].astype("datetime64[D]" if dates.period == "day" else "datetime64[M]")
    return bool(np.mean(within == dates.times[both]) < 0.9)
