"""Tables that do not have one row per time, rebuilt so that they do."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from gatelab.errors import Refusal
from gatelab.tables.cells import Codes, Column, Grid, Places, fill_down, letters
from gatelab.tables.choices import Choices, find_name, listed, plain
from gatelab.tables.clock import Clock, check_unread_times, count_distinct, find_clock, holds_times, part_number
from gatelab.tables.headings import headings_are_the_time, with_heading_dates
from gatelab.tables.numbers import is_number
from gatelab.tables.stamps import is_stamp
from gatelab.tables.table import (
    ABOUT_A_SERIES,
    TEXT,
    VALUE,
    Table,
    check_width,
    distinct_names,
    join_name,
    kinds_of,
    tall_table,
)
from gatelab.tables.times import read_dates

TITLE_ROWS = 40
HOUR_NAME = re.compile(r"\d\d?(시|:00|h)(.*)|\d\d?")


def arrange(grid: Grid, choices: Choices) -> tuple[Table, Clock | None, dict[str, str]]:
    """The table with one row per time, its times, and the filters that are still to be applied to its rows."""
    layout, header_row, where = choices.get("layout"), choices.get("header_row"), choices.get("where", {})
    across = find_time_row(grid, choices) if layout in (None, "columns") else None
    if across and (layout == "columns" or across[1] > _times_down(grid, across[0])):
        table, where = wide_table(grid, across[0], where)
        return table, find_clock(table, choices), where
    if layout == "columns" or (layout is None and _is_lying_list(grid)):
        table = tall_table(Grid(grid.texts, grid.codes.T), None)
        return replace(table, layout="columns", header_row=0), None, where

    table = tall_table(grid, header_row)
    if headed := with_heading_dates(grid, table):
        if "time" not in choices and headings_are_the_time(headed.column(-1), find_clock(table, choices)):
            choices = choices | {"time": headed.names[-1]}
        table = headed if choices.get("time") == headed.names[-1] else table
    clock = find_clock(table, choices)
    if clock and "time" not in choices and len(table.names) == 1 and is_number(table.column(0)[-1]):
        clock = None  # a list of numbers that happen to look like years
    if clock is None and "time" not in choices:
        check_unread_times(table)
    if clock and layout != "rows" and not clock.dates.question and (unfolded := calendar_table(table, clock)):
        wanted = choices.get("value", "")
        if layout == "calendar" or not wanted or find_name(wanted, table.names) is None:
            return unfolded, find_clock(unfolded, {}), where
    if layout == "calendar":
        raise Refusal("table.no_calendar")
    return (_with_merged_labels(table, clock) if clock else table), clock, where


def _with_merged_labels(table: Table, clock: Clock) -> Table:
    """A region's name is often written once, to the left of the first of its times."""
    codes, known = table.cells.codes, clock.dates.known
    sparse = [place for place in range(clock.place) if np.mean(codes[known, place] == 0) >= 0.5]
    if sparse and count_distinct(clock.dates.times) <= known.sum() / 2:
        for place in sparse:
            if kinds_of(table.cells, codes[known, place][:1])[0] == TEXT:
                codes[known, place] = fill_down(codes[known, place])
    return table


def _times_down(grid: Grid, row: int) -> int:
    """How many different times run down the table under that row. Times may head the columns of such a table too."""
    try:
        clock = find_clock(tall_table(grid, row + 1), {})
    except Refusal:
        return 0
    return count_distinct(clock.dates.times) + 1 if clock else 0


def _is_lying_list(grid: Grid) -> bool:
    """Whether the numbers stand in one line, perhaps under a line that counts them."""
    long_rows = np.flatnonzero(np.count_nonzero(grid.codes, axis=1) > 1).tolist()
    if not 0 < len(long_rows) <= 2 or grid.codes[long_rows[-1] + 1 :].any():
        return False
    lines = [[text for text in grid.row(row)[:50] if text] for row in long_rows]
    if len(lines) == 2:
        return any(lines[0][start : start + 3] == ["1", "2", "3"] for start in (0, 1)) and len(lines[0]) > 3
    return sum(map(is_number, lines[0])) > 1 and (is_number(lines[0][0]) or not is_stamp(lines[0][0]))


