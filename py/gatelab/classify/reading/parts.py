"""The rows of one file, once its columns' roles are known, and those of several files as one."""

import re
from dataclasses import dataclass, field

import numpy as np

from gatelab.classify.examples import Floats, Form, LabelChoices
from gatelab.classify.labels import cleaned, finding
from gatelab.classify.reading.roles import SHORTEST_RUN, Roles, ticks
from gatelab.classify.reading.sheets import Sheet
from gatelab.errors import Refusal
from gatelab.messages import Finding
from gatelab.tables import Table
from gatelab.tables.cells import Column, Mask, Places, check_rows, fill_down
from gatelab.tables.choices import listed
from gatelab.tables.numbers import decimal_votes, read_numbers

TIME_OF_DAY = re.compile(r"(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?")
GAP = 5  # usual steps of the clock


@dataclass(eq=False)
class Part:
    lines: Places
    starts: Mask  # the rows that begin a recording
    labels: Column | None = None
    groups: Column | None = None
    texts: Column | None = None
    channels: dict[str, Floats] = field(default_factory=dict)
    form: Form = "log"
    rate: float | None = None
    choices: LabelChoices = field(default_factory=lambda: LabelChoices())
    notes: list[Finding] = field(default_factory=list)
    bad_lines: list[int] = field(default_factory=list)


def part_of(sheet: Sheet, roles: Roles) -> Part:
    table = sheet.table

    def column(name: str | None) -> Column | None:
        return None if name is None else table.column(table.place(name))

    part = Part(table.lines, table.rows == 0, column(roles.label), column(roles.group), choices=roles.choices)
    part.bad_lines = sheet.bad_lines
    if roles.shape == "columns":
        _by_column(part, table, roles)
    elif roles.texts:
        part.texts = column(roles.texts[0])
        if roles.flags:
            part.labels = _flagged(table, roles.flags)
            part.notes.append(finding("labels_from_flags", names=listed(roles.flags)))
    elif roles.shape == "rows":
        _by_row(part, table, roles)
    else:
        _log(part, table, roles)
    return part


def _numbers(table: Table, name: str) -> Floats:
    column = table.column(table.place(name))
    try:
        return np.array([text or "nan" for text in column.texts], np.float64)[column.index]
    except ValueError:
        votes = decimal_votes(column.texts[:1000])[0]
        commas = votes["comma"] > votes["point"] or (not votes and any("," in text for text in column.texts[:50]))
        return read_numbers(column, "comma" if commas else "point", "unit").values


def _by_column(part: Part, table: Table, roles: Roles) -> None:
    names = roles.texts or roles.channels["value"]
    codes = table.cells.codes[:, [table.place(name) for name in names]].T
    classes, rows = np.nonzero(codes)
    part.labels, part.lines, part.starts = Column(names, classes), table.lines[rows], np.diff(classes, prepend=-1) != 0
    part.notes.append(finding("labels_from_columns", names=listed(names)))
    if roles.texts:
        part.texts = table.cells.line(codes[classes, rows])
    else:
        part.channels = {"value": np.stack([_numbers(table, name) for name in names])[classes, rows]}


def _flagged(table: Table, names: list[str]) -> Column:
    """A row with no 1, or with several, has no label."""
    ticked = ticks(table, names)
    return Column(["", *names], np.where(ticked.sum(axis=0) == 1, ticked.argmax(axis=0) + 1, 0))


def _by_row(part: Part, table: Table, roles: Roles) -> None:
    for channel, names in roles.channels.items():
        part.channels[channel] = np.stack([_numbers(table, name) for name in names], axis=1).ravel()
    steps = len(names)
    part.form, part.lines, part.starts = (
        "rows",
        table.lines.repeat(steps),
        np.arange(len(table.lines) * steps) % steps == 0,
    )
    part.labels, part.groups = (
        one and Column(one.texts, one.index.repeat(steps)) for one in (part.labels, part.groups)
    )
    part.notes.append(finding("example_a_row", count=f"{len(table.lines):,}", steps=steps))


