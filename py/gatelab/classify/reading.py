"""A file's bytes to labelled examples: which column holds the text or the readings, the label and the group."""

import csv
import re
from collections import Counter
from typing import cast

import numpy as np

from gatelab.classify.examples import FEWEST_SENTENCES, Examples, LabelChoices, Recordings, Sentences
from gatelab.errors import Refusal
from gatelab.tables import Choices, DataFile, Reader, Table, table_of
from gatelab.tables.cells import Grid, Mask, grid_of, tidy
from gatelab.tables.choices import listed
from gatelab.tables.clock import ELAPSED_NAME, TIME_NAME
from gatelab.tables.columns import ROUND_NAME, guess_decimal, holds_stamps, is_code, number_columns
from gatelab.tables.labelled import LABEL_NAME, MAX_CLASSES, is_dated
from gatelab.tables.numbers import is_number, read_numbers
from gatelab.tables.stamps import is_stamp, normal
from gatelab.tables.table import tall_table
from gatelab.tables.text import BLOCK, are_sentences, unquoted

TEXT_NAME = re.compile(r"text|sentence|document|review|comment|message|문장|리뷰|댓글|내용|본문|후기", re.IGNORECASE)
GROUP_NAME = re.compile(
    r"(group|file|recording|session|trial|take|subject|person|participant|user|그룹|파일|묶음|녹음|기록|회차|사람|참가자|피험자)"
    r"[ _]?(id|no|number|name|번호|이름|명)?"
)
COUNTER_NAME = re.compile(r"index|sample|frame|ms|secs?|seconds?|시간|시각|초")
WIDEST = 60  # columns that are searched
SHORTEST_STRETCH = 4  # rows; labels that change faster are not those of a recording


def read_examples(data: bytes, choices: LabelChoices | None = None, *, one_class: bool = False) -> Examples:
    """The sentences or sensor rows in a file, in pasted cells, or in typed lines that each end with a label.

    `one_class` admits data that is only to be scored.
    """
    choices = choices or {}
    reader, table, text = _table(data, choices)
    examples = _recordings(reader, table, choices) if text is None else _sentences(table, text, choices)
    if not one_class:
        examples.check_classes()
    return examples


def column_names(data: bytes, choices: LabelChoices | None = None) -> list[str]:
    choices = choices or {}
    about_file = {key: value for key, value in choices.items() if key not in ("text", "label", "channels")}
    return _table(data, cast(LabelChoices, about_file))[1].names


def _table(data: bytes, choices: LabelChoices) -> tuple[Reader, Table, int | None]:
    """The table, and its column of sentences if it has one."""
    if not data.strip():
        raise Refusal("classify.no_texts")
    reader = Reader(DataFile(data), cast(Choices, choices))
    if "separator" not in choices and reader.separator == "space" and are_sentences(_head(reader)):
        reader = Reader(reader.file, reader.choices | {"separator": "none"})
    if "channels" not in choices:
        grid = (None if "separator" in choices else _typed_lines(reader)) or reader.grid
        # Sentences give no sign of where a header ends, so it is the first row that is not a mere title.
        filled = np.count_nonzero(grid.codes[:50], axis=1)
        first = int((filled >= min(2, filled.max())).argmax())
        table = tall_table(Grid(grid.texts, grid.codes), choices.get("header_row", first + 1))
        if "header_row" not in choices and _names_are_data(table):
            table = tall_table(Grid(grid.texts, grid.codes * (np.arange(len(grid.codes)) >= first)[:, None]), 0)
        text = table.place(choices["text"]) if "text" in choices else _text_place(table, choices)
        if text is not None:
            return reader, table, text
    return reader, table_of(reader), None


def _head(reader: Reader) -> list[str]:
    return [line for line in reader.file.text[:BLOCK].splitlines()[:200] if line.strip()]