def find_time_row(grid: Grid, choices: Choices) -> tuple[int, int] | None:
    """The row that has times across the columns, and how many there are."""
    filled = np.flatnonzero(grid.codes.any(axis=1))[:-1]
    if "header_row" in choices:
        filled = filled[filled == choices["header_row"] - 1]
    for row in filled[:TITLE_ROWS].tolist():
        stamps = [text.partition("_")[0] for text in grid.row(row)]
        first = next((place for place, text in enumerate(stamps) if is_stamp(text)), len(stamps))
        column = Column(stamps[first:], np.arange(len(stamps) - first))
        if len(column) > 1:
            dates = read_dates(column, {})
            if dates.period == "year" and dates.understood and _months_below(grid, row, first):
                return row, len(column)
            if dates.understood >= max(2, 0.6 * column.filled.sum()) and holds_times(
                column, dates, named=choices.get("layout") == "columns"
            ):
                return row, count_distinct(dates.times)
        if sum(map(is_number, stamps[:50])) > 2:
            break  # the data has begun
    return None


def wide_table(grid: Grid, time_row: int, where: dict[str, str]) -> tuple[Table, dict[str, str]]:
    """Times across the columns: each row becomes a column. Also gives the filters that no row label used up."""
    top = grid.row(time_row)
    first = next(place for place, text in enumerate(top) if is_stamp(text.partition("_")[0]))
    rows = np.flatnonzero(grid.codes[:, first:].any(axis=1))
    rows = rows[rows > time_row]
    columns = first + np.flatnonzero(grid.codes[time_row:, first:].any(axis=0))

    # Further header rows say which month, or which of several figures, each column holds.
    stamps = [grid.texts[code] for code in fill_down(grid.codes[time_row, columns]).tolist()]
    times, items = [stamp.partition("_")[0] for stamp in stamps], [[stamp.partition("_")[2]] for stamp in stamps]
    while len(rows) and (_months_below(grid, rows[0] - 1, first) or _is_words(grid, grid.codes[rows[0], columns])):
        is_months, codes = _months_below(grid, rows[0] - 1, first), grid.codes[rows[0], columns]
        for place, code in enumerate((codes if is_months else fill_down(codes)).tolist()):
            if is_months:
                times[place] = f"{times[place]} {grid.texts[code]}".strip()
            else:
                items[place].append(grid.texts[code])
        rows = rows[1:]
    # A note under the table has one cell at most in these columns.
    notes = np.count_nonzero(grid.codes[np.ix_(rows, columns)], axis=1) == 1
    notes[notes] = [_is_words(grid, grid.codes[row, columns]) for row in rows[notes]]
    rows = rows[~notes]
    if not len(rows):
        raise Refusal("table.no_rows")

    labels = np.array([fill_down(grid.codes[rows, place]) for place in range(first)], dtype=np.int32)
    labels = labels.reshape(first, len(rows))
    if first:
        labels[-1] = grid.codes[rows, first - 1]  # the innermost label is never a merged cell
    rows, labels, where = _filtered(grid, top[:first], rows, labels, where)
    naming = _naming_labels(top[:first], labels)

    kinds = list(dict.fromkeys(map(join_name, items)))
    check_width(len(rows) * len(kinds))
    kind_places = {kind: place for place, kind in enumerate(kinds)}
    slots: dict[tuple[str, int], int] = {}
    repeats: Counter[tuple[str, str]] = Counter()
    codes = np.zeros((len(columns), 1 + len(rows) * len(kinds)), dtype=np.int32)
    lines = np.zeros(len(columns), dtype=np.intp)
    for column, time, kind in zip(columns.tolist(), times, map(join_name, items), strict=True):
        slot = slots.setdefault((time, repeats[time, kind]), len(slots))
        repeats[time, kind] += 1
        codes[slot, 1 + kind_places[kind] :: len(kinds)] = grid.codes[rows, column]
        lines[slot] = column + 1

    shown_kinds = kinds if len(kinds) > 1 or not len(naming) else [""]
    names = [
        join_name([*(grid.texts[code] for code in labels[naming, place]), kind])
        for place in range(len(rows))
        for kind in shown_kinds
    ]
    stand_ins = [f"#{row + 1}" for row in (time_row, *np.repeat(rows, len(kinds)).tolist())]
    cells = _with_times(grid, [time for time, _ in slots], codes[: len(slots)])
    table = Table(distinct_names(["", *names], stand_ins), cells, "columns", time_row + 1, lines[: len(slots)])
    return table, where


