"""xlsx, xls and ods to cells. Imported only when a workbook arrives: the page installs calamine on first use."""

import datetime
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from itertools import chain

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from gatelab.errors import Refusal
from gatelab.tables.cells import Grid, grid_of

MAX_SHEET_CELLS = 3_000_000
MAX_UNPACKED_BYTES = 200_000_000
DIMENSION = re.compile(rb'<dimension ref="(?:[A-Z]+\d+:)([A-Z]+)(\d+)"')
FILLED_CELL = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>]*(?<!/)>')


class Workbook:
    def __init__(self, data: bytes) -> None:
        with _refusing_damage():
            if data.startswith(b"PK"):
                _check_archive(zipfile.ZipFile(BytesIO(data)))
            self._book = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.sheets = [
            sheet.name for sheet in sorted(sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
        ]
        self._can_merge = b"opendocument" not in data[:200]

    def grid(self, name: str) -> Grid:
        with _refusing_damage():
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=self._can_merge)
        if sheet.start is None or sheet.end is None:
            return grid_of([])
        _check_cells(sheet.end[0] + 1, sheet.end[1] + 1)
        # Rows start at the sheet's top, but at its first used column. Padding keeps the letters that Excel shows.
        margin = [""] * sheet.start[1]
        grid = grid_of(list(chain(margin, map(_text, row))) for row in sheet.iter_rows())
        for (top, left), (bottom, _) in sheet.merged_cell_ranges if self._can_merge else []:
            if top < grid.codes.shape[0] and left < grid.codes.shape[1]:
                grid.codes[top : bottom + 1, left] = grid.codes[top, left]
        return replace(grid, widths=None)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except PasswordError:
        raise Refusal("table.password") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise Refusal("table.not_a_workbook") from None
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # how Rust gives up; the class cannot be imported
            raise
        raise Refusal("table.not_a_workbook") from None


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.16g}"
    if isinstance(cell, datetime.datetime):
        # Excel keeps times as fractions of a day, so 01:00 may come back as 00:59:59.999.
        return str((cell + datetime.timedelta(milliseconds=500)).replace(microsecond=0))
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(round(cell.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(cell)


def _check_archive(archive: zipfile.ZipFile) -> None:
    """Refuse before calamine sets memory aside for every cell up to the farthest one."""
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Refusal("table.workbook_too_large", limit=f"{MAX_SHEET_CELLS:,}")
    for name in archive.namelist():
        if not re.fullmatch(r"xl/worksheets/[^/]+\.xml", name):
            continue
        with archive.open(name) as sheet:
            block = sheet.read(1 << 16)
            stated = DIMENSION.search(block)
            if stated and int(stated[2]) * _column_number(stated[1]) <= MAX_SHEET_CELLS:
                continue
            # The stated size counts cells that are only coloured, so look at the cells themselves.
            height = width = 0
            while block:
                if cells := FILLED_CELL.findall(block):
                    height = max(height, int(cells[-1][1]))
                    width = max(width, *map(_column_number, {column for column, _ in cells}))
                    _check_cells(height, width)
                more = sheet.read(1 << 20)
                block = more and block[-200:] + more


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * int(26**place) for place, letter in enumerate(reversed(letters)))


def _check_cells(height: int, width: int) -> None:
    if height * width > MAX_SHEET_CELLS:
        raise Refusal("table.workbook_too_large", limit=f"{MAX_SHEET_CELLS:,}")
