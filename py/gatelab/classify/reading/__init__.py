"""Files to labelled examples, in small steps.

files (`files`) → a table for each (`sheets`) → what its columns are for (`profiles`, `roles`) → its rows (`parts`,
`logs`, or `actions` for JSON) → all files' rows as examples, here.
"""

from dataclasses import dataclass, field, replace
from typing import TypedDict

from gatelab.classify.encoding import Sensors
from gatelab.classify.examples import (
    FEWEST_SENTENCES,
    GESTURES,
    Examples,
    LabelChoices,
    Purpose,
    Recordings,
    Sentences,
    shown,
)
from gatelab.classify.labels import FILE_LINES, FoundLabel, finding, found_labels, line_list
from gatelab.classify.model import Classifier
from gatelab.classify.reading.actions import is_json, part_of_json, table_of_json
from gatelab.classify.reading.files import Files, check_whole, class_names, digest_of, files_in, pieces_of
from gatelab.classify.reading.logs import log_of
from gatelab.classify.reading.parts import Part, joined, part_of
from gatelab.classify.reading.profiles import profiles_of
from gatelab.classify.reading.roles import Candidates, Wanted
from gatelab.classify.reading.sensor_roles import sensor_roles
from gatelab.classify.reading.sheets import Sheet, sheet_of, sheets_of_log
from gatelab.classify.reading.text_roles import text_roles
from gatelab.errors import Refusal
from gatelab.tables import DataFile
from gatelab.tables.choices import Question, listed


class ColumnPreview(TypedDict):
    name: str
    examples: list[str]  # none of a column of names, e-mail addresses or ids
    private: bool


@dataclass(eq=False)
class Reading:
    """What was understood, as far as the reading got, so that a guess can be changed where it ends in a refusal."""

    sheets: list[str] = field(default_factory=list)
    columns: list[ColumnPreview] = field(default_factory=list)
    choices: LabelChoices = field(default_factory=lambda: LabelChoices())
    labels: list[FoundLabel] = field(default_factory=list)
    examples: Examples | None = None
    refusal: Refusal | None = None

    def result(self) -> Examples:
        if self.refusal or not self.examples:
            raise self.refusal or Refusal("classify.no_texts")
        return self.examples


def read_examples(data: bytes | Files, choices: LabelChoices | None = None, *, one_class: bool = False) -> Examples:
    """The sentences or sensor rows in a file, or in several that are given with their names.

    `one_class` admits data that is only to be scored. Raises a Question where two readings are plausible.
    """
    return understand(data, choices, "test" if one_class else "train").result()


def read_for(model: Classifier, data: bytes | Files, choices: LabelChoices | None = None) -> Examples:
    """Data for a trained model to answer. It needs no labels."""
    return understand(data, choices, "answer", model).result()


def column_names(data: bytes, choices: LabelChoices | None = None) -> list[str]:
    return [column["name"] for column in understand(data, choices).columns]


def understand(
    data: bytes | Files,
    choices: LabelChoices | None = None,
    purpose: Purpose = "train",
    model: Classifier | None = None,
) -> Reading:
    reading = Reading(choices=LabelChoices(**choices or {}))
    try:
        files = files_in(data)
        _make_examples(reading, _all_rows(reading, files, purpose, model), files, purpose)
    except Refusal as refusal:
        reading.refusal = refusal
    return reading