def _typed_lines(reader: Reader) -> Grid | None:
    """Lines that each end with a comma and a label. Their other commas and quotation marks belong to the sentence."""
    if reader.separator not in ("comma", "none"):
        return None
    head = _head(reader)
    widths = Counter(len(next(csv.reader([line], skipinitialspace=True))) for line in head)
    ends = [tidy(line.rpartition(",")[2]) for line in head if "," in line]
    labels = {end for end in ends if end and ends.count(end) > 1}
    firsts = [tidy(line.partition(",")[0]) for line in head]
    worded = sum(not (is_number(first) or is_stamp(first)) for first in firsts)
    if min(len(ends), worded) < 0.8 * len(head) or len(set(ends)) > min(MAX_CLASSES + 2, 2 + len(ends) / 2):
        return None
    if ends[0] not in labels and widths[1] + widths[2] < 0.1 * len(head) + 1:
        return None  # a header over three columns or more
    if sum(sum(map(str.isdigit, line)) > sum(map(str.isalpha, line)) for line in head) > len(head) / 2:
        return None  # readings
    lines = reader.file.text.splitlines()
    if any(line.count('"') % 2 and tidy(line.rpartition(",")[2]) not in labels for line in lines if '"' in line):
        return None  # a quoted cell with line breaks
    cells = (line.rsplit(",", 1) for line in lines)
    return grid_of([unquoted(cell) for cell in row] for row in cells)


def _names_are_data(table: Table) -> bool:
    """Whether the first row holds a label that later rows have too."""
    columns = (table.column(place, table.sample) for place in range(min(len(table.names), WIDEST)))
    return any(
        name in column.texts and len(column.texts) <= MAX_CLASSES + 1 and not LABEL_NAME.fullmatch(name)
        for name, column in zip(table.names, columns, strict=False)
    )


def _text_place(table: Table, choices: LabelChoices) -> int | None:
    """The column of words that vary from row to row: one named like a text, or else the longest."""
    label = table.place(choices["label"]) if "label" in choices else None
    ranked = []
    for place, name in enumerate(table.names[:WIDEST]):
        column = table.column(place, table.sample)
        is_worded = np.array([any(map(str.isalpha, text[:200])) and not is_number(text) for text in column.texts])
        worded, filled = int(is_worded.sum()), int(column.filled.sum())
        named = bool(TEXT_NAME.search(name)) and not is_code(name) and not LABEL_NAME.search(name)
        varied = worded > min(MAX_CLASSES, filled / 2) and is_worded[column.index].sum() * 2 > filled
        guessed = varied and not (holds_stamps(column) or GROUP_NAME.fullmatch(normal(name)) or _in_runs(table, place))
        if place != label and (guessed or (named and (worded or not filled))):
            ranked.append((named, sum(min(len(text), 200) for text in column.texts), place))
    return max(ranked)[2] if ranked else None


def _changes(table: Table, place: int) -> Mask:
    return np.diff(table.cells.codes[:, place]).astype(np.bool_)


def _in_runs(table: Table, place: int) -> bool:
    """As a recording's label or name is. Blanks, as between the answers to a survey, make no run."""
    codes = table.cells.codes[:, place]
    filled = codes[codes != 0]
    return bool(SHORTEST_STRETCH * (np.count_nonzero(np.diff(filled)) + 1) <= len(filled))


def _label_place(table: Table, choices: LabelChoices, taken: list[int | None]) -> int | None:
    """A column named like a label, or else the last one with a few values that each come again."""
    if "label" in choices:
        if (chosen := table.place(choices["label"])) in taken:
            raise Refusal("classify.same_column", name=table.names[chosen])
        return chosen
    ranked = []
    for place, name in enumerate(table.names[:WIDEST]):
        column = table.column(place, table.sample)
        values = [text for text in column.texts if text]
        few = 2 <= len(values) <= min(MAX_CLASSES, max(2, len(column) / 2))
        named, measured = bool(LABEL_NAME.search(name)), any("." in text and is_number(text) for text in values)
        if place not in taken and (named or (few and not measured and not holds_stamps(column))):
            ranked.append((named and few, named and not measured, few, not any(map(is_number, values)), place))
    return max(ranked)[-1] if ranked else None


