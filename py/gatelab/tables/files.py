"""A file's bytes to sheets of cells, by what the bytes are and never by the file's name."""

import gzip
import re
import zlib
from collections.abc import Callable
from functools import cached_property
from io import BytesIO

from gatelab.errors import Refusal
from gatelab.tables import monitor
from gatelab.tables.cells import MAX_MEGABYTES, Grid
from gatelab.tables.choices import Encoding, Separator, find_name, listed
from gatelab.tables.text import BLOCK, decode, guess_separator, text_grid

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
GZIP_START = b"\x1f\x8b"
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|head|meta|table|style|body|div|workbook)\b", re.IGNORECASE)
BRACKETED_LIST = re.compile(r"\s*\[([^\[\]{}]*)\]\s*")


def check_file_size(size: int, megabytes: int = MAX_MEGABYTES) -> None:
    if size > megabytes * 2**20:
        raise Refusal("table.too_large", limit=megabytes)


def unzipped(data: bytes, megabytes: int) -> bytes:
    """What a gzip file holds, in all of its members. Any other file as it is."""
    check_file_size(len(data), megabytes)
    if not data.startswith(GZIP_START):
        return data
    unpacked = BytesIO()
    try:
        with gzip.GzipFile(fileobj=BytesIO(data)) as stream:
            while unpacked.write(stream.read(BLOCK)):  # one read up to the limit would set all that memory aside
                check_file_size(unpacked.tell(), megabytes)
    except (OSError, EOFError, zlib.error):
        raise Refusal("table.damaged_gzip") from None
    return unpacked.getvalue()


class DataFile:
    """An opened file. It keeps the cells that were last asked for, so that changing a choice does not read it again."""

    def __init__(self, data: bytes, encoding: Encoding | None = None) -> None:
        """`encoding` is that of a text file, and is guessed if left out."""
        self._data = data = unzipped(data, MAX_MEGABYTES)
        self.encoding: str | None = None  # none in a workbook
        if data.startswith(b"%PDF"):
            raise Refusal("table.pdf")
        if data.startswith(PICTURE_STARTS):
            raise Refusal("table.picture")
        self.sheets: list[str] = []  # none in plain text
        self.text = ""  # none in a workbook
        self._sheet_grid: Callable[[str], Grid]
        self._last: tuple[str, Grid] | None = None
        if data.startswith(WORKBOOK_STARTS):
            from gatelab.tables.workbook import Workbook

            book = Workbook(data)
            self.sheets, self._sheet_grid = book.sheets, book.grid
        elif MARKUP.match(text := self._decoded(encoding)):
            from gatelab.tables.markup import markup_grids

            grids = markup_grids(text)
            self.sheets, self._sheet_grid = list(grids), grids.__getitem__
        elif bracketed := BRACKETED_LIST.fullmatch(text):
            self.text = bracketed[1].replace("\r", " ").replace("\n", " ")
        elif re.match(r'\s*(\[\s*)?(\{\s*"|\[\s*["\d])', text):
            raise Refusal("table.is_model" if re.search('"gatelab-(model|classifier)"', text[:100]) else "table.json")
        else:
            self.text = monitor.as_table(text) or text
        if not self.sheets and not re.search(r'[^\s,;"]', self.text):
            raise Refusal("table.empty")

    def in_encoding(self, encoding: Encoding | None) -> "DataFile":
        return self if encoding is None or self.encoding in (None, encoding) else DataFile(self._data, encoding)

    def _decoded(self, encoding: Encoding | None) -> str:
        decoded = decode(self._data, encoding)
        if decoded is None:
            raise Refusal("table.wrong_encoding" if encoding else "table.not_a_table")
        text, self.encoding = decoded
        if len(CONTROL.findall(head := text[:BLOCK].rstrip("\x00"))) > max(1, len(head) / 100):
            raise Refusal("table.not_a_table")
        return text

    @cached_property
    def separator(self) -> Separator:
        return guess_separator(self.text)

    def sheet(self, name: str) -> Grid:
        return self._kept(name, lambda: self._sheet_grid(name))

    def sheet_named(self, wanted: str | None) -> str | None:
        """The first sheet if none is wanted. None in plain text."""
        place = find_name(wanted, self.sheets) if self.sheets and wanted is not None else 0
        if place is None:
            raise Refusal("table.no_sheet", name=str(wanted), names=listed(self.sheets))
        return self.sheets[place] if self.sheets else None

    def grid(self, sheet: str | None, separator: Separator | None) -> Grid:
        """The cells of that sheet, or else of the text, whose separator is guessed if left out."""
        if sheet is None:
            chosen = separator or self.separator
            grid = self._kept(chosen, lambda: text_grid(self.text, chosen))
        else:
            grid = self.sheet(sheet)
        if not grid.codes.any():
            raise Refusal("table.empty")
        return grid

    def _kept(self, key: str, read: Callable[[], Grid]) -> Grid:
        if self._last is None or self._last[0] != key:
            self._last = None  # free the old cells first
            self._last = key, read()
        return self._last[1]
