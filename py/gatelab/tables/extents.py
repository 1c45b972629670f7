"""How far a workbook's cells reach, read from its XML. calamine sets memory aside for every cell up to the farthest."""

import re
import zipfile
from collections.abc import Iterator
from typing import IO

from gatelab.errors import Refusal

MAX_SHEET_CELLS = 3_000_000
MAX_UNPACKED_BYTES = 200_000_000
OPEN_SHEETS = 3  # all sheets of an ods are opened at once, and together may be this many times the limit

SHEET = re.compile(rb"<(?:\w+:)?worksheet\b")
USUAL_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^>]*+(?<!/)>')
UNUSUAL_CELL = re.compile(rb'<(?:c(?! r="[A-Z]{1,3}\d{1,9}")|\w+:c)[\s>/]')
ROW_OR_CELL = re.compile(rb"<(?:\w+:)?(row|c)(?=[\s>/])([^>]*)>")
PLACE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})(\d{1,18})""")
ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s>/])([^>]*)>")
REPEATS = re.compile(rb"""-repeated\s*=\s*["'](\d{1,18})""")


def check_extents(archive: zipfile.ZipFile) -> None:
    """The size that a sheet states is no guide: it may be wrong, and counts cells that are only coloured."""
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
        check_sheet_cells(MAX_SHEET_CELLS + 1)
    for name in archive.namelist():
        with archive.open(name) as part:
            if name == "content.xml":
                _check_ods(part)
            elif SHEET.search(part.read(4096)):
                if archive.getinfo(name).file_size > 10 * MAX_SHEET_CELLS:
                    check_sheet_cells(sum(block.count(b"</c>") for block in _blocks(part)))  # far quicker
                part.seek(0)
                if not _check_usual_xlsx(part):
                    part.seek(0)
                    _check_any_xlsx(part)


def check_sheet_cells(cells: int) -> None:
    if cells > MAX_SHEET_CELLS:
        raise Refusal("table.workbook_too_large", limit=f"{MAX_SHEET_CELLS:,}")


def _blocks(part: IO[bytes]) -> Iterator[bytes]:
    """The XML a piece at a time, never cut inside a tag."""
    rest = b""
    while more := part.read(1 << 20):
        block, end, rest = (rest + more).rpartition(b">")
        yield block + end


def _check_usual_xlsx(part: IO[bytes]) -> bool:
    """The quick way, for cells as Excel writes them. False if there are others."""
    height = width = 0
    for block in _blocks(part):
        if UNUSUAL_CELL.search(block):
            return False
        if cells := USUAL_CELL.findall(block):
            columns, rows = map(set, zip(*cells, strict=True))
            height, width = max(height, *map(int, rows)), max(width, *map(_column_number, columns))
            check_sheet_cells(height * width)
    return True


def _check_any_xlsx(part: IO[bytes]) -> None:
    """A row or a cell that does not give its place follows the one before."""
    row = column = height = width = 0
    for block in _blocks(part):
        for tag, attributes in ROW_OR_CELL.findall(block):
            place = PLACE.search(attributes)
            if tag == b"row":
                row, column = int(place[2]) if place else row + 1, 0
                continue
            column = _column_number(place[1].upper()) if place else column + 1
            if not attributes.endswith(b"/"):
                height, width = max(height, int(place[2]) if place else row), max(width, column)
        check_sheet_cells(height * width)


def _check_ods(part: IO[bytes]) -> None:
    """Rows and cells come with a count of repeats. Empty ones run on to the sheet's edge, and cost nothing."""
    row = column = height = width = earlier_sheets = 0
    for block in _blocks(part):
        for tag, attributes in ODS_TAG.findall(block):
            repeats = int(found[1]) if (found := REPEATS.search(attributes)) else 1
            if tag == b"table":
                check_sheet_cells(height * width)
                earlier_sheets, row, height, width = earlier_sheets + height * width, 0, 0, 0
            elif tag == b"table-row":
                row, column = row + repeats, 0
            else:
                column += repeats
                if b"value" in attributes or b"formula" in attributes or not attributes.endswith(b"/"):
                    height, width = row, max(width, column)
        check_sheet_cells(max(height * width, (earlier_sheets + height * width) // OPEN_SHEETS))


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * int(26**place) for place, letter in enumerate(reversed(letters)))
