"""One file's table: what stands between its cells, and where its names are. A bad line is left out by itself."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from gatelab.classify.examples import FEWEST_SENTENCES, Kind, LabelChoices
from gatelab.classify.labels import cleaned
from gatelab.classify.reading.profiles import TEXT_NAME, WIDEST, profiles_of, text_candidates
from gatelab.classify.reading.quoting import HEAD, split_rows
from gatelab.errors import Refusal
from gatelab.tables import DataFile, Table, monitor
from gatelab.tables.cells import Grid, Places, grid_of, tidy
from gatelab.tables.columns import TIME_OF_DAY
from gatelab.tables.labelled import LABEL_NAME, MAX_CLASSES
from gatelab.tables.numbers import is_number
from gatelab.tables.stamps import is_stamp
from gatelab.tables.table import check_header_row, tall_table
from gatelab.tables.text import BLOCK, LINE_END, MARKS, are_sentences, name_row_names

FAST_TEXT = re.compile(r"(?<![^\r\n])[ \t]*((?:__label__\S+[^\S\r\n]+)+)")
LEADING_DIGIT = re.compile(r"(?<![^\r\n])(\d\d?) ")
TRAILING_DIGIT = re.compile(r" (\d) *(?=[\r\n]|\Z)")
UNREAD_FORMS = {
    "ARFF": re.compile(r"@attribute\s+\S+\s+(numeric|real|string|\{)", re.IGNORECASE),
    "sktime .ts": re.compile(r"@problemName\s", re.IGNORECASE),
    "LIBSVM": re.compile(r"[-+]?\d+( \d+:[-+.\de]+)+ *$"),
}
ENDING = re.compile(r',? ?;(?="?[ \t,]*(?:[\r\n]|\Z))')


class Sheet(NamedTuple):
    table: Table
    bad_lines: list[int]


def sheets_of_log(pieces: Iterator[bytes], choices: LabelChoices) -> Iterator[Sheet]:
    """The table of each piece of a long log. Later ones are read under the first, so that all get its names."""
    top = next(pieces)
    yield (first := sheet_of(DataFile(top, choices.get("encoding")), choices, "sensors"))
    skipped, top_lines, before = len(first.table.lines), top.count(b"\n"), 0
    for piece in pieces:
        table, bad_lines = sheet_of(DataFile(top + piece, choices.get("encoding")), choices, "sensors")
        cells = Grid(table.cells.texts, table.cells.codes[skipped:])
        own = replace(table, cells=cells, lines=table.lines[skipped:] + before)
        if len(own.lines):
            yield Sheet(own, [line + before for line in bad_lines if line > top_lines])
        before += piece.count(b"\n")


def sheet_of(file: DataFile, choices: LabelChoices, kind: Kind | None, classes: Sequence[str] = ()) -> Sheet:
    text, mark = (
        ("", None) if file.sheets else _marked(_cleared(file.text), choices, classes if kind == "sentences" else ())
    )
    if mark is None:
        grid = file.grid(_chosen_sheet(file, choices), choices.get("separator"))
    else:
        rows = split_rows(text, mark)
        head = list(islice(rows, HEAD))
        name_row_names(head, text)
        grid = grid_of(_in_two_parts(head, rows, mark))
    if not grid.codes.any():
        raise Refusal("table.empty")
    counts = np.count_nonzero(grid.codes, axis=1)
    header = _header_row(grid, counts)
    width = int(np.bincount(grid.widths[counts > 0]).argmax()) if grid.widths is not None else 0
    if not any(map(is_number, grid.row(header)[:WIDEST])):  # names may stand over cells that most rows leave off
        width = max(width, int(np.flatnonzero(grid.codes[header])[-1]) + 1)
    bad = (header + np.flatnonzero(grid.codes[header:, width:].any(axis=1))).tolist() if mark else []
    grid = Grid(grid.texts, grid.codes[:, :width].copy() if mark else grid.codes)
    grid.codes[bad] = 0
    return Sheet(_table(grid, header, choices, kind, classes), [row + 1 for row in bad])


def _chosen_sheet(file: DataFile, choices: LabelChoices) -> str | None:
    """Unless the student says, the first that is not far shorter than the longest, as notes and totals are."""
    if len(file.sheets) < 2 or "sheet" in choices:
        return file.sheet_named(choices.get("sheet"))
    rows = dict.fromkeys(file.sheets, 0)
    for name in rows:
        with suppress(Refusal):
            rows[name] = int(file.sheet(name).codes.any(axis=1).sum())
    return next(name for name in rows if 4 * rows[name] >= max(rows.values()))


def _cleared(text: str) -> str:
    """Without the `;` that some loggers end every line with, and that a spreadsheet keeps in the last cell."""
    head = _head(text)
    lone = [line for line in head if line.endswith(';"') or (line.count(";") == 1 and re.search("[,\t]", line))]
    return ENDING.sub("", text) if len(list(filter(ENDING.search, lone))) > 0.8 * len(head) else text


def _head(text: str) -> list[str]:
    return [line for line in LINE_END.split(text[: 4 * BLOCK], HEAD)[:HEAD] if line.strip()]


def _marked(text: str, choices: LabelChoices, classes: Sequence[str]) -> tuple[str, str | None]:
    """The text with a mark between its cells, and that mark. None where spaces align columns of numbers.

    `classes` are those of a model that reads sentences, of which there may be only one or two.
    """
    if "separator" in choices:
        return text, None if choices["separator"] == "space" else MARKS[choices["separator"]]
    head, unit = _head(text), MARKS["none"]
    if sum(bool(FAST_TEXT.match(line)) for line in head) > 0.8 * len(head):
        return FAST_TEXT.sub(lambda found: ", ".join(found[1].replace("__label__", "").split()) + unit, text), unit
    for name, form in UNREAD_FORMS.items():
        if sum(bool(form.match(line)) for line in head) > (len(head) / 2 if name == "LIBSVM" else 0):
            raise Refusal("classify.unread_form", name=name)
    worded = bool(classes) or are_sentences(head)
    if worded and _is_marked_by(LEADING_DIGIT, head):
        return LEADING_DIGIT.sub(rf"\1{unit}", text), unit
    for mark in "\t;|,":
        rows = [row for row in islice(split_rows(text[: 4 * BLOCK], mark), HEAD) if any(map(str.strip, row))]
        if sum(len(row) > 1 for row in rows) > 0.7 * len(rows):
            # A space follows the commas of prose. Then only a label at one end, or names above, make it a table.
            spaced = worded and all(cell[:1] == " " for row in rows for cell in row[1:] if not cell[:1].isdigit())
            ends = [cleaned(tidy(row[-1])) for row in rows]
            labelled = set(classes) & {*ends, *(cleaned(tidy(row[0])) for row in rows)}
            is_prose = spaced and (not labelled if classes else sum(" " in end for end in ends) > len(rows) / 2)
            if not is_prose or _label_end(rows) is not None or any(_is_name(tidy(cell)) for cell in rows[0]):
                return monitor.TIME.sub(rf"\1{mark}", text) if monitor.TIME.search(text, 0, BLOCK) else text, mark
    for mark in "@/:-" if worded and len(head) >= FEWEST_SENTENCES else "":
        rows = [line.split(mark) for line in head if mark in line]
        if len(rows) > 0.9 * len(head) and _label_end(rows, fewest=2) is not None:
            return text, mark
    if worded and _is_marked_by(TRAILING_DIGIT, head):
        return TRAILING_DIGIT.sub(rf"{unit}\1", text), unit
    return text, unit if worded or not any(map(is_number, " ".join(head).split())) else None


def _is_marked_by(digit: re.Pattern[str], lines: list[str]) -> bool:
    """Whether every line has such a number, and they are a few that come again. A sorted file begins with one."""
    found = [[number[1]] for line in lines if (number := digit.search(line))]
    return len(found) == len(lines) >= FEWEST_SENTENCES and _label_end(found) is not None


def _label_end(rows: list[list[str]], fewest: int = 1) -> int | None:
    """Whether the last cells (−1) or the first (0) are a few labels that come again."""
    for end in (-1, 0):
        labels = Counter(cleaned(tidy(row[end])) for row in rows)
        if fewest <= len(labels) <= min(2 * MAX_CLASSES, 2 + len(rows) / 2, len(rows) - 1):
            return end
    return None


def _in_two_parts(head: list[list[str]], rest: Iterator[list[str]], mark: str) -> Iterator[list[str]]:
    """Typed lines hold a sentence and a label at one end. Their other commas belong to the sentence."""
    rows = chain(head, rest)
    full = [row for row in head if len(row) > 1 and any(map(str.strip, row))]
    # In a table of three columns or more, nearly every row has them, and some inner one is blank or follows no space.
    tabular = sum(any(cell[:1] != " " or cell.isspace() for cell in row[1:-1]) for row in full)
    if not full or tabular > 0.8 * len(full) or not are_sentences([mark.join(row) for row in full] + ["a"] * len(full)):
        return rows
    end = _label_end(full)
    if end is None or (min(map(len, full)) > 2 and [tidy(row[end]) for row in full].count(tidy(full[0][end])) == 1):
        return rows  # the second has a header over three columns
    if end:
        return (row if len(row) < 3 else [mark.join(row[:-1]), row[-1]] for row in rows)
    return (row if len(row) < 3 else [row[0], mark.join(row[1:])] for row in rows)


def _is_name(cell: str) -> bool:
    return len(cell) < 25 and bool(TEXT_NAME.fullmatch(cell.removesuffix("s")) or LABEL_NAME.fullmatch(cell))


def _header_row(grid: Grid, counts: Places) -> int:
    """Sentences give no sign of where titles end. It is a row with a usual name, or else the first that is full."""
    filled = np.flatnonzero(counts)[:HEAD]
    usual = int(np.bincount(counts[filled]).argmax())
    full = [row for row in filled[:20].tolist() if counts[row] >= max(min(2, usual), 0.6 * usual)] or filled.tolist()
    named = (row for row in full[:6] if sum(map(_is_name, grid.row(row)[:WIDEST])) >= min(2, usual))
    return int(next(named, full[0]))


def _table(grid: Grid, header: int, choices: LabelChoices, kind: Kind | None, classes: Sequence[str]) -> Table:
    if "header_row" in choices:
        check_header_row(grid, choices["header_row"])
        return tall_table(grid, choices["header_row"])
    bare = tall_table(Grid(grid.texts, grid.codes * (np.arange(len(grid.codes)) >= header)[:, None]), 0)
    headless = _names_are_data(bare, choices, classes)
    guessing = kind is None and "channels" not in choices
    if kind == "sentences" or "text" in choices or (guessing and text_candidates(profiles_of(bare))):
        return bare if headless else tall_table(grid, header + 1)
    try:
        table = tall_table(grid, None)
    except Refusal:
        return tall_table(grid, header + 1)
    # Names that are numbers, as over one example a row, stand beside a label's name.
    return tall_table(grid, header + 1) if not table.header_row and not headless else table


def _names_are_data(table: Table, choices: LabelChoices, classes: Sequence[str]) -> bool:
    """Whether the first row is an example: it holds a label that later rows or a model have too, and no usual name."""
    first, later = table.cells.row(0)[:WIDEST], table.sample[1:]
    chosen = {choices.get("text"), choices.get("label")}
    columns = (set(map(cleaned, table.column(place, later).texts)) - {""} for place in range(len(first)))
    repeated = any(cleaned(cell) in texts for cell, texts in zip(first, columns, strict=True))
    if any(cell and (cell in chosen or _is_name(cell)) and not is_number(cell) for cell in first):
        return False
    values = sum(not cell or is_number(cell) or is_stamp(cell) or bool(TIME_OF_DAY.fullmatch(cell)) for cell in first)
    return repeated or values == len(first) or len(first) == 1 or sum(cleaned(cell) in classes for cell in first) == 1
