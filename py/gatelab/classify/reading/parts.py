"""The rows of one file, once its columns' roles are known, and those of several files as one."""

from dataclasses import dataclass, field

import numpy as np

from gatelab.classify.examples import Floats, Form
from gatelab.classify.labels import finding
from gatelab.classify.reading.profiles import numbers_in
from gatelab.classify.reading.roles import Roles
from gatelab.classify.reading.sheets import Sheet
from gatelab.classify.reading.text_roles import ticks
from gatelab.messages import Finding
from gatelab.tables import Table
from gatelab.tables.cells import Column, Mask, Places, check_rows
from gatelab.tables.choices import listed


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
    notes: list[Finding] = field(default_factory=list)
    bad_lines: list[int] = field(default_factory=list)

    def constant(self, text: str) -> Column:
        return Column([text], np.zeros(len(self.lines), np.intp))


def part_of(sheet: Sheet, roles: Roles) -> Part:
    """Of sentences, or of recordings that each fill a row or a column."""
    table = sheet.table
    labels, groups = (table.named(name) if name else None for name in (roles.label, roles.group))
    part = Part(table.lines, table.rows == 0, labels, groups, bad_lines=sheet.bad_lines)
    if roles.shape == "columns":
        _by_column(part, table, roles)
    elif roles.shape == "rows":
        _by_row(part, table, roles)
    else:
        part.texts = table.named(roles.texts[0])
    if roles.flags:  # a row with no 1, or with several, has no label
        ticked = ticks(table, roles.flags)
        part.labels = Column(["", *roles.flags], np.where(ticked.sum(axis=0) == 1, ticked.argmax(axis=0) + 1, 0))
        part.notes.append(finding("labels_from_flags", names=listed(roles.flags)))
    return part


def _by_column(part: Part, table: Table, roles: Roles) -> None:
    names = roles.texts or roles.channels["value"]
    codes = table.cells.codes[:, [table.place(name) for name in names]].T
    classes, rows = np.nonzero(codes)
    part.labels, part.lines, part.starts = Column(names, classes), table.lines[rows], np.diff(classes, prepend=-1) != 0
    part.notes.append(finding("labels_from_columns", names=listed(names)))
    if roles.texts:
        part.texts = table.cells.line(codes[classes, rows])
    else:
        part.channels = {"value": np.stack([numbers_in(table.named(name)) for name in names])[classes, rows]}


def _by_row(part: Part, table: Table, roles: Roles) -> None:
    for channel, names in roles.channels.items():
        part.channels[channel] = np.stack([numbers_in(table.named(name)) for name in names], axis=1).ravel()
    steps = len(names)
    rows = table.rows.repeat(steps)
    part.form, part.lines, part.starts = "rows", table.lines[rows], np.diff(rows, prepend=-1) != 0
    part.labels, part.groups = (column and column.at(rows) for column in (part.labels, part.groups))
    part.notes.append(finding("example_a_row", count=f"{len(table.lines):,}", steps=steps))


def stacked(columns: list[Column]) -> Column:
    places: dict[str, int] = {}
    index = [np.array([places.setdefault(text, len(places)) for text in one.texts])[one.index] for one in columns]
    return Column(list(places), np.concatenate(index).astype(np.intp))


def joined(parts: list[Part]) -> Part:
    first = parts[0]
    if len(parts) == 1:
        return first
    if not first.texts and first.form == "log":
        check_rows(sum(len(part.lines) for part in parts))

    def column(name: str) -> Column | None:
        if all(getattr(part, name) is None for part in parts):
            return None
        return stacked([getattr(part, name) or part.constant("") for part in parts])

    return Part(
        np.concatenate([part.lines for part in parts]),
        np.concatenate([part.starts for part in parts]),
        labels=column("labels"),
        groups=column("groups"),
        texts=column("texts"),
        channels={name: np.concatenate([part.channels.pop(name) for part in parts]) for name in list(first.channels)},
        form=first.form,
        rate=first.rate,
        notes=[note for part in parts for note in part.notes],
        bad_lines=[line for part in parts for line in part.bad_lines],
    )
