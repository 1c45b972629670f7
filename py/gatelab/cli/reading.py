"""The options that say how to read a file, shared by `inspect` and `forecast`."""

import argparse
import sys
from pathlib import Path
from typing import cast, get_args

from gatelab.errors import Refusal
from gatelab.tables import Choices, DataFile, Reader
from gatelab.tables.cells import MAX_MEGABYTES
from gatelab.tables.choices import Blanks, Decimal, Duplicates, Layout, Order, Period, Placeholders, Separator


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a CSV file, a workbook or a list of numbers; - for standard input"
    )
    add = parser.add_argument_group("reading the file (whatever is left out is guessed)").add_argument
    add("--value", metavar="COLUMN", help="the column to forecast: its name, or its number counted from 0")
    add("--input", metavar="COLUMN", dest="inputs", action="append", help="a further input; may be repeated")
    add("--where", metavar="COLUMN=VALUE", action="append", help="use only these rows; may be repeated")
    add("--time", metavar="COLUMN", help="the column of times, or none")
    add(
        "--time-part", metavar="COLUMN", dest="time_parts", action="append", help="a month, day or hour column, or none"
    )
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--header-row", metavar="N", type=int, help="the row of column names, counted from 1; 0 for none")
    add("--layout", choices=get_args(Layout), help="times run down the rows, across the columns, or both ways")
    add("--separator", choices=get_args(Separator), help="what stands between cells")
    add("--order", choices=get_args(Order), help="the order of year, month and day")
    add("--period", choices=get_args(Period), help="which figures to use where the file mixes periods")
    add("--decimal", choices=get_args(Decimal), help="the decimal mark")
    add("--blanks", metavar="[COLUMN=]{zero,missing}", action="append", help="what a blank cell means")
    add("--placeholders", choices=get_args(Placeholders), help="whether an outlying -999 is a missing value")
    add("--duplicates", choices=get_args(Duplicates), help="how differing values for one time become one")


def open_reader(options: argparse.Namespace) -> Reader:
    """The file, read as the options say. Its `series` is ready to train on."""
    choices = _choices(options)
    most = MAX_MEGABYTES * 2**20 + 1  # one byte too many is enough to refuse it
    try:
        with sys.stdin.buffer if options.file == "-" else Path(options.file).open("rb") as stream:
            data = stream.read(most)
    except OSError as error:
        raise Refusal("cli.cannot_open", path=options.file, reason=error.strerror or "") from None
    return Reader(DataFile(data), choices)


def _choices(options: argparse.Namespace) -> Choices:
    given = {name: value for name in Choices.__annotations__ if (value := getattr(options, name)) is not None}
    if given.get("time") == "none":
        given["time"] = ""
    if given.get("time_parts") == ["none"]:
        given["time_parts"] = []
    given["where"], given["blanks"] = {}, {}
    for text in options.where or []:
        column, equals, value = text.partition("=")
        if not equals:
            raise Refusal("cli.needs_pair", text=text)
        given["where"][column] = value
    for text in options.blanks or []:
        column, _, meaning = text.rpartition("=")
        if meaning not in get_args(Blanks):
            raise Refusal("cli.needs_blanks", text=text)
        given["blanks"][column] = meaning
    return cast(Choices, given)
