"""The options that say how to read and prepare a file, shared by every command that takes a series."""

import argparse
import re
import sys
from pathlib import Path
from typing import Any, cast, get_args

from gatelab.errors import Refusal
from gatelab.tables import Choices, DataFile, Reader
from gatelab.tables.cells import MAX_MEGABYTES
from gatelab.tables.choices import Blanks, about_second_file


def _option(choice: str, about: str, metavar: str | None = None, **more: object) -> dict[str, Any]:
    """Without a `metavar`, it takes the words that the choice's type lists."""
    words = None if metavar else get_args(Choices.__annotations__[choice])
    return {"dest": choice, "help": about, "metavar": metavar, "choices": words, **more}


READING = {
    "value": _option("value", "the column to forecast: its name, or its number counted from 0", "COLUMN"),
    "input": _option("inputs", "a further input: numbers, yes/no or categories; repeatable", "COLUMN", action="append"),
    "where": _option("where", "use only these rows; repeatable", "COLUMN=VALUE", action="append"),
    "time": _option("time", "the column of times or of elapsed time, or none", "COLUMN"),
    "time-part": _option("time_parts", "a month, week, day or hour column, or none", "COLUMN", action="append"),
    "encoding": _option("encoding", "that of a text file"),
    "sheet": _option("sheet", "the sheet of a workbook", "NAME"),
    "header-row": _option("header_row", "the row of column names, counted from 1; 0 for none", "N", type=int),
    "layout": _option("layout", "times run down the rows, across the columns, or both ways"),
    "separator": _option("separator", "what stands between cells"),
    "order": _option("order", "the order of year, month and day"),
    "period": _option("period", "which figures to use where the file mixes periods"),
    "decimal": _option("decimal", "the decimal mark"),
    "suffix": _option("suffix", "whether the K of 280K is a thousand or a unit"),
    "triangle": _option("triangle", "what a hollow upward triangle means"),
    "blanks": _option("blanks", "what a blank cell means", "[COLUMN=]{zero,missing}", action="append"),
    "placeholders": _option("placeholders", "whether an outlying -999 is missing"),
    "duplicates": _option("duplicates", "how differing values for one time become one"),
}
FOR_EACH_FILE = {
    "stations": _option("stations", "one series from all stations"),
    "outliers": _option("outliers", "leave out values that are far out of line"),
    "absent": _option("absent", "a time without a row means 0"),
    "take": _option("take", "what --every takes of each period; default: mean"),
}
FOR_BOTH_FILES = {
    "from": _option("start", "the first year, month or day, such as 2020 or 2020-03-05", "DATE"),
    "to": _option("end", "the last one, included whole", "DATE"),
    "months": _option("months", "only these months", "6,7,8"),
    "every": _option("every", "one value for each whole period"),
    "calendar": _option("calendar", "further inputs from the calendar", "weekday,hour,month"),
    "join": _option("join", "a second file of further inputs, read by --join-value, --join-where and so on", "FILE"),
}
SECOND = "join_"


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a CSV file, a workbook or a list of numbers; - for standard input"
    )
    for title, options in {
        "reading the file (whatever is left out is guessed)": READING,
        "preparing the series": FOR_EACH_FILE | FOR_BOTH_FILES,
    }.items():
        group = parser.add_argument_group(title)
        for flag, settings in options.items():
            group.add_argument(f"--{flag}", **settings)
    for flag, settings in (READING | FOR_EACH_FILE).items():
        hidden: dict[str, Any] = settings | {"dest": SECOND + settings["dest"], "help": argparse.SUPPRESS}
        parser.add_argument(f"--join-{flag}", **hidden)


def open_reader(options: argparse.Namespace) -> Reader:
    """The file, read and prepared as the options say. Its `series` is ready to train on."""
    choices, joined = _choices(options), _choices(options, SECOND)
    if options.join is None:
        if joined:
            raise Refusal("cli.needs_join")
        return Reader(DataFile(file_bytes(options.file)), choices)
    choices |= {"join": Path(options.join).name, "joined": joined}
    first, second = file_bytes(options.file), file_bytes(options.join)
    file = DataFile(first)
    with about_second_file():
        return Reader(file, choices, DataFile(second))


def file_bytes(path: str, megabytes: int = MAX_MEGABYTES) -> bytes:
    """Those of standard input for -."""
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as stream:
            return stream.read(megabytes * 2**20 + 1)  # one byte too many is enough to refuse it
    except OSError as error:
        raise Refusal("cli.cannot_open", path=path, reason=error.strerror or "") from None


def _choices(options: argparse.Namespace, prefix: str = "") -> Choices:
    found = {name: getattr(options, prefix + name, None) for name in Choices.__annotations__}
    given = {name: value for name, value in found.items() if value is not None}
    if given.get("time") == "none":
        given["time"] = ""
    if given.get("time_parts") == ["none"]:
        given["time_parts"] = []
    if "months" in given:
        given["months"] = _months(given["months"])
    if "calendar" in given:
        given["calendar"] = re.split(r"[, ]+", given["calendar"].strip())
    for text in given.pop("where", []):
        column, equals, value = text.partition("=")
        if not equals:
            raise Refusal("cli.needs_pair", text=text)
        given.setdefault("where", {})[column] = value
    for text in given.pop("blanks", []):
        column, _, meaning = text.rpartition("=")
        if meaning not in get_args(Blanks):
            raise Refusal("cli.needs_blanks", text=text)
        given.setdefault("blanks", {})[column] = meaning
    return cast(Choices, given)


def _months(text: str) -> list[int]:
    if not re.fullmatch(r"\d\d?([, ]+\d\d?)*", text.strip()):
        raise Refusal("prepare.bad_months")
    return [int(month) for month in re.findall(r"\d+", text)]
