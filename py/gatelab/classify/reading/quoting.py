"""Lines to cells, where people type: a quoted cell stays whole, and a stray quotation mark is text."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, tee
from typing import cast

from gatelab.tables.text import lines_of

HEAD = 200  # lines to guess from


def split_rows(text: str, mark: str) -> Iterator[list[str]]:
    """A row for each line. A cell with line breaks is followed by as many empty rows, so lines keep their numbers."""
    lines = tee((line.rstrip("\r\n") for line in lines_of(text)), 1)[0]

    def ahead() -> list[str]:
        return list(islice(tee(lines)[1], HEAD))

    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?={re.escape(mark)}|\Z)|([^{re.escape(mark)}]*)')
    opening = re.compile(rf'(?:^|{re.escape(mark)}) *"(?:[^"]|"")*+\Z')
    quoted = re.compile(rf'(?<![^\n{re.escape(mark)}]) *"(?:[^"]|"")*+" *(?![^\n{re.escape(mark)}])')
    records = quoted.sub("_", "\n".join(ahead())).split("\n")
    usual = Counter(line.count(mark) for line in records if line.strip() and '"' not in line).most_common(1)
    marks = usual[0][0] if usual else "".join(ahead()[:1]).count(mark)
    for line in lines:
        if '"' not in line:
            yield line.split(mark)
            continue
        further = 0
        if line.count('"') % 2 and opening.search(line):
            further = _lines_of_record([line, *ahead()], cell, mark, marks) - 1
        yield _cells("\n".join([line, *islice(lines, further)]), cell)
        yield from [[]] * further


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
