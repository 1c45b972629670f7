"""Text to cells: CSV with any usual separator, pasted cells, or a bare list of numbers."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, pairwise

from charset_normalizer import from_bytes

from gatelab.errors import Refusal
from gatelab.tables import monitor
from gatelab.tables.cells import MARGIN_ROWS, MAX_ROWS, Grid, check_cells, check_rows, grid_of, tidy
from gatelab.tables.choices import ENCODINGS, Encoding, Question, Separator
from gatelab.tables.numbers import is_number
from gatelab.tables.stamps import is_stamp

# The unit separator stands for "none": no file has one.
MARKS: dict[Separator, str] = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|", "space": " ", "none": "\x1f"}
SAMPLE_LINES = 40
SAMPLE_CHARACTERS = 4_000
LINE_END = re.compile(r"\r{0,3}\n|\r")
LINE = re.compile(rf"[^\r\n]*+(?:{LINE_END.pattern})|[^\r\n]+")
BLOCK = 1 << 16
THOUSANDS = re.compile(r"-?\d{1,3}(,\d{3})*(\.\d+)?")
QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
WORD = re.compile(r"\S+")


def decode(data: bytes, encoding: Encoding | None = None) -> tuple[str, str] | None:
    """The text and the name of its encoding, or None if the bytes are not text."""
    # A table is not prose, so the library is given no sample to judge as prose: only whether the bytes decode counts.
    best = from_bytes(data, cp_isolation=[encoding] if encoding else list(ENCODINGS), steps=1, chunk_size=1).best()
    return None if best is None else (str(best), best.encoding)


def text_grid(text: str, separator: Separator) -> Grid:
    mark = MARKS[separator]
    if monitor.TIME.search(text, 0, SAMPLE_CHARACTERS):
        text = monitor.TIME.sub(rf"\1{mark}", text)
    _check_size(text, mark)
    rows = _tabbed_rows(text) if separator == "tab" and _has_whole_lines(text) else _rows(text, mark)
    top = list(islice(rows, MARGIN_ROWS))
    name_row_names(top, text)
    _mend_names(top, list(islice(lines_of(text), len(top))) if separator == "space" else [], mark)
    grid = grid_of(chain(top, rows))
    return grid if separator == "comma" else replace(grid, widths=None)


def guess_separator(text: str) -> Separator:
    """The separator that leaves the most digits inside whole numbers and times."""
    # Notes may fill the top, so look at the middle too.
    half = len(text) // 2
    middle = text[half : half + SAMPLE_CHARACTERS].splitlines()[1:-1] if half > SAMPLE_CHARACTERS / 2 else []
    sample = [*islice(lines_of(text[: 16 * BLOCK]), SAMPLE_LINES), *middle[:SAMPLE_LINES]]
    lines = [monitor.TIME.sub("", line[:SAMPLE_CHARACTERS]).strip("\r\n") for line in sample if not line.isspace()]
    scores: dict[Separator, int] = {}
    for separator, mark in MARKS.items():
        rows = [
            [tidy(cell) for cell in next(csv.reader([line], delimiter=mark, skipinitialspace=True)) if cell.strip()]
            for line in lines
        ]
        if separator == "none" or any(len(row) > 1 and (len(rows) == 1 or any(map(_is_value, row))) for row in rows):
            scores[separator] = sum(sum(map(str.isdigit, cell)) for row in rows for cell in row if _is_value(cell))
        # Names and rows that split alike settle it, even where the cells have a form that is not known.
        alike = len(rows) > 2 and all(len(row) == len(rows[0]) > 1 for row in rows)
        if alike and separator != "space" and not any(map(_is_value, rows[0])):
            return separator
    if are_sentences(lines):
        # Sentences have too few digits to go by, and spaces and commas of their own.
        for separator in ("tab", "semicolon", "comma"):
            if sum(MARKS[separator] in line for line in lines) > max(2, 0.8 * len(lines)):
                return separator
    best = max(scores, key=scores.__getitem__)
    return _comma_or_none(lines) if best == "comma" and scores["none"] == scores["comma"] else best


def are_sentences(lines: list[str]) -> bool:
    return sum(sum(map(str.isalpha, line)) > 2 * sum(map(str.isdigit, line)) for line in lines) > 0.8 * len(lines)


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


def _check_size(text: str, mark: str) -> None:
    """Refuse by counting marks, before any cell is made. Titles, names and notes are not rows of data."""
    lines = max(text.count("\n"), text.count("\r") - 3 * text.count("\r\n")) + (text[-1] not in "\r\n")
    if lines > MAX_ROWS:
        ends = [*islice(lines_of(text), MARGIN_ROWS // 2), *text[-BLOCK:].splitlines()[-MARGIN_ROWS // 2 :]]
        cells = (line[:SAMPLE_CHARACTERS].replace('"', "").split(mark) for line in ends)
        check_rows(lines - sum(not any(_is_value(tidy(cell)) for cell in row) for row in cells))
    marks = text.count(mark) - (2 * text.count("  ") if mark == " " else 0)
    check_cells(min(lines, MAX_ROWS) * ((marks + lines) // lines))
    if marks >= MAX_ROWS and lines < MARGIN_ROWS:  # a list that lies along one line
        for line in text.splitlines():
            check_rows(line.count(mark) - (2 * line.count("  ") if mark == " " else 0))


def lines_of(text: str) -> Iterator[str]:
    """The lines, cut a block at a time so that a long file is never held twice."""

    def blocks() -> Iterator[list[str]]:
        start = 0
        while start < len(text):
            ends = (text.find(mark, start + BLOCK, start + 2 * BLOCK) for mark in "\n\r")
            found = LINE_END.search(text, next((end for end in ends if end >= 0), start + BLOCK))
            end = found.end() if found else len(text)
            yield LINE.findall(text, start, end)
            start = end

    return chain.from_iterable(blocks())


def _rows(text: str, mark: str) -> Iterator[list[str]]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    reader = csv.reader(lines_of(text), delimiter=mark, skipinitialspace=True)
    line = 0
    for row in reader:
        if reader.line_num > line + 1 and _swallowed_rows(row, mark):
            raise Refusal("table.open_quote", line=line + 1)
        line = reader.line_num
        yield row


def _swallowed_rows(row: list[str], mark: str) -> bool:
    """Whether a cell with line breaks is really rows of data behind a quotation mark that was never closed."""
    later_lines = [line.split(mark) for cell in row for line in islice(lines_of(cell), 1, 3)]
    return any(
        sum(_is_value(tidy(cell)) for cell in cells) >= (1 if mark == MARKS["none"] else 2) for cells in later_lines
    )


def _has_whole_lines(text: str) -> bool:
    """Whether every line with a quotation mark has the usual number of tabs, so that no quotation hides one."""
    if '"' not in text:
        return False
    usual = Counter(line.count("\t") for line in islice(lines_of(text), MARGIN_ROWS)).most_common(1)[0][0]
    return usual > 0 and all(line.count("\t") == usual for line in lines_of(text) if '"' in line)


def _tabbed_rows(text: str) -> Iterator[list[str]]:
    """Most writers of tabs quote nothing, so a quotation mark is text unless it neatly wraps its cell."""
    for line in lines_of(text):
        cells = line.rstrip("\r\n").split("\t")
        if '"' in line:
            cells = list(map(unquoted, cells))
        yield cells


def unquoted(cell: str) -> str:
    return found[1].replace('""', '"') if (found := QUOTED.fullmatch(cell.strip())) else cell


def name_row_names(rows: list[list[str]], text: str) -> None:
    """R writes a name before each row, quoted or counted from 1, and no heading over them."""
    filled = [row for row in rows if any(map(str.strip, row))]
    widths = [len(row) for row in filled]
    start = widths.index(max(widths, key=widths.count)) if filled else 0
    names, body = filled[start - 1] if start else [], filled[start:]
    if len(body) < 2 or len(names) < 2 or any(len(row) != len(names) + 1 for row in body[:-1]):
        return
    firsts = [row[0] for row in body]
    counted = firsts[:3] == ["1", "2", "3"] and not all(re.fullmatch(r"\d{3}(\.\d+)?", row[-1]) for row in body)
    quoted = start == 1 and text.lstrip().startswith('"') and f'"{firsts[0]}"' in text[:BLOCK]
    ends_in_a_mark = names[-1] and not any(row[-1] for row in body)  # then that is the rows' further cell
    if (counted or quoted) and len(set(firsts)) == len(firsts) and not ends_in_a_mark:
        names.insert(0, "rownames")


def _mend_names(rows: list[list[str]], lines: list[str], mark: str) -> None:
    """Put the names above the first row of data over their own columns. `lines` are given where spaces separate."""

    def is_data(row: list[str]) -> bool:
        cells = [tidy(cell) for cell in row[:50] if cell]
        return len(cells) > 1 and not cells[0].startswith("#") and sum(map(_is_value, cells)) * 2 >= len(cells)

    first = next((number for number, row in enumerate(rows) if is_data(row)), 0)
    if not lines:
        if first and rows[first - 1][:1] == ["#"] and len(rows[first - 1]) == len(rows[first]) + 1:
            del rows[first - 1][0]  # the mark of a comment, not the name of a column
        return
    if '"' in "".join(lines[: first + 1]):
        return
    columns = _spans(lines[first])
    if any(len(_spans(line)) != len(columns) for line in lines[first : first + 2] if line.strip()):
        return  # those were figures in a title
    aligned = "  " in lines[first].strip()
    for number in range(first - 1, -1, -1):
        line = re.sub(r"^\s*#+", lambda found: " " * len(found[0]), lines[number])
        words = line.split()
        if not words:
            break
        if len(words) != len(columns):
            # Without alignment nothing says which column a name is for, so the line is a title.
            words = _by_position(line, columns) if aligned else [mark.join(words)]
        rows[number] = words


def _spans(line: str) -> list[tuple[int, int]]:
    return [word.span() for word in WORD.finditer(line)]


def _by_position(line: str, columns: Iterable[tuple[int, int]]) -> list[str]:
    """Each word goes to the column that it overlaps most, or else lies nearest to."""
    names = dict.fromkeys(columns, "")
    for start, end in _spans(line):
        nearest = max(names, key=lambda column: min(end, column[1]) - max(start, column[0]))
        names[nearest] += f" {line[start:end]}"
    return list(names.values())
