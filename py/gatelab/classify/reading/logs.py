"""A sensor log: its rows, gathered from one table or from the pieces of a long one, and where its recordings begin."""

import re
from collections.abc import Iterable

import numpy as np

from gatelab.classify.examples import Floats
from gatelab.classify.labels import cleaned, finding
from gatelab.classify.reading.parts import Part, stacked
from gatelab.classify.reading.profiles import SHORTEST_RUN, numbers_in
from gatelab.classify.reading.roles import Roles
from gatelab.classify.reading.sensor_roles import TIME_OF_DAY
from gatelab.classify.reading.sheets import Sheet
from gatelab.errors import Refusal
from gatelab.tables.cells import Column, check_rows

GAP = 5  # usual steps of the clock


def log_of(sheets: Iterable[Sheet], roles: Roles) -> Part:
    """Of each sheet only the columns in use are kept, and readings as numbers, so a long log fits in memory."""
    words: dict[str, list[Column]] = {name: [] for name in (roles.label, roles.group, *roles.dividers) if name}
    readings = {channel: bytearray() for channel in roles.channels}  # these grow in place
    numbered, moments, bad_lines = [], [], []
    for table, bad in sheets:
        numbered.append(table.lines)
        bad_lines += bad
        for name, pieces in words.items():
            pieces.append(table.named(name))
        for channel, (name,) in roles.channels.items():
            readings[channel] += numbers_in(table.named(name)).tobytes()
        if roles.clock:
            moments.append((_seconds if roles.clock_is_time_of_day else numbers_in)(table.named(roles.clock)))
    lines, columns = np.concatenate(numbered), {name: stacked(pieces) for name, pieces in words.items()}
    channels = {channel: np.frombuffer(values, np.float64) for channel, values in readings.items()}

    # A row of units above the readings, or a remark below them, is no part of the log.
    used = columns[roles.label].filled if roles.label else np.zeros(len(lines), np.bool_)
    for values in channels.values():
        used |= ~np.isnan(values)
    rows = slice(used.argmax(), len(used) - used[::-1].argmax())
    check_rows(len(lines[rows]))
    part = Part(lines[rows], lines[rows] == lines[rows.start])
    part.bad_lines = sorted([*bad_lines, *np.delete(lines, rows).tolist()])
    part.channels = {channel: values[rows] for channel, values in channels.items()}
    _follow_words(part, {name: column.at(rows) for name, column in columns.items()}, roles)
    # Arduino's sketches print an empty line after each gesture, and all are of one length.
    blocks = np.flatnonzero(np.diff(part.lines, prepend=-1) > 1)
    if len(blocks) > 3 and len(sizes := np.unique(np.diff(blocks))) == 1 and sizes[0] >= 20:
        part.starts[blocks] = True
    if roles.clock:
        _follow_clock(part, np.diff(np.concatenate(moments)[rows]), roles.clock, roles.clock_is_time_of_day)
    return part


def _seconds(column: Column) -> Floats:
    found = map(TIME_OF_DAY.search, column.texts)
    seconds = [3600 * int(one[1]) + 60 * int(one[2]) + float(one[3] or 0) if one else np.nan for one in found]
    return np.array(seconds)[column.index]


def _filled_down(column: Column) -> Column:
    return column.at(np.maximum.accumulate(np.where(column.filled, np.arange(len(column)), 0)))


def _follow_words(part: Part, columns: dict[str, Column], roles: Roles) -> None:
    """Labels and groups stand on every row, or on each recording's first."""
    part.labels, part.groups = columns.get(roles.label or ""), columns.get(roles.group or "")
    for name in roles.dividers:
        part.starts[1:] |= np.diff(_filled_down(columns[name]).index) != 0
    if part.labels is None:
        return
    given = np.flatnonzero(part.labels.filled)
    if len(given) > 1 and np.median(np.diff(given)) >= SHORTEST_RUN:
        part.labels, part.groups = _filled_down(part.labels), part.groups and _filled_down(part.groups)
        part.starts[given] = True
        part.notes.append(finding("labels_on_first_rows"))
    else:
        spellings = np.unique([cleaned(text).casefold() for text in part.labels.texts], return_inverse=True)[1]
        if SHORTEST_RUN * np.count_nonzero(np.diff(spellings[part.labels.index[given]])) > len(given):
            raise Refusal("classify.labels_flicker", label=roles.label or "")


def _follow_clock(part: Part, steps: Floats, name: str, is_time_of_day: bool) -> None:
    """A step back, or one far longer than the usual, begins a new recording."""
    if is_time_of_day:
        steps, unit = steps % 86400, 1.0
    elif re.search(r"ms|milli", name.casefold()):
        unit = 0.001
    else:
        unit = 1.0 if re.search(r"\(s\)|sec|초", name.casefold()) else 0.0
    if (forward := steps[steps > 0]).size:
        longest = max(GAP * float(np.median(forward)), 3 * float(np.quantile(forward, 0.9)))
        gaps = (steps > longest) | (steps < -1.5 * float(np.median(forward)))
        if (count := int(gaps.sum())) and 2 * SHORTEST_RUN * count < len(steps):
            part.starts[1:] |= gaps
            part.notes.append(finding("clock_gaps", name=name))
        usual, unit = steps[(steps >= 0) & ~gaps], unit or float(np.median(forward) < 0.5)  # only seconds are split so
        part.rate = 1 / (unit * float(usual.mean())) if unit and usual.any() else None
