"""Text to cells: CSV with any usual separator, pasted cells, or a bare list of numbers."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice, pairwise

from charset_normalizer import from_bytes

from gatelab.errors import Refusal
from gatelab.tables.cells import Grid, check_size, grid_of, tidy
from gatelab.tables.choices import Question, Separator
from gatelab.tables.numbers import is_number
from gatelab.tables.stamps import is_stamp

# The unit separator stands for "none": no file has one.
MARKS: dict[Separator, str] = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|", "space": " ", "none": "\x1f"}
SAMPLE_LINES = 40
SAMPLE_CHARACTERS = 4_000
LINE = re.compile(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+")
BLOCK = 1 << 16
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
THOUSANDS = re.compile(r"-?\d{1,3}(,\d{3})*(\.\d+)?")


def decode(data: bytes) -> str:
    matches = from_bytes(data, cp_isolation=["utf_8", "cp949", "utf_16", "cp1252"], threshold=1.0)
    # Matches are ranked as prose, where UTF-8's ℃ or − among figures loses to the letters that cp1252 makes of it.
    best = min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    if best is None or len(CONTROL.findall(head := str(best)[:BLOCK].rstrip("\x00"))) > max(1, len(head) / 100):
        raise Refusal("table.not_a_table")
    return str(best)


def text_grid(text: str, separator: Separator) -> Grid:
    check_size(max(text.count("\n"), text.count("\r") // 2), 1)
    grid = grid_of(_rows(text, MARKS[separator]))
    return grid if separator == "comma" else replace(grid, widths=None)


def guess_separator(text: str) -> Separator:
    """The separator that leaves the most digits inside whole numbers and times."""
    # Notes may fill the top, so look at the middle too.
    half = len(text) // 2
    middle = text[half : half + SAMPLE_CHARACTERS].splitlines()[1:-1] if half > SAMPLE_CHARACTERS / 2 else []
    sample = [*islice(_lines(text), SAMPLE_LINES), *middle[:SAMPLE_LINES]]
    lines = [line[:SAMPLE_CHARACTERS].strip("\r\n") for line in sample if line.strip()]
    scores: dict[Separator, int] = {}
    for separator, mark in MARKS.items():
        rows = [
            [tidy(cell) for cell in next(csv.reader([line], delimiter=mark, skipinitialspace=True)) if cell.strip()]
            for line in lines
        ]
        if separator == "none" or any(len(row) > 1 and (len(rows) == 1 or any(map(_is_value, row))) for row in rows):
            scores[separator] = sum(sum(map(str.isdigit, cell)) for row in rows for cell in row if _is_value(cell))
    best = max(scores, key=scores.__getitem__)
    return _comma_or_none(lines) if best == "comma" and scores["none"] == scores["comma"] else best


def _comma_or_none(lines: list[str]) -> Separator:
    """Every line reads as one number, such as 1,350 or 12,5, and as two cells too."""
    numbers = [line.strip() for line in lines if is_number(line.strip())]
    if len(numbers) < 2:
        return "comma"
    above = lines[: [line.strip() for line in lines].index(numbers[0])]
    if above and "," in above[-1]:
        return "comma"
    firsts = [number.partition(",")[0] for number in numbers]
    if all(first.isdigit() for first in firsts) and all("," in number for number in numbers):
        steps = {int(later) - int(earlier) for earlier, later in pairwise(firsts)}
        if steps in ({1}, {-1}) or all(is_stamp(first) for first in firsts):
            return "comma"
    uneven = len({number.count(",") for number in numbers}) > 1
    if above or uneven or (all(map(THOUSANDS.fullmatch, numbers)) and min(map(len, firsts)) < 3):
        return "none"
    raise Question("table.which_separator", "separator", ["comma", "none"], example=numbers[0])


def _is_value(cell: str) -> bool:
    return is_number(cell) or is_stamp(cell)


def _lines(text: str) -> Iterator[str]:
    """The lines, cut a block at a time so that a long file is never held twice."""

    def blocks() -> Iterator[list[str]]:
        start = 0
        while start < len(text):
            end = text.find("\n", start + BLOCK) + 1 or len(text)
            yield LINE.findall(text, start, end)
            start = end

    return chain.from_iterable(blocks())


def _rows(text: str, mark: str) -> Iterator[list[str]]:
    reader = csv.reader(_lines(text), delimiter=mark, skipinitialspace=True)
    line = 0
    try:
        for row in reader:
            if reader.line_num > line + 1 and _swallowed_rows(row, mark):
                raise Refusal("table.open_quote", line=line + 1)
            line = reader.line_num
            yield row
    except csv.Error:  # a cell longer than any real one
        code = "table.open_quote" if reader.line_num > line + 1 else "table.not_a_table"
        raise Refusal(code, line=line + 1) from None


def _swallowed_rows(row: list[str], mark: str) -> bool:
    """Whether a cell with line breaks is really rows of data behind a quotation mark that was never closed."""
    later_lines = [line.split(mark) for cell in row for line in cell.splitlines()[1:3]]
    return any(
        sum(_is_value(tidy(cell)) for cell in cells) >= (1 if mark == MARKS["none"] else 2) for cells in later_lines
    )
