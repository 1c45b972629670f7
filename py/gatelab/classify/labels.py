"""From the labels that people wrote to classes: one class for all spellings of a label, and none for a stray one."""

import re
import unicodedata
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple, TypedDict

import numpy as np

from gatelab.errors import Refusal
from gatelab.messages import Finding
from gatelab.tables.cells import Column, Places
from gatelab.tables.choices import listed
from gatelab.tables.labelled import MAX_CLASSES
from gatelab.tables.numbers import is_number

NO_LABEL, LEFT_OUT = -1, -2  # in place of a class's number
FILE_LINES = 2_000_000  # where there are several files, line n of file k has the number k · FILE_LINES + n
MAX_NAME = 60  # characters in a label
MOST_LISTED = 60  # labels that can be merged or dropped by hand
NO_LABELS = frozenset(["", "?", "??", "???", "n/a", "na", "n.a", "#n/a", "nan", "null", "결측"])
FULL_WIDTH = re.compile("[！-～]+")
EDGE_MARKS = " .,;:!'\"‘’“”。"
PLAIN_NUMBER = re.compile(r"[-+]?\d{1,9}([.,]\d+)?(e[-+]?\d\d?)?", re.IGNORECASE)


class FoundLabel(TypedDict):
    name: str
    count: int
    used_as: str  # its class, or "" if it is left out


class Sorted(NamedTuple):
    classes: list[str]
    numbers: Places  # each row's class
    notes: list[Finding]


def finding(code: str, **values: str | float) -> Finding:
    return Finding(code=f"classify.{code}", values=values)


def cleaned(label: str) -> str:
    """`1.0` is `1`, `긍정.` is `긍정`, and `?` is "", which is no label."""
    label = FULL_WIDTH.sub(lambda found: unicodedata.normalize("NFKC", found[0]), label)
    label = label.rstrip(EDGE_MARKS).lstrip(EDGE_MARKS.replace(".", "")) or label.strip(".")
    if PLAIN_NUMBER.fullmatch(label) and not re.fullmatch(r"\d,\d+(?<!,0)", label):
        return f"{float(label.replace(',', '.')) + 0:.12g}"
    return "" if label.casefold() in NO_LABELS else label


def spelled(column: Column) -> Column:
    """Each label in its commonest spelling, the blank first."""
    counts = np.bincount(column.index, minlength=len(column.texts))
    names, places = {"": ""}, np.zeros(len(counts), np.intp)
    numbers, signs = {"": 0}, "+" in column.texts
    for place in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)].tolist():
        name = cleaned(column.texts[place]) if signs or column.texts[place] != "-" else ""
        names.setdefault(name.casefold(), name)
        places[place] = numbers.setdefault(name.casefold(), len(numbers))
    return Column(list(names.values()), places[column.index])


def renamed(name: str, renames: Mapping[str, str]) -> str:
    """A * in a name to rename stands for any characters."""
    for exact in (True, False):
        for old, new in renames.items():
            key = cleaned(old).casefold()
            if name and (key == name.casefold() if exact else "*" in key and fnmatchcase(name.casefold(), key)):
                return cleaned(new)
    return name


def sort_labels(column: Column, lines: Places, renames: Mapping[str, str], fewest: int) -> Sorted:
    """A class with under `fewest` rows is left out, if others remain."""
    written = spelled(column)
    merged = spelled(Column([renamed(name, renames) for name in written.texts], written.index))
    counts = np.bincount(merged.index, minlength=len(merged.texts))
    labelled, counts[0] = int(counts[1:].sum()), 0
    rare = (counts > 0) & (counts < fewest)
    if (counts >= fewest).sum() < 2 or 4 * counts[rare].sum() > labelled:
        rare[:] = False  # then the refusal names the real cause
    kept = [merged.texts[place] for place in np.flatnonzero((counts > 0) & ~rare).tolist()]
    if len(kept) > MAX_CLASSES:
        raise Refusal("classify.too_many_classes", count=f"{len(kept):,}", most=MAX_CLASSES, examples=listed(kept, 3))
    if long := [name for name in kept if len(name) > MAX_NAME]:
        raise Refusal("classify.long_label", most=MAX_NAME, label=long[0][:30])
    classes = sorted(kept, key=lambda name: (len(name) if is_number(name) else MAX_NAME, name.casefold()))
    known = {name: number for number, name in enumerate(classes)}
    numbers = np.array([known.get(name, LEFT_OUT) for name in merged.texts], np.intp)[merged.index]
    numbers[written.index == 0] = NO_LABEL
    notes = []
    if rare.any():
        names = [merged.texts[place] for place in np.flatnonzero(rare).tolist()]
        notes.append(finding("left_out_rare", names=listed(names, 6), lines=line_list(lines[rare[merged.index]])))
    if dropped := int(((merged.index == 0) & (written.index != 0)).sum()):
        notes.append(finding("left_out_dropped", count=f"{dropped:,}"))
    if several := [name for name in classes if len(parts := re.split(" ?[,;|] ?", name)) > 1 and known.keys() & parts]:
        notes.append(finding("several_labels", names=listed([f"‘{name}’" for name in several], 3)))
    return Sorted(classes, numbers, notes)


def found_labels(column: Column, renames: Mapping[str, str], classes: list[str] | None) -> list[FoundLabel]:
    """The labels as written, commonest first, and what became of each. `classes` is None if they were refused."""
    written = spelled(column)
    counts = np.bincount(written.index, minlength=len(written.texts)).tolist()
    known = {name.casefold(): name for name in classes or []}
    found = []
    for name, count in list(zip(written.texts, counts, strict=True))[1 : MOST_LISTED + 1]:
        new = renamed(name, renames)
        used_as = new if classes is None else known.get(new.casefold(), "")
        found.append(FoundLabel(name=name[: 2 * MAX_NAME], count=count, used_as=used_as[: 2 * MAX_NAME]))
    return found


def line_list(lines: Places | list[int]) -> str:
    places = (divmod(int(line), FILE_LINES) for line in lines[:9])
    return listed([f"{line} (#{file})" if file else str(line) for file, line in places], 8)