def _all_rows(reading: Reading, files: Files, purpose: Purpose, model: Classifier | None) -> Part:
    """The first file settles what the others must hold. Rows without labels take their file's name."""
    sensors = model.encoding if model and isinstance(model.encoding, Sensors) else None
    wanted = Wanted(
        needs_label=len(files) == 1 and purpose != "answer",
        kind=model.kind if model else None,
        classes=model.classes if model else [],
        channels=sensors.channels if sensors else [],
        form=sensors.form if sensors else None,
    )
    parts: list[Part] = []
    choices, names = reading.choices, class_names([name for name, _ in files])
    for number, (name, content) in enumerate(files, start=len(files) > 1):
        try:
            part = _part(reading if not parts else Reading(), content, choices, wanted)
        except Refusal as refusal:
            if len(files) == 1 or isinstance(refusal, Question):
                raise
            if model is None and refusal.code in ("classify.needs_sensors", "classify.needs_sentences"):
                raise Refusal("classify.unlike_files", name=name, first=files[0][0]) from None
            raise Refusal(refusal.code, **refusal.values, file=name) from None
        if part.labels is None:
            own = names[len(parts)]
            usable = model is None or own.casefold() in map(str.casefold, model.classes)
            part.labels = part.constant(own if usable else "")
            part.notes += [finding("labels_from_files")] * (usable and bool(own))
        if len(files) > 2 and part.form in GESTURES:
            part.groups = part.constant(name)  # each student's examples
        part.lines, part.bad_lines = part.lines + number * FILE_LINES, [n + number * FILE_LINES for n in part.bad_lines]
        parts.append(part)
        if len(parts) == 1 and part.texts is None and part.form == "log":
            wanted = replace(wanted, kind="sensors", channels=list(part.channels))
        elif part.texts is not None:
            wanted = replace(wanted, kind="sentences")
        if (part.form, list(part.channels)) != (parts[0].form, list(parts[0].channels)):
            raise Refusal("classify.unlike_files", name=name, first=files[0][0])
    return joined(parts)


def _make_examples(reading: Reading, whole: Part, files: Files, purpose: Purpose) -> None:
    assert whole.labels is not None
    rename = reading.choices.get("rename", {})
    counted = whole.labels if whole.form == "log" else whole.labels.at(whole.starts)
    reading.labels = found_labels(counted, rename, None)
    examples: Examples
    if whole.texts is not None:
        examples = Sentences.of(whole.texts, whole.labels, whole.groups, whole.lines, rename=rename, purpose=purpose)
    else:
        arguments = whole.channels, whole.labels, whole.groups, whole.lines
        examples = Recordings.of(*arguments, starts=whole.starts, form=whole.form, rename=rename, purpose=purpose)
        examples.rate = whole.rate
    reading.labels = found_labels(counted, rename, examples.classes)
    notes = list({note["code"]: note for note in whole.notes}.values())
    if len(files) > 1:
        numbered = [f"#{number} {name}" for number, (name, _) in enumerate(files, start=1)]
        notes.insert(0, finding("files", count=len(files), names=listed(numbered)))
    if whole.bad_lines:
        notes.append(finding("left_out_bad", count=f"{len(whole.bad_lines):,}", lines=line_list(whole.bad_lines)))
    examples.notes, examples.choices = [*notes, *examples.notes], reading.choices
    examples.files = [name for name, _ in files] if len(files) > 1 else []
    if purpose == "train":
        if examples.kind == "sentences" and len(examples.labels) < FEWEST_SENTENCES:
            raise Refusal("classify.too_few", least=FEWEST_SENTENCES)
        examples.check_classes()
    reading.examples = examples


def _part(reading: Reading, content: bytes, choices: LabelChoices, wanted: Wanted) -> Part:
    if not content.strip():
        raise Refusal("classify.no_texts")
    if is_json(content) and (part := part_of_json(content)):
        return part

    def opened(data: bytes) -> Sheet:
        check_whole(data)
        file = DataFile(data, choices.get("encoding"))
        reading.sheets = file.sheets
        return sheet_of(file, choices, wanted.kind, wanted.classes)

    digest = digest_of(content)
    sheet = Sheet(table_of_json(content), []) if is_json(content) else opened(digest)
    profiles = profiles_of(sheet.table)
    reading.columns = [
        ColumnPreview(name=one.name, examples=[shown(text)[:60] for text in one.examples], private=one.private)
        for one in profiles[:200]
        if one.filled
    ]
    columns = Candidates(sheet.table, profiles, choices, wanted)
    roles = text_roles(columns) or sensor_roles(columns)
    reading.choices = roles.choices | choices
    if roles.texts or roles.shape != "log":
        return part_of(sheet if digest is content else opened(content), roles)
    return log_of([sheet] if digest is content else sheets_of_log(pieces_of(content), choices), roles)
