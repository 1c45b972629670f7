"""xlsx, xls and ods to cells. Imported only when a workbook arrives: the page installs calamine on first use."""

import datetime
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
from gatelab.tables.extents import check_extents, check_sheet_cells


class Workbook:
    def __init__(self, data: bytes) -> None:
        with _refusing_damage():
            if data.startswith(b"PK"):
                check_extents(zipfile.ZipFile(BytesIO(data)))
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
        check_sheet_cells((sheet.end[0] + 1) * (sheet.end[1] + 1))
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