def _log(part: Part, table: Table, roles: Roles) -> None:
    part.channels = {channel: _numbers(table, name) for channel, (name,) in roles.channels.items()}
    for name in roles.dividers:
        part.starts[1:] |= np.diff(fill_down(table.cells.codes[:, table.place(name)])) != 0
    if roles.label:
        codes = table.cells.codes[:, table.place(roles.label)]
        given = np.flatnonzero(codes)
        if len(given) > 1 and np.median(np.diff(given)) >= SHORTEST_RUN:
            part.labels, part.starts[given] = table.cells.line(fill_down(codes)), True
            part.notes.append(finding("labels_on_first_rows"))
            if roles.group:
                part.groups = table.cells.line(fill_down(table.cells.codes[:, table.place(roles.group)]))
        else:
            _check_runs(table.cells.line(codes[given]), roles.label)
    # Arduino's sketches print an empty line after each gesture, and all are of one length.
    blocks = np.flatnonzero(np.diff(table.lines, prepend=-1) > 1)
    if len(blocks) > 3 and len(sizes := np.unique(np.diff(blocks))) == 1 and sizes[0] >= 20:
        part.starts[blocks] = True
    if roles.clock:
        _follow_clock(part, table, roles.clock)


def _check_runs(labels: Column, name: str) -> None:
    spellings = np.unique([cleaned(text).casefold() for text in labels.texts], return_inverse=True)[1]
    if SHORTEST_RUN * np.count_nonzero(np.diff(spellings[labels.index])) > len(labels):
        raise Refusal("classify.labels_flicker", label=name)


def _follow_clock(part: Part, table: Table, name: str) -> None:
    """A step back, or one far longer than the usual, begins a new recording."""
    column = table.column(table.place(name))
    if TIME_OF_DAY.search(column[len(column) // 2]):
        found = (TIME_OF_DAY.search(text) for text in column.texts)
        seconds = [3600 * int(one[1]) + 60 * int(one[2]) + float(one[3] or 0) if one else np.nan for one in found]
        steps, unit = np.diff(np.array(seconds)[column.index]) % 86400, 1.0
    else:
        steps = np.diff(_numbers(table, name))
        unit = (
            0.001
            if re.search(r"ms|milli", name.casefold())
            else float(bool(re.search(r"\(s\)|sec|초", name.casefold())))
        )
    if (forward := steps[steps > 0]).size:
        longest = max(GAP * float(np.median(forward)), 3 * float(np.quantile(forward, 0.9)))
        gaps = (steps > longest) | (steps < -1.5 * float(np.median(forward)))
        if (count := int(gaps.sum())) and 2 * SHORTEST_RUN * count < len(steps):
            part.starts[1:] |= gaps
            part.notes.append(finding("clock_gaps", name=name))
        usual = steps[(steps >= 0) & ~gaps]
        part.rate = 1 / (unit * float(usual.mean())) if unit and usual.any() else None


def joined(parts: list[Part], continued: bool = False) -> Part:
    """`continued` parts are pieces of one file, so a recording goes on from one to the next."""
    first = parts[0]
    if len(parts) == 1:
        return first
    if not first.texts and first.form == "log":
        check_rows(sum(len(part.lines) for part in parts))
    for part in parts[1:] if continued else ():
        part.starts[0] = False

    def column(name: str) -> Column | None:
        if all(getattr(part, name) is None for part in parts):
            return None
        places, index = dict[str, int](), []
        for part in parts:
            own = getattr(part, name) or Column([""], np.zeros(len(part.lines), np.intp))
            index.append(np.array([places.setdefault(text, len(places)) for text in own.texts], np.intp)[own.index])
        return Column(list(places), np.concatenate(index))

    return Part(
        np.concatenate([part.lines for part in parts]),
        np.concatenate([part.starts for part in parts]),
        labels=column("labels"),
        groups=column("groups"),
        texts=column("texts"),
        channels={name: np.concatenate([part.channels.pop(name) for part in parts]) for name in list(first.channels)},
        form=first.form,
        rate=first.rate,
        choices=first.choices,
        notes=[note for part in parts for note in part.notes],
        bad_lines=[line for part in parts for line in part.bad_lines],
    )
