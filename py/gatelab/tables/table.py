"""Finding the table among titles, notes and empty rows, and naming its columns."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from gatelab.errors import Refusal
from gatelab.tables.cells import SAMPLE_ROWS, Codes, Column, Grid, Mask, Places, letters, sample_of
from gatelab.tables.choices import NAME_JOINT, Layout, find_name, listed, plain
from gatelab.tables.numbers import NO_VALUE, is_number
from gatelab.tables.stamps import is_stamp

BLANK, VALUE, TEXT = 0, 1, 2
MAX_HEADER_ROWS = 5
MAX_COLUMNS = 5_000
SUMMARY = re.compile(r"(합계|총계|소계|계|총합계?|평균|최[대소고저]값?|표준편차|(grand|sub)?total|sum|average|mean):?")
ABOUT_A_SERIES = re.compile(r"단위|변환|가중치|통계표|units?")  # such a row or column describes series and names none


@dataclass(frozen=True, eq=False)
class Table:
    """Named columns of cells, one row per observation."""

    names: list[str]
    cells: Grid
    layout: Layout
    header_row: int  # counted from 1; 0 for none
    lines: Places  # where each row stands in the file, counted from 1

    @property
    def rows(self) -> Places:
        return np.arange(len(self.lines))

    def column(self, place: int, rows: Places | None = None) -> Column:
        return self.cells.line(self.cells.codes[:, place] if rows is None else self.cells.codes[rows, place])

    def named(self, name: str) -> Column:
        return self.column(self.place(name))

    def place(self, wanted: str) -> int:
        """The column of that name, or of that number, counted from 0."""
        place = find_name(wanted, self.names)
        if place is None:
            # A group's name means its only column of numbers, beside one of grades or flags.
            under = [n for n, name in enumerate(self.names) if plain(name.split(NAME_JOINT)[0]) == plain(wanted)]
            numeric = [n for n in under if any(map(is_number, self.column(n, self.sample).texts))]
            place = numeric[0] if len(numeric) == 1 else None
        if place is None and wanted.isdecimal() and len(wanted) < 6 and int(wanted) < len(self.names):
            return int(wanted)
        if place is None:
            alike = [name for name in self.names if plain(wanted) in plain(name)]
            raise Refusal("table.no_column", name=wanted, names=listed(alike or self.names))
        return place

    @cached_property
    def sample(self) -> Places:
        """Rows to guess from; fewer of a very wide table."""
        return sample_of(self.rows)[: max(20, 40_000 // len(self.names))]


def kinds_of(grid: Grid, codes: Codes) -> NDArray[np.int8]:
    """BLANK, VALUE (a number or a time) or TEXT for each cell."""
    cells = grid.line(codes.ravel())
    kinds = [
        BLANK if text.casefold() in NO_VALUE else VALUE if is_number(text) or is_stamp(text) else TEXT
        for text in cells.texts
    ]
    return np.array(kinds, dtype=np.int8)[cells.index].reshape(codes.shape)


def tall_table(grid: Grid, header_row: int | None) -> Table:
    """The table with one row per time."""
    filled = np.flatnonzero(grid.codes.any(axis=1))
    if header_row is None:
        header, start = _find_header(grid, filled)
    else:
        header, start = [header_row - 1] if header_row else [], header_row
    body = filled[filled >= start]
    if not len(body):
        raise Refusal("table.no_rows")
    _check_extra_cells(grid, header, body)

    used = np.flatnonzero(grid.codes[start:].any(axis=0) | grid.codes[header].any(axis=0))
    check_width(len(used))
    if len(used) == 1 and np.median(np.diff(body, append=body[-1] + 1)) == 1:
        body = np.arange(body[0], body[-1] + 1)  # in a single column, an empty line is an empty cell
    rows = [[grid.texts[code] for code in grid.codes[row, used].tolist()] for row in header]
    names = distinct_names(_joined(rows, len(used)), [letters(place) for place in used.tolist()])
    cells = Grid(grid.texts, grid.codes[np.ix_(body, used)])
    return Table(names, cells, "rows", header[0] + 1 if header else 0, body + 1)


def check_header_row(grid: Grid, header_row: int) -> None:
    if not 0 <= header_row < len(grid.codes):
        raise Refusal("table.no_rows")


def check_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise Refusal("table.too_many_series", limit=f"{MAX_COLUMNS:,}")


def distinct_names(names: Sequence[str], stand_ins: Sequence[str]) -> list[str]:
    """Fill in missing names and number repeated ones."""
    taken: dict[str, None] = {}
    repeats: Counter[str] = Counter()
    for name, stand_in in zip(names, stand_ins, strict=True):
        base = unique = name or stand_in
        while unique in taken:
            repeats[base] += 1
            unique = f"{base} ({repeats[base] + 1})"
        taken[unique] = None
    return list(taken)


def join_name(parts: Sequence[str]) -> str:
    return NAME_JOINT.join(dict.fromkeys(part for part in parts if part))


def _find_header(grid: Grid, filled: Places) -> tuple[list[int], int]:
    """The header's rows, and the row where the data starts."""
    rows = sample_of(filled)
    kinds = kinds_of(grid, grid.codes[rows, :200])
    _unmark_names(grid, rows, kinds)
    busy = kinds[(kinds == VALUE).any(axis=1)]
    if not len(busy):
        raise Refusal("table.no_rows" if len(filled) == 1 and (kinds == TEXT).sum() > 1 else "table.no_numbers")
    counts = (busy == VALUE).sum(axis=0)
    # A column or two of a title may hold a number by chance.
    holds_values: Mask = (counts > (busy == TEXT).sum(axis=0)) & (counts * 5 >= counts.max())
    if not holds_values.any():
        holds_values = counts == counts.max()
    kinds = kinds[:, holds_values]
    values, texts = (kinds == VALUE).sum(axis=1), (kinds == TEXT).sum(axis=1)
    is_data = (kinds[:, 0] != TEXT) & (values > texts) & (values >= min(2, kinds.shape[1]))
    is_names = (texts > values) & (texts * 2 >= kinds.shape[1])

    first = int(is_data.argmax()) if is_data.any() else int((values > 0).argmax())
    if first >= SAMPLE_ROWS:  # the notes run on past the rows that were sampled one by one
        return _find_header(grid, filled[np.searchsorted(filled, rows[first - 1]) - 2 * MAX_HEADER_ROWS :])
    for later in range(first + 1, min(first + 12, len(rows) - 1)):
        few_before = is_data[:later].sum() < min(4, is_data[later:].sum())
        if (
            few_before
            and is_data[later + 1]
            and texts[later] == kinds.shape[1]
            and _names_more(grid, rows, later, first)
        ):
            first = later + 1  # what looked like data was a note above the table

    for above in range(first - 1, -1, -1):
        # Names may be numbers (2023, 101), unless real names stand just above: then this row is a total.
        label = next(text for text in grid.row(rows[above]) if text)
        numbered = kinds[above, 0] == TEXT and values[above] > 0 and not re.search(r"\d", label)
        is_total = SUMMARY.fullmatch(plain(label)) or (texts[max(0, above - 3) : above] > values[above]).any()
        if is_names[above] or (numbered and not is_total):
            return _header_rows(grid, int(rows[above]), int(rows[first])), int(rows[above]) + 1
    return [], int(rows[np.argmax(values > 0)])


