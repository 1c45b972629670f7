"""Labelled data: sentences, or rows of sensor readings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, Self, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gatelab.classify.settings import MAX_SENTENCES
from gatelab.errors import Refusal
from gatelab.messages import Finding
from gatelab.tables.cells import Column, Places, tidy
from gatelab.tables.choices import Encoding, Separator, listed
from gatelab.tables.labelled import MAX_CLASSES
from gatelab.tables.numbers import is_number

Floats = NDArray[np.float64]
Kind = Literal["sentences", "sensors"]

FEWEST_SENTENCES = 10
MAX_CHANNELS = 24
MAX_CHARACTERS = 10_000  # in one text
READ_CHARACTERS = 200  # of each text
MAX_NAME = 60  # characters in a label
MAX_READING = 1e100


class LabelChoices(TypedDict, total=False):
    """How a labelled file is read. Whatever is left out is guessed."""

    text: str
    label: str
    group: str  # rows that share a value stay on one side of the split; "" for none
    channels: list[str]
    encoding: Encoding
    sheet: str
    separator: Separator
    header_row: int


def finding(code: str, **values: str | float) -> Finding:
    return Finding(code=f"classify.{code}", values=values)


def column_of(cells: Column | Sequence[object]) -> Column:
    if isinstance(cells, Column):
        return cells
    places: dict[str, int] = {}
    index = [places.setdefault("" if cell is None else tidy(str(cell)), len(places)) for cell in cells]
    return Column(list(places), np.array(index, np.intp))


def classes_of(labels: Column, rows: Places) -> tuple[list[str], Places]:
    """The classes in order, and each row's. Labels that differ only in case are one class."""
    used = np.unique(labels.index[rows]).tolist()
    names = {labels.texts[place].casefold(): labels.texts[place] for place in reversed(used)}
    if len(names) > MAX_CLASSES:
        examples = listed([labels.texts[place] for place in used[:4]], 3)
        raise Refusal("classify.too_many_classes", count=f"{len(names):,}", most=MAX_CLASSES, examples=examples)
    if max(map(len, names)) > MAX_NAME:
        raise Refusal("classify.long_label", most=MAX_NAME, label=max(names.values(), key=len)[:30])
    order = sorted(names, key=lambda name: (len(name) if is_number(name) else MAX_NAME, name))
    numbers = np.zeros(len(labels.texts), np.intp)
    numbers[used] = [order.index(labels.texts[place].casefold()) for place in used]
    return [names[name] for name in order], numbers[labels.index[rows]]


@dataclass(eq=False, kw_only=True)
class Labelled:
    classes: list[str]
    labels: Places  # each row's class
    groups: Places | None = None
    notes: list[Finding] = field(default_factory=list)  # what was left out or cut
    choices: LabelChoices = field(default_factory=lambda: LabelChoices())

    def check_classes(self) -> None:
        if len(self.classes) < 2:
            raise Refusal("classify.one_class", label=self.classes[0])


def _labelled_rows(count: int, labels: Column, groups: Column | None) -> NDArray[np.bool_]:
    if len(labels) != count or (groups is not None and len(groups) != count):
        raise Refusal("classify.unequal")
    if not (filled := labels.filled).any():
        raise Refusal("classify.blank_labels")
    return filled


