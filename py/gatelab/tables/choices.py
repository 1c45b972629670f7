"""What a student can decide about a file, and the question that is asked when the file does not decide it."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, get_args

from gatelab.errors import Refusal
from gatelab.preparation import Preparation

Encoding = Literal["utf_8", "cp949", "utf_16", "cp1252"]
Separator = Literal["tab", "semicolon", "comma", "bar", "space", "none"]
Layout = Literal["rows", "columns", "calendar"]
Order = Literal["ymd", "dmy", "mdy"]
Period = Literal["year", "quarter", "month", "week", "day"]
Decimal = Literal["point", "comma"]
Blanks = Literal["missing", "zero"]
Duplicates = Literal["mean", "sum", "first", "last"]
Placeholders = Literal["missing", "keep"]
Suffix = Literal["scale", "unit"]
Triangle = Literal["fall", "rise"]

ENCODINGS: tuple[Encoding, ...] = get_args(Encoding)
NAME_JOINT = " / "  # between the parts of a name that comes from several cells


class FileChoices(Preparation, total=False):
    """How one file is read and prepared. Whatever is left out is guessed."""

    encoding: Encoding
    sheet: str
    separator: Separator
    header_row: int  # counted from 1; 0 for no header
    layout: Layout
    time: str  # "" for no times
    time_parts: list[str]  # columns that complete the time, such as the hour
    order: Order
    period: Period
    decimal: Decimal
    suffix: Suffix  # whether the K of 280K means a thousand
    triangle: Triangle  # what △ means
    where: dict[str, str]
    value: str
    inputs: list[str]
    blanks: dict[str, Blanks]  # by column
    placeholders: Placeholders
    duplicates: Duplicates


class Choices(FileChoices, total=False):
    joined: FileChoices  # for the second file, whose value and inputs become further inputs


class Question(Refusal):
    """The file can be read in several ways. Setting `choice` (for `column`, if any) to one of `options` settles it."""

    def __init__(self, code: str, choice: str, options: Sequence[str], /, **values: str | float) -> None:
        super().__init__(code, **values)
        self.choice = choice
        self.options = list(options)
        self.column = str(values.get("column", ""))


class JoinedRefusal(Refusal):
    """The second file's refusal or question, which its own choices must settle."""

    def __init__(self, cause: Refusal) -> None:
        super().__init__(cause.code, **cause.values)
        self.cause = cause


@contextmanager
def about_second_file() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise JoinedRefusal(refusal) from None


def plain(name: str) -> str:
    """A name without the differences that typing makes: case, spaces, and ℃ against °C."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def find_name(wanted: str, names: Sequence[str]) -> int | None:
    """The place of the one name that is meant: written in full, as one part of it, or without its unit."""
    if wanted in names:
        return names.index(wanted)
    key = plain(wanted)
    parts = [[plain(part) for part in name.split(NAME_JOINT)] for name in names]
    for fits in (
        [key in (plain(name), "".join(own)) for name, own in zip(names, parts, strict=True)],
        [key in own for own in parts],
        [any(key == part.partition("(")[0] for part in own) for own in parts],
    ):
        if sum(fits) == 1:
            return fits.index(True)
    return None


def listed(names: Sequence[str], most: int = 12) -> str:
    """Names for a message."""
    return ", ".join(name[:60] for name in names[:most]) + (", …" if len(names) > most else "")
