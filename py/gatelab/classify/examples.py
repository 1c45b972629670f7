"""Labelled data: sentences, or rows of sensor readings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NotRequired, Self, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gatelab.classify.labels import LEFT_OUT, NO_LABEL, finding, line_list, sort_labels
from gatelab.classify.settings import MAX_SENTENCES
from gatelab.errors import Refusal
from gatelab.messages import Finding
from gatelab.tables.cells import Column, Mask, Places, tidy
from gatelab.tables.choices import Encoding, Separator

Floats = NDArray[np.float64]
Kind = Literal["sentences", "sensors"]
Form = Literal["log", "rows", "motion", "strokes"]  # a log is cut into windows; in the rest a recording is one example
Shape = Literal["log", "rows", "columns"]  # a row is a moment or a text; a row is a recording; a column is a class
Purpose = Literal["train", "test", "answer"]

GESTURES = "motion", "strokes"
FEWEST_SENTENCES, FEWEST_OF_A_CLASS = 10, 3
FEWEST_ROWS = 8  # of a class in a log
MAX_CHANNELS = 24
MAX_CHARACTERS = 10_000  # in one text
READ_TOKENS = 300  # of each text
SHOWN_CHARACTERS = 200
MAX_READING = 1e100
EMAIL = re.compile(r"[A-Za-z0-9._+-]{1,64}@[\w-]+\.[A-Za-z.]+")


class LabelChoices(TypedDict, total=False):
    """How a labelled file is read. Whatever is left out is guessed."""

    text: str
    label: str
    group: str  # rows that share a value stay on one side of the split; "" for none
    channels: list[str]
    rename: dict[str, str]  # labels and their new names; "" leaves one out
    shape: Shape
    encoding: Encoding
    sheet: str
    separator: Separator
    header_row: int


def shown(text: str) -> str:
    """A text as results and reports quote it."""
    return EMAIL.sub("…@…", text[: 2 * SHOWN_CHARACTERS])[:SHOWN_CHARACTERS]


def column_of(cells: Column | Sequence[object]) -> Column:
    if isinstance(cells, Column):
        return cells
    places: dict[str, int] = {}
    index = [places.setdefault("" if cell is None else tidy(str(cell)), len(places)) for cell in cells]
    return Column(list(places), np.array(index, np.intp))


@dataclass(eq=False, kw_only=True)
class Labelled:
    classes: list[str]
    labels: Places  # each row's class. Data that is only to be answered may have NO_LABEL
    lines: Places  # each row's number in its file
    files: list[str] = field(default_factory=list)  # their names, where there are several
    groups: Places | None = None
    notes: list[Finding] = field(default_factory=list)  # what was understood, left out or cut
    choices: LabelChoices = field(default_factory=lambda: LabelChoices())

    def check_classes(self) -> None:
        if not self.classes or (self.labels < 0).any():
            raise Refusal("classify.blank_labels")
        if len(self.classes) < 2:
            raise Refusal("classify.one_class", label=self.classes[0])

    @property
    def example_labels(self) -> Places:
        return self.labels

    @property
    def counts(self) -> dict[str, int]:
        labels = self.example_labels
        return dict(zip(self.classes, np.bincount(labels[labels >= 0]).tolist(), strict=False))


def _columns(
    count: int, labels: Column | Sequence[object], groups: Column | Sequence[object] | None, lines: Places | None
) -> tuple[Column, Column | None, Places]:
    if len(labels) != count or (groups is not None and len(groups) != count):
        raise Refusal("classify.unequal")
    numbered = np.arange(1, count + 1) if lines is None else lines
    return column_of(labels), None if groups is None else column_of(groups), numbered


def _kept(numbers: Places, lines: Places, unlabelled: bool, notes: list[Finding]) -> Places:
    if not unlabelled and (bare := numbers == NO_LABEL).any():
        notes.append(finding("left_out_no_label", count=f"{bare.sum():,}", lines=line_list(lines[bare])))
    rows = np.flatnonzero(numbers >= (NO_LABEL if unlabelled else 0))
    if not len(rows):
        raise Refusal("classify.blank_labels")
    return rows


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
        *,
        rename: Mapping[str, str] | None = None,
        purpose: Purpose = "train",
    ) -> Self:
        """Rows without a text or a usable label are left out, with a note. To be answered, a row needs no label."""
        if len(texts) > MAX_SENTENCES:
            raise Refusal("classify.too_many", count=f"{len(texts):,}", most=f"{MAX_SENTENCES:,}")
        written, (named, grouped, lines) = column_of(texts), _columns(len(texts), labels, groups, lines)
        lengths = np.array([len(text) for text in written.texts], np.intp)[written.index]
        usable = np.flatnonzero((lengths > 0) & (lengths <= MAX_CHARACTERS))
        if not len(usable):
            raise Refusal("classify.no_texts")
        fewest = FEWEST_OF_A_CLASS if purpose == "train" else 1
        own = Column(named.texts, named.index[usable])
        classes, numbers, notes = sort_labels(own, lines[usable], rename or {}, fewest)
        kept = _kept(numbers, lines[usable], purpose == "answer", notes)
        rows = usable[kept]
        if empty := int((named.filled & (lengths == 0)).sum()):
            notes.append(finding("left_out_empty", count=f"{empty:,}"))
        if (enormous := lengths > MAX_CHARACTERS).any():
            notes.append(finding("left_out_enormous", most=f"{MAX_CHARACTERS:,}", lines=line_list(lines[enormous])))
        return cls(
            texts=[written.texts[place] for place in written.index[rows].tolist()],
            classes=classes,
            labels=numbers[kept],
            lines=lines[rows],
            # A sentence with a blank for its group is a group of its own.
            groups=None if grouped is None else np.where(grouped.filled[rows], grouped.index[rows], -1 - rows),
            notes=notes,
        )


@dataclass(eq=False, kw_only=True)
class Recordings(Labelled):
    """Rows in the order of time. A recording is an unbroken run of rows with one label in one group."""

    kind: ClassVar[Kind] = "sensors"
    channels: list[str]
    values: Floats  # (rows, channels), NaN where there is no reading
    bounds: Places  # recording k is the rows from bounds[k] up to bounds[k + 1]
    form: Form = "log"
    rate: float | None = None  # rows a second, where a clock says so

    @property
    def example_labels(self) -> Places:
        return self.labels if self.form == "log" else self.labels[self.bounds[:-1]]

    @classmethod
    def of(
        cls,
        channels: Mapping[str, ArrayLike],
        labels: Column | Sequence[object],
        groups: Column | Sequence[object] | None = None,
        lines: Places | None = None,
        *,
        starts: Mask | None = None,
        form: Form = "log",
        rename: Mapping[str, str] | None = None,
        purpose: Purpose = "train",
    ) -> Self:
        """`starts` marks the rows that begin a recording though their label and group go on."""
        if not 1 <= len(channels) <= MAX_CHANNELS:
            raise Refusal("classify.channel_count", count=len(channels), most=MAX_CHANNELS)
        named, grouped, lines = _columns(len(labels), labels, groups, lines)
        columns = [np.asarray(column, np.float64) for column in channels.values()]
        if any(column.shape != (len(named),) for column in columns):
            raise Refusal("classify.unequal")
        begun = np.zeros(len(named), np.intp) if starts is None else starts.cumsum()
        first = np.arange(len(named)) if form == "log" else np.flatnonzero(np.diff(begun, prepend=-1))
        # A class of a few rows, among classes of hundreds, is a slip of the pen or a pause between them.
        fewest = max(FEWEST_ROWS, min(100, len(named) // 100)) if form == "log" else 2
        own = Column(named.texts, named.index[first])
        classes, numbers, notes = sort_labels(own, lines[first], rename or {}, fewest if purpose == "train" else 1)
        _kept(numbers, lines[first], purpose == "answer", notes)
        numbers = np.repeat(numbers, np.diff(first, append=len(named)))
        rows = np.flatnonzero(numbers > (LEFT_OUT if purpose == "answer" else NO_LABEL))
        values = np.empty((len(rows), len(columns)))
        for place, column in enumerate(columns):
            values[:, place] = np.where(np.abs(column) < MAX_READING, column, np.nan)[rows]
        people = None if grouped is None else grouped.index[rows]
        # One or two rows that were left out do not cut a recording in two.
        ends = (np.diff(numbers[rows]) != 0) | (np.diff(rows) > 3) | (np.diff(begun[rows]) != 0)
        bounds = np.flatnonzero(
            np.concatenate([[True], ends if people is None else ends | (np.diff(people) != 0), [True]])
        )
        if form == "log" and (gaps := np.isnan(values).any(axis=1)).any():
            notes.append(finding("gap_lines", count=f"{gaps.sum():,}", lines=line_list(lines[rows][gaps])))
        return cls(
            channels=list(channels),
            values=values,
            bounds=bounds,
            form=form,
            classes=classes,
            labels=numbers[rows],
            lines=lines[rows],
            groups=people,
            notes=notes,
        )


Examples = Sentences | Recordings


class LabelledText(TypedDict):
    text: str
    label: str


class LabelledOverview(TypedDict):
    kind: Kind
    count: int  # of sentences, of a log's rows, or of whole recordings
    classes: list[str]
    counts: list[int]
    choices: LabelChoices
    preview: list[LabelledText]
    channels: list[str]
    recordings: int
    form: NotRequired[Form]
    notes: list[Finding]


def overview(examples: Examples) -> LabelledOverview:
    labels, preview = examples.example_labels, []
    if isinstance(examples, Sentences):
        each = max(1, 6 // max(1, len(examples.classes)))
        for number, name in enumerate(examples.classes):
            rows = np.flatnonzero(labels == number)
            spread = rows[:: max(1, len(rows) // each)][:each]
            preview += [LabelledText(text=shown(examples.texts[row]), label=name) for row in spread]
    return LabelledOverview(
        kind=examples.kind,
        count=len(labels),
        classes=examples.classes,
        counts=list(examples.counts.values()),
        choices=examples.choices,
        preview=preview,
        channels=examples.channels if isinstance(examples, Recordings) else [],
        recordings=len(examples.bounds) - 1 if isinstance(examples, Recordings) else 0,
        form=examples.form if isinstance(examples, Recordings) else "log",
        notes=examples.notes,
    )
