"""One file's table. A quoted cell stays whole, a stray quotation mark is text, and a bad line is left out by itself."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import cast

import numpy as np

from gatelab.classify.examples import Kind, LabelChoices
from gatelab.classify.labels import cleaned
from gatelab.classify.reading.roles import TEXT_NAME, WIDEST, profiles_of, text_candidates
from gatelab.errors import Refusal
from gatelab.tables import Choices, DataFile, Reader, Table, monitor
from gatelab.tables.cells import Grid, Places, grid_of, tidy
from gatelab.tables.labelled import LABEL_NAME, MAX_CLASSES
from gatelab.tables.numbers import is_number
from gatelab.tables.stamps import is_stamp
from gatelab.tables.table import tall_table
from gatelab.tables.text import BLOCK, LINE_END, MARKS, are_sentences, name_row_names

HEAD = 200  # lines to guess from
FAST_TEXT = re.compile(r"^[ \t]*((?:__label__\S+[ \t]+)+)", re.MULTILINE)
LEADING_DIGIT = re.compile(r"^(\d\d?) ", re.MULTILINE)
ENDING = re.compile(r",? ?;[ \t]*(?=[\r\n]|\Z)")


@dataclass(eq=False)
class Sheet:
    table: Table
    bad_lines: list[int] = field(default_factory=list)
    mark: str | None = None  # what stands between cells
    encoding: str = "utf_8"

    def like(self, pieces: Iterable[bytes]) -> Iterator["Sheet"]:
        """The tables of the pieces of the long log whose digest this is."""
        before, table = 0, self.table
        for piece in pieces:
            grid = grid_of(split_rows(_cleared(piece.decode(self.encoding, "replace")), self.mark or " "))
            skipped = 0 if before else int(table.lines[0]) - 1
            bad, rows = _overflowing(grid, len(table.names), skipped), np.flatnonzero(grid.codes.any(axis=1))
            rows = np.setdiff1d(rows[rows >= skipped], bad)
            codes = np.pad(grid.codes[rows], ((0, 0), (0, max(0, len(table.names) - grid.codes.shape[1]))))
            own = replace(table, cells=Grid(grid.texts, codes), lines=before + rows + 1)
            yield Sheet(own, [before + row + 1 for row in bad])
            before += piece.count(b"\n")


def sheet_of(data: bytes, choices: LabelChoices, sheets: list[str], kind: Kind | None) -> Sheet:
    """`sheets` is filled with a workbook's."""
    reader = Reader(DataFile(data), cast(Choices, choices))
    sheets += reader.file.sheets
    text, mark = _cleared(reader.file.text), None
    if not reader.file.sheets:
        text, mark = _marked(text, choices)
    if mark is None:
        grid = reader.grid
    else:
        rows = split_rows(text, mark)
        head = list(islice(rows, HEAD))
        name_row_names(head, text)
        grid = grid_of(_in_two_parts(head, rows, mark))
    if not grid.codes.any():
        raise Refusal("table.empty")
    counts = np.count_nonzero(grid.codes, axis=1)
    ends = (grid.codes != 0)[counts > 0][:, ::-1].argmax(axis=1)
    header = _header_row(grid, counts)
    width = grid.codes.shape[1] - min(
        int(np.bincount(ends).argmax()), int(ends[: 1 + (counts[:header] > 0).sum()].min())
    )
    if grid.widths is not None:
        width = max(width, int(np.bincount(grid.widths[counts > 0]).argmax()))
    bad = _overflowing(grid, width, header + 1) if mark else []
    grid = Grid(grid.texts, grid.codes[:, :width].copy() if mark else grid.codes)
    grid.codes[bad] = 0
    table = _table(grid, header, choices, kind)
    return Sheet(table, [row + 1 for row in bad], mark, reader.file.encoding or "utf_8")


def _cleared(text: str) -> str:
    """Without the `;` that some loggers end every line with."""
    head = _head(text)
    ended = sum(line.rstrip().endswith(";") and line.count(";") == 1 and "," in line for line in head)
    return ENDING.sub("", text) if ended > 0.8 * len(head) else text


def _head(text: str) -> list[str]:
    return [line for line in LINE_END.split(text[: 4 * BLOCK], HEAD)[:HEAD] if line.strip()]


def _marked(text: str, choices: LabelChoices) -> tuple[str, str | None]:
    """The text with a mark between its cells, and that mark. None where spaces align columns of numbers."""
    if "separator" in choices:
        return text, None if choices["separator"] == "space" else MARKS[choices["separator"]]
    head, unit = _head(text), MARKS["none"]
    if sum(bool(FAST_TEXT.match(line)) for line in head) > 0.8 * len(head):
        return FAST_TEXT.sub(lambda found: ", ".join(found[1].replace("__label__", "").split()) + unit, text), unit
    numbered = [found[1] for line in head if (found := LEADING_DIGIT.match(line))]
    if are_sentences(head) and len(numbered) == len(head) > 10 and len(set(numbered)) <= MAX_CLASSES:
        return LEADING_DIGIT.sub(rf"\1{unit}", text), unit
    for mark in "\t;|,":
        widths = [len(row) for row in islice(split_rows(text[: 4 * BLOCK], mark), HEAD) if any(map(str.strip, row))]
        if sum(width > 1 for width in widths) > 0.7 * len(widths):
            return monitor.TIME.sub(rf"\1{mark}", text) if monitor.TIME.search(text, 0, BLOCK) else text, mark
    return text, unit if are_sentences(head) or not any(map(is_number, " ".join(head).split())) else None


