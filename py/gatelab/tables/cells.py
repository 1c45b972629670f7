"""A sheet of cells. Each distinct text is kept once, and the sheet is a matrix of numbers that point to the texts.

That keeps a long file small, lets each text be parsed once, and makes turning a table on its side free.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count, islice

import numpy as np
from numpy.typing import NDArray

from gatelab.errors import Refusal

MAX_MEGABYTES = 50
MAX_LOG_MEGABYTES = 200  # of sensor readings to classify, which are read a piece at a time
MAX_ROWS = 1_000_000
MAX_CELLS = 20_000_000
MARGIN_ROWS = 400  # for titles, names and notes, beyond the rows of data
CHUNK_ROWS = 2_000
SAMPLE_ROWS = 200

Codes = NDArray[np.int32]
Places = NDArray[np.intp]
Mask = NDArray[np.bool_]

INVISIBLE = re.compile("[\x00-\x08\x1a\u200b\u200e\u200f\u2060\ufeff]")


@dataclass(frozen=True, eq=False)
class Column:
    """Cells in a line: cell `i` holds `texts[index[i]]`."""

    texts: list[str]
    index: Places

    def __len__(self) -> int:
        return len(self.index)

    def __getitem__(self, row: int) -> str:
        return self.texts[int(self.index[row])]

    def at(self, rows: Places | Mask | slice) -> "Column":
        return Column(self.texts, self.index[rows])

    def where(self, test: Callable[[str], object]) -> Mask:
        """The cells whose text passes. Each distinct text is tested once."""
        return np.array([bool(test(text)) for text in self.texts], dtype=np.bool_)[self.index]

    @property
    def filled(self) -> Mask:
        return self.where(bool)


@dataclass(frozen=True, eq=False)
class Grid:
    """Cell (row, column) holds `texts[codes[row, column]]`. Code 0 is the blank."""

    texts: list[str]
    codes: Codes
    widths: Codes | None = None  # for text with commas between cells: how many cells each line had

    def line(self, codes: Codes) -> Column:
        """A row or a column of `codes`, with only the texts that it uses."""
        used, index = np.unique(codes, return_inverse=True)
        return Column([self.texts[code] for code in used.tolist()], index)

    def row(self, row: int) -> list[str]:
        return [self.texts[code] for code in self.codes[row].tolist()]


def grid_of(rows: Iterable[Sequence[str]]) -> Grid:
    """Collect rows of any lengths, a chunk at a time."""
    seen: defaultdict[str, int] = defaultdict(count().__next__)
    seen[""]
    chunks, remaining, height, width = [], iter(rows), 0, 0
    while chunk := list(islice(remaining, CHUNK_ROWS)):
        lengths = np.fromiter(map(len, chunk), dtype=np.int32)
        height, width = height + len(chunk), max(width, int(lengths.max()))
        check_size(height, width)
        chunks.append((lengths, np.fromiter(map(seen.__getitem__, chain.from_iterable(chunk)), dtype=np.int32)))

    # An untidy text takes the code of its tidy form, so texts that differ only in stray spaces become one.
    recode = np.arange(len(seen), dtype=np.int32)
    for code, text in _untidy(list(seen)):
        recode[code] = seen[tidy(text)]

    codes = np.zeros((height, width), dtype=np.int32)
    widths = np.zeros(height, dtype=np.int32)
    for top, (lengths, flat) in zip(range(0, height, CHUNK_ROWS), chunks, strict=True):
        codes[top : top + CHUNK_ROWS][np.arange(width) < lengths[:, None]] = recode[flat]
        widths[top : top + CHUNK_ROWS] = lengths
    return Grid(list(seen), codes, widths)


def check_size(height: int, width: int) -> None:
    check_rows(height - MARGIN_ROWS)
    check_cells(min(height, MAX_ROWS) * width)


def check_rows(rows: int) -> None:
    if rows > MAX_ROWS:
        raise Refusal("table.too_many_rows", limit=f"{MAX_ROWS:,}")


def check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise Refusal("table.too_many_cells", limit=f"{MAX_CELLS:,}")


def tidy(text: str) -> str:
    """One space for each run of tabs, line breaks and odd spaces; Hangul from a Mac put back into syllables."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", INVISIBLE.sub("", text))
    text = " ".join(text.split())
    return text[2:-1] if text[:2] == '="' and text[-1] == '"' else text


def _untidy(texts: list[str]) -> Iterator[tuple[int, str]]:
    """The texts that may need tidying, with their places. Most batches need none, and one look shows it."""
    for start in range(0, len(texts), CHUNK_ROWS):
        batch = texts[start : start + CHUNK_ROWS]
        joined = " ".join(filter(None, batch))
        if '="' in joined or tidy(joined) != joined:
            yield from enumerate(batch, start)


def sample_of(rows: Places) -> Places:
    """The first rows and some spread over the rest: enough to guess from."""
    rest = rows[SAMPLE_ROWS:]
    return np.concatenate([rows[:SAMPLE_ROWS], rest[:: len(rest) // SAMPLE_ROWS + 1]])


def fill_down(codes: Codes) -> Codes:
    """Give each blank the code before it, as merged cells mean."""
    return codes[np.maximum.accumulate(np.where(codes != 0, np.arange(len(codes)), 0))]


def letters(place: int) -> str:
    """A spreadsheet's name for a column: A, B, …, AA."""
    return (letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