def _group_place(table: Table, choices: LabelChoices) -> int | None:
    if "group" in choices:
        return table.place(choices["group"]) if choices["group"] else None
    chosen = [table.place(choices[key]) for key in ("text", "label") if key in choices]
    named = (place for place, name in enumerate(table.names[:WIDEST]) if GROUP_NAME.fullmatch(normal(name)))
    return next((place for place in named if place not in chosen and len(table.names) > 2), None)


def _sentences(table: Table, text: int, choices: LabelChoices) -> Sentences:
    group = _group_place(table, choices)
    label = _label_place(table, choices, [text, group])
    if label is None:
        others = [place for place, name in enumerate(table.names) if place not in (text, group) and not is_code(name)]
        dated = any(holds_stamps(table.column(place, table.sample)) for place in others[:WIDEST])
        if sum(place in others for place in number_columns(table, table.rows, [text])) + dated > 1:
            raise Refusal("classify.is_series")
        if len(table.lines) < FEWEST_SENTENCES and len(table.names) > 1:
            raise Refusal("classify.too_few", least=FEWEST_SENTENCES)
        if len(others) != 1:
            raise Refusal("classify.no_labels", names=listed(table.names))
        label = others[0]  # so that the refusal can say what is wrong with it
    groups = None if group is None else table.column(group)
    sentences = Sentences.of(table.column(text), table.column(label), groups, table.lines)
    sentences.choices = choices | {"text": table.names[text]} | _named(table, label, group)
    return sentences


def _recordings(reader: Reader, table: Table, choices: LabelChoices) -> Recordings:
    group = _group_place(table, choices)
    chosen = [table.place(name) for name in choices.get("channels", [])]
    label = _label_place(table, choices, [group, *chosen])
    numeric = number_columns(table, table.rows, [place for place in (label, group) if place is not None])
    unnamed = label is not None and not LABEL_NAME.search(table.names[label])
    if not numeric and not (unnamed and "label" not in choices and number_columns(table, table.rows, [])):
        raise Refusal("classify.no_texts")
    if label is None or not numeric or ("label" not in choices and _is_series(reader, table, label)):
        raise Refusal("classify.is_series")
    # A column that changes only where the label does is the label in other words.
    within = ~_changes(table, label)
    readings = [place for place in numeric if (_changes(table, place) & within).any() or not within.any()] or numeric
    channels = {}
    for place in chosen or [place for place in readings if not _keeps_time(table, place)]:
        if place not in numeric:
            raise Refusal("classify.not_readings", name=table.names[place])
        decimal = guess_decimal(table, table.sample, place, numeric, False)
        channels[table.names[place]] = read_numbers(table.column(place), decimal, "unit").values
    recordings = Recordings.of(dict(channels), table.column(label), None if group is None else table.column(group))
    if len(recordings.labels) < SHORTEST_STRETCH * (len(recordings.bounds) - 1):
        raise Refusal("classify.labels_flicker", label=table.names[label])
    recordings.choices = choices | {"channels": list(channels)} | _named(table, label, group)
    return recordings


def _named(table: Table, label: int, group: int | None) -> LabelChoices:
    return {"label": table.names[label], "group": "" if group is None else table.names[group]}


def _is_series(reader: Reader, table: Table, label: int) -> bool:
    """Whether a guessed label is really a measurement, a station or the weather of a dated series."""
    column = table.column(label, table.sample)
    if LABEL_NAME.search(table.names[label]) and len(column.texts) <= MAX_CLASSES + 1:
        return False
    if is_dated(reader.clock):
        return True
    return all(map(is_number, filter(None, column.texts))) and not _in_runs(table, label)


def _keeps_time(table: Table, place: int) -> bool:
    """A clock or a row number would give away the label, since each class is recorded at its own time."""
    name = normal(table.names[place])
    if is_code(name) or GROUP_NAME.fullmatch(name) or ELAPSED_NAME.search(name) or TIME_NAME.search(name):
        return True
    steps = np.diff(read_numbers(table.column(place, table.rows[:2000]), "point").values)
    return bool(
        ROUND_NAME.fullmatch(name) or COUNTER_NAME.fullmatch(name) or (steps > 0).sum() > 20 * max(1, (steps < 0).sum())
    )