def _unmark_names(grid: Grid, rows: Places, kinds: NDArray[np.int8]) -> None:
    """`1시간` reads as a number, but over bare numbers in a row with no time it is a name."""
    for row in np.flatnonzero((kinds[: 2 * MAX_HEADER_ROWS] == BLANK).any(axis=1)).tolist():
        places = np.flatnonzero(kinds[row] == VALUE)
        cells = ([grid.texts[code] for code in grid.codes[rows[row : row + 20], place].tolist()] for place in places)
        if all(own[-1].isalpha() and below and own[-1] not in [text[-1:] for text in below] for own, *below in cells):
            kinds[row, places] = TEXT


def _names_more(grid: Grid, rows: Places, later: int, first: int) -> bool:
    """Whether a row of words below the first figures is the header, and not just a bad value in a list."""
    filled = np.count_nonzero(grid.codes[rows[: later + 1]], axis=1)
    return bool(filled[later] > max(1, filled[first - 1] if first else 0))


def _header_rows(grid: Grid, lowest: int, first_data: int) -> list[int]:
    """Climb from the row above the data while the rows belong together: groups, names, units."""
    used = np.flatnonzero(grid.codes[first_data : first_data + 50].any(axis=0))

    def cells(row: int) -> list[str]:
        return [grid.texts[code] for code in grid.codes[row, used]]

    if _repeats(cells(lowest)) and cells(lowest)[0] and not cells(lowest)[-1]:
        used = used[::-1]  # the tests below expect the times, whose name may stand higher, in the first column
    rows = [lowest]
    while len(rows) < MAX_HEADER_ROWS and rows[0] > 0:
        lower, above = cells(rows[0]), rows[0] - 1
        if above and not grid.codes[above].any() and _repeats(lower):
            above -= 1  # names that cannot tell the columns apart have others over them, even past an empty row
        upper = cells(above)
        upper_count = sum(map(bool, upper))
        if upper_count == 0 or (upper_count == 1 and (upper[0] or grid.codes[above, used.min()])):
            break  # nothing, or a title
        names = [name for name in lower if name]
        lacking = len(set(names)) < len(lower) or _is_about(lower) or all(name[0] in "([" for name in names[1:])
        is_group = upper[0] in ("", lower[0]) or (not lower[0] and _repeats(lower))
        over_units = lacking and upper_count > 1 and list(map(bool, upper)) == list(map(bool, lower))
        over_all = lacking and upper_count == len(used)
        if not (over_units or over_all or (is_group and (lacking or upper[0] or upper_count > 1))):
            break
        rows.insert(0, above)
    return [row for row in rows if not _is_about(cells(row))] or rows


def _repeats(row: list[str]) -> bool:
    names = [name for name in row if name]
    return len(set(names)) < len(names)


def _is_about(row: list[str]) -> bool:
    return bool(ABOUT_A_SERIES.fullmatch(plain(row[0])))


def _joined(rows: list[list[str]], width: int) -> list[str]:
    """One name per column from the header's rows. A group's name stands over one end of its columns only."""
    for upper, lower in reversed(list(pairwise(rows))):
        over_last = not upper[0] and lower[0] and lower[0] in lower[1:] and upper[-1]
        for before, place in pairwise(reversed(range(width)) if over_last else range(width)):
            if not upper[place] and lower[place] and lower[before]:
                upper[place] = upper[before]
    return [join_name([row[place] for row in rows]) for place in range(width)]


def _check_extra_cells(grid: Grid, header: list[int], body: Places) -> None:
    """A comma inside an unquoted 1,350 splits it, and moves every later value to the wrong column."""
    if grid.widths is None:
        return
    usual = np.bincount(grid.widths[body]).argmax()
    width = int(grid.widths[header].max() if header else usual)
    if header and width == 1:
        return  # a title, not a header
    for row in body[grid.codes[body, width:].any(axis=1)][:50].tolist():
        kinds = kinds_of(grid, grid.codes[row])
        if (kinds[width:] == VALUE).any() and (kinds[:width] == VALUE).any():
            raise Refusal("table.extra_cells", line=row + 1, cells=int(grid.widths[row]), expected=width)
