"""Rows of several stations, shops or groups at each time: telling them apart, and making one series of them."""

import re

import numpy as np

from gatelab.calendars import Mask, Times, Whole
from gatelab.preparation import Stations
from gatelab.tables.cells import Column, Places
from gatelab.tables.choices import NAME_JOINT, plain
from gatelab.tables.series import Values, merged
from gatelab.tables.table import SUMMARY, Table

WHOLE_AREA = re.compile(r"전국|전체|전국계|all|nationwide")


def station_columns(table: Table, rows: Places, times: Times, labels: list[int], numeric: list[int]) -> list[int]:
    """The columns that tell apart rows of the same time, the most telling first. Names are preferred to codes."""
    distinct, groups = np.unique(times.astype(np.int64), return_inverse=True)
    found: list[int] = []
    while len(distinct) < len(rows):
        ranked = []
        for place in (place for place in labels if place not in found):
            column = table.column(place, rows)
            finer = groups.astype(np.int64) * len(column.texts) + column.index
            told_apart = len(np.unique(finer)) - len(distinct)
            # A remark on one of two copies of a row does not make two series.
            if (told_apart > 1 and all(column.texts)) or told_apart > 0.2 * len(rows):
                ranked.append(((told_apart, place not in numeric), place, finer))
        if not ranked:
            break
        _, place, finer = max(ranked, key=lambda entry: entry[0])
        found.append(place)
        distinct, groups = np.unique(finer, return_inverse=True)
    return found


def station_numbers(table: Table, rows: Places, places: list[int]) -> Whole:
    """A number for each row's station, from 0."""
    numbers = np.zeros(len(rows), dtype=np.int64)
    for place in places:
        column = table.column(place, rows)
        numbers = np.unique(numbers * len(column.texts) + column.index, return_inverse=True)[1].astype(np.int64)
    return numbers


def is_total(name: str) -> bool:
    """Whether a label, or one part of a joined name, sums up the others, as 전국 does the provinces."""
    return any(SUMMARY.fullmatch(part) or WHOLE_AREA.fullmatch(part) for part in map(plain, name.split(NAME_JOINT)))


def totals(column: Column) -> Mask:
    marked = column.where(is_total)
    return marked & (not marked.all())


def short_of_stations(values: Values, stations: Whole, starts: Places) -> Mask:
    """The times at which a station has no value, between its own first row and its last. One row a station and time."""
    moments = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(values)))
    opens = moments[np.unique(stations, return_index=True)[1]]
    closes = moments[::-1][np.unique(stations[::-1], return_index=True)[1]] + 1
    changes = np.bincount(opens, minlength=len(starts) + 1) - np.bincount(closes, minlength=len(starts) + 1)
    return np.asarray(np.add.reduceat((~np.isnan(values)).astype(np.intp), starts) < np.cumsum(changes)[:-1])


def over_stations(values: Values, stations: Whole, starts: Places, rule: Stations) -> Values:
    """A mean can do without a station. A sum would fall short, so it is missing."""
    result = merged(values, starts, rule)
    return np.where(short_of_stations(values, stations, starts), np.nan, result) if rule == "sum" else result