def split_rows(text: str, mark: str) -> Iterator[list[str]]:
    """A row for each line. A cell with line breaks is followed by as many empty rows, so lines keep their numbers."""
    lines = LINE_END.split(text.rstrip("\r\n"))
    if mark == " ":
        yield from map(str.split, lines)
        return
    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?={re.escape(mark)}|\Z)|([^{re.escape(mark)}]*)')
    opening = re.compile(rf'(?:^|{re.escape(mark)}) *"(?:[^"]|"")*+\Z')
    usual = Counter(line.count(mark) for line in lines[:HEAD] if line.strip() and '"' not in line).most_common(1)
    marks, number = usual[0][0] if usual else lines[0].count(mark), 0
    while number < len(lines):
        line, taken = lines[number], 1
        if '"' not in line:
            yield line.split(mark)
        else:
            if line.count('"') % 2 and opening.search(line):
                taken = _lines_of_record(lines[number : number + HEAD], cell, mark, marks)
            yield _cells("\n".join(lines[number : number + taken]), cell)
            yield from [[]] * (taken - 1)
        number += taken


def _cells(record: str, cell: re.Pattern[str]) -> list[str]:
    cells, place = [], 0
    while place <= len(record):
        found = cast(re.Match[str], cell.match(record, place))
        cells.append(found[2] if found[1] is None else found[1].replace('""', '"'))
        place = found.end() + 1
    return cells


def _lines_of_record(lines: list[str], cell: re.Pattern[str], mark: str, marks: int) -> int:
    """Several if the open quotation mark closes a cell neatly, unless those lines are each a whole row."""
    quotes = 0
    for taken, line in enumerate(lines, start=1):
        if (quotes := quotes + line.count('"')) % 2 == 0:
            cells = _cells("\n".join(lines[:taken]), cell)
            whole = marks and all(
                line.count(mark) == marks and not re.search(f"{re.escape(mark)}( |$)", line) for line in lines[:taken]
            )
            return taken if len(cells) <= marks + 1 and not whole else 1
    return 1


def _in_two_parts(head: list[list[str]], rest: Iterator[list[str]], mark: str) -> Iterator[list[str]]:
    """Typed lines hold a sentence and a label at one end. Their other commas belong to the sentence."""
    rows = chain(head, rest)
    full = [row for row in head if len(row) > 1 and any(map(str.strip, row))]
    # In a table of three columns or more, nearly every row has them, and no space follows the marks.
    tabular = sum(len(row) > 2 and not all(cell[:1] == " " for cell in row[1:-1]) for row in full)
    if not full or tabular > 0.8 * len(full) or not are_sentences([mark.join(row) for row in full] + ["a"] * len(full)):
        return rows
    for end in (-1, 0):
        labels = Counter(cleaned(tidy(row[end])) for row in full)
        is_header = labels[cleaned(tidy(full[0][end]))] == 1 and len(full[0]) > 2
        if len(labels) <= min(2 * MAX_CLASSES, 2 + len(full) / 2) and not (is_header and min(map(len, full)) > 2):
            if end:
                return (row if len(row) < 3 else [mark.join(row[:-1]), row[-1]] for row in rows)
            return (row if len(row) < 3 else [row[0], mark.join(row[1:])] for row in rows)
    return rows


def _overflowing(grid: Grid, width: int, start: int) -> list[int]:
    rows: list[int] = (start + np.flatnonzero(grid.codes[start:, width:].any(axis=1))).tolist()
    return rows


def _is_name(cell: str) -> bool:
    return len(cell) < 25 and bool(TEXT_NAME.fullmatch(cell.removesuffix("s")) or LABEL_NAME.fullmatch(cell))


def _header_row(grid: Grid, counts: Places) -> int:
    """Sentences give no sign of where titles end. It is a row with a usual name, or else the first that is full."""
    filled = np.flatnonzero(counts)[:HEAD]
    usual = int(np.bincount(counts[filled]).argmax())
    full = [row for row in filled[:20].tolist() if counts[row] >= max(min(2, usual), 0.6 * usual)] or filled.tolist()
    named = (row for row in full[:6] if sum(map(_is_name, grid.row(row)[:WIDEST])) >= min(2, usual))
    return int(next(named, full[0]))


def _table(grid: Grid, header: int, choices: LabelChoices, kind: Kind | None) -> Table:
    if "header_row" in choices:
        if not 0 <= choices["header_row"] < len(grid.codes):
            raise Refusal("table.no_rows")
        return tall_table(grid, choices["header_row"])
    bare = tall_table(Grid(grid.texts, grid.codes * (np.arange(len(grid.codes)) >= header)[:, None]), 0)
    texts = text_candidates(bare, profiles_of(bare))
    if kind == "sentences" or "text" in choices or (kind is None and "channels" not in choices and texts):
        return bare if _names_are_data(bare, choices) else tall_table(grid, header + 1)
    try:
        table = tall_table(grid, None)
    except Refusal:
        return tall_table(grid, header + 1)
    # Names that are numbers, as over one example a row, stand beside a label's name.
    return tall_table(grid, header + 1) if not table.header_row and not _names_are_data(bare, choices) else table


def _names_are_data(table: Table, choices: LabelChoices) -> bool:
    """Whether the first row is an example: it holds a label that later rows have too, and no usual name."""
    first, later = table.cells.row(0)[:WIDEST], table.sample[1:]
    chosen = {choices.get("text"), choices.get("label")}
    columns = [table.column(place, later).texts for place in range(len(first))]
    repeated = [
        cell
        for cell, texts in zip(first, columns, strict=True)
        if cleaned(cell) and cleaned(cell) in map(cleaned, texts)
    ]
    if any(cell and (cell in chosen or _is_name(cell)) and not is_number(cell) for cell in first):
        return False
    values = sum(is_number(cell) or is_stamp(cell) for cell in first)
    return bool(repeated) or values == len(first) or (len(first) == 1 and " " in first[0]) or not len(later)