@dataclass(eq=False, kw_only=True)
class Sentences(Labelled):
    kind: ClassVar[Kind] = "sentences"
    texts: list[str]

    @classmethod
    def of(
        cls,
        texts: Column | Sequence[str],
        labels: Column | Sequence[object],
        groups: Column | Sequence[object] | None = None,
        lines: Places | None = None,
    ) -> Self:
        """Rows without a text or a label are left out, with a note. `lines` are the rows' numbers in their file."""
        if len(texts) > MAX_SENTENCES:
            raise Refusal("classify.too_many", count=f"{len(texts):,}", most=f"{MAX_SENTENCES:,}")
        written, named, grouped = column_of(texts), column_of(labels), None if groups is None else column_of(groups)
        lengths = np.array([len(text) for text in written.texts], np.intp)[written.index]
        if not lengths.any():
            raise Refusal("classify.no_texts")
        if lengths[row := int(lengths.argmax())] > MAX_CHARACTERS:
            line = row + 1 if lines is None else int(lines[row])
            raise Refusal("classify.enormous", line=line, count=f"{lengths[row]:,}", most=f"{MAX_CHARACTERS:,}")
        has_label = _labelled_rows(len(written), named, grouped)
        rows = np.flatnonzero(has_label & (lengths > 0))
        if not len(rows):
            raise Refusal("classify.blank_labels")
        classes, numbers = classes_of(named, rows)
        counts = {
            "left_out_empty": int((has_label & (lengths == 0)).sum()),
            "left_out_unlabelled": int((~has_label & (lengths > 0)).sum()),
            "cut_long": int((lengths[rows] > READ_CHARACTERS).sum()),
        }
        notes = [finding(code, count=f"{count:,}", most=READ_CHARACTERS) for code, count in counts.items() if count]
        # A sentence with a blank for its group is a group of its own.
        own = None if grouped is None else np.where(grouped.filled[rows], grouped.index[rows], -1 - rows)
        kept = [written.texts[place] for place in written.index[rows].tolist()]
        return cls(texts=kept, classes=classes, labels=numbers, groups=own, notes=notes)


@dataclass(eq=False, kw_only=True)
class Recordings(Labelled):
    """Rows in the order of time. A stretch is a run of rows with one label in one group, and no window leaves it."""

    kind: ClassVar[Kind] = "sensors"
    channels: list[str]
    values: Floats  # (rows, channels), NaN where there is no reading
    bounds: Places  # stretch k is the rows from bounds[k] up to bounds[k + 1]

    @classmethod
    def of(
        cls,
        channels: dict[str, ArrayLike],
        labels: Column | Sequence[object],
        groups: Column | Sequence[object] | None = None,
    ) -> Self:
        if not 1 <= len(channels) <= MAX_CHANNELS:
            raise Refusal("classify.channel_count", count=len(channels), most=MAX_CHANNELS)
        named, grouped = column_of(labels), None if groups is None else column_of(groups)
        columns = [np.asarray(column, np.float64) for column in channels.values()]
        if any(column.shape != (len(named),) for column in columns):
            raise Refusal("classify.unequal")
        rows = np.flatnonzero(_labelled_rows(len(named), named, grouped))
        classes, numbers = classes_of(named, rows)
        values = np.stack([column[rows] for column in columns], axis=1)
        values[~(np.abs(values) < MAX_READING)] = np.nan
        own = None if grouped is None else grouped.index[rows]
        ends = (np.diff(numbers) != 0) | (np.diff(rows) != 1) | (False if own is None else np.diff(own) != 0)
        bounds = np.concatenate([[0], np.flatnonzero(ends) + 1, [len(rows)]]).astype(np.intp)
        counts = {"left_out_unlabelled": len(named) - len(rows), "gaps": int(np.isnan(values).any(axis=1).sum())}
        notes = [finding(code, count=f"{count:,}") for code, count in counts.items() if count]
        return cls(
            channels=list(channels),
            values=values,
            bounds=bounds,
            classes=classes,
            labels=numbers,
            groups=own,
            notes=notes,
        )


Examples = Sentences | Recordings


class LabelledText(TypedDict):
    text: str
    label: str


class LabelledOverview(TypedDict):
    kind: Kind
    count: int  # of sentences, or of rows
    classes: list[str]
    counts: list[int]
    choices: LabelChoices
    preview: list[LabelledText]
    channels: list[str]
    recordings: int
    notes: list[Finding]


def overview(examples: Examples) -> LabelledOverview:
    labels, preview = examples.labels, []
    if isinstance(examples, Sentences):
        each = max(1, 8 // len(examples.classes))
        for number, name in enumerate(examples.classes):
            rows = np.flatnonzero(labels == number)
            spread = rows[:: max(1, len(rows) // each)][:each]
            preview += [LabelledText(text=examples.texts[row][:READ_CHARACTERS], label=name) for row in spread]
    return LabelledOverview(
        kind=examples.kind,
        count=len(labels),
        classes=examples.classes,
        counts=np.bincount(labels).tolist(),
        choices=examples.choices,
        preview=preview,
        channels=examples.channels if isinstance(examples, Recordings) else [],
        recordings=len(examples.bounds) - 1 if isinstance(examples, Recordings) else 0,
        notes=examples.notes,
    )