def calendar_table(table: Table, clock: Clock) -> Table | None:
    """A row per year with a column per month, or a row per day with a column per hour, as one long column."""
    if clock.dates.period == "year":
        for part, count in (("month", 12), ("quarter", 4)):
            numbers = {place: part_number(name, part) for place, name in enumerate(table.names)}
            places = [place for place, number in numbers.items() if number > 0]
            if sorted(numbers[place] for place in places) == list(range(1, count + 1)):
                return _unfolded(table, clock, places, "Y")
    places = [place for place, name in enumerate(table.names) if HOUR_NAME.fullmatch(name)]
    hours = [int(re.split(r"\D", table.names[place])[0]) for place in places]
    if clock.dates.period == "day" and not clock.parts and hours in (list(range(24)), list(range(1, 25))):
        names = list(table.names)
        for place, hour in zip(places, hours, strict=True):
            names[place] = f"{hour}:00"
        return _unfolded(replace(table, names=names), clock, places, "D")
    return None


def _unfolded(table: Table, clock: Clock, places: list[int], unit: str) -> Table:
    rows = np.flatnonzero(clock.dates.known)
    starts = clock.dates.times[rows].astype(f"datetime64[{unit}]").astype(str).tolist()
    # Columns of words tell stations apart; columns of numbers are totals of the row.
    kinds = kinds_of(table.cells, table.cells.codes[rows[:50]])
    labels = [place for place in range(min(places)) if place != clock.place and kinds[:, place].any()]
    codes = np.zeros((len(rows) * len(places), 2 + len(labels)), dtype=np.int32)
    codes[:, 1] = table.cells.codes[rows][:, places].ravel()
    codes[:, 2:] = np.repeat(table.cells.codes[rows][:, labels], len(places), axis=0)
    cells = _with_times(table.cells, [f"{start} {table.names[place]}" for start in starts for place in places], codes)
    span = f"{table.names[places[0]]}–{table.names[places[-1]]}"
    names = distinct_names(
        [table.names[clock.place], span, *(table.names[place] for place in labels)], [""] * codes.shape[1]
    )
    return Table(names, cells, "calendar", table.header_row, np.repeat(table.lines[rows], len(places)))


def _with_times(grid: Grid, times: list[str], codes: Codes) -> Grid:
    """Put times that were pieced together into column 0."""
    codes[:, 0] = len(grid.texts) + np.arange(len(times))
    return Grid(grid.texts + times, codes)


def _months_below(grid: Grid, row: int, first: int) -> bool:
    """Whether the next row has months or quarters, to go with years in this one."""
    texts = [text for text in grid.row(row + 1)[first : first + 50] if text] if row + 1 < len(grid.codes) else []
    return sum(max(part_number(text, "month"), part_number(text, "quarter")) > 0 for text in texts) * 2 > len(texts)


def _is_words(grid: Grid, codes: Codes) -> bool:
    kinds = kinds_of(grid, codes[:200])
    return bool((kinds == TEXT).sum() > (kinds == VALUE).sum())


def _filtered(
    grid: Grid, headers: list[str], rows: Places, labels: Codes, where: dict[str, str]
) -> tuple[Places, Codes, dict[str, str]]:
    unused = {}
    for name, wanted in where.items():
        if (place := find_name(name, headers)) is None:
            unused[name] = wanted
            continue
        column = grid.line(labels[place])
        keep = rows_with(column, name, wanted)
        rows, labels = rows[keep], labels[:, keep]
    return rows, labels, unused


def rows_with(column: Column, name: str, wanted: str) -> Places:
    """The rows whose cell is `wanted`."""
    found = find_name(wanted, column.texts)
    if found is None:
        raise Refusal("table.no_such_value", column=name, value=wanted, values=listed(column.texts))
    return np.flatnonzero(column.index == found)


def _naming_labels(headers: list[str], labels: Codes) -> list[int]:
    """The label columns that tell the rows apart, without units and the like."""
    used = [place for place in range(len(labels)) if labels[place].any()]
    naming = [place for place in used if not ABOUT_A_SERIES.fullmatch(plain(headers[place] or letters(place)))] or used
    return [place for place in naming if len(np.unique(labels[place])) > 1] or naming
