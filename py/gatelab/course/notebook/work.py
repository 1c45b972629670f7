"""What a notebook holds, as its owner and their teacher read it. An entry of the wrong shape counts as absent."""

from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any, Literal, TypedDict

from gatelab.course.notebook import assignment
from gatelab.course.notebook.assignment import Assignment
from gatelab.course.notebook.file import NotebookFile, data_of, fields_of, progress_in
from gatelab.course.progress.marks import QuestionMark
from gatelab.course.report.kept import LabFacts, filled, lab_facts
from gatelab.course.report.lab import Report, own_words
from gatelab.errors import Refusal
from gatelab.messages import Bilingual, word

LONGEST_NAME = 60
NOTES = ("question", "prediction", "origin", "features", "method", "interpretation", "limits")
Damage = Literal["marks", "report", "other"]


class CodeWork(TypedDict):
    name: str
    code: str  # what passed the check, if anything did
    solved: bool


class OwnWriting(TypedDict):
    label: Bilingual
    text: str


class PredictionMade(TypedDict):
    guess: str
    actual: str  # "" until the experiment has run


class StudentWork(TypedDict):
    name: str
    number: str
    saved: float
    assignment: Assignment | None
    answers: dict[str, str]  # to the teacher's own questions
    seed: int  # the notebook's own, or 0
    seeds: list[int]  # of the questions that were answered
    marks: dict[str, QuestionMark]
    slips: dict[str, list[str]]
    predictions: dict[str, PredictionMade]
    code: list[CodeWork]
    writing: list[OwnWriting]
    runs: int
    files: int
    facts: list[LabFacts]
    damaged: list[Damage]


def _text(data: object) -> str:
    """Half of a surrogate pair, which a browser allows, can be written to no file."""
    return data.encode(errors="replace").decode() if isinstance(data, str) else ""


def _shown(value: object) -> str:
    return f"{value:.6g}" if type(value) is float else _text(str(value) if type(value) is int else value)


def _name(data: object) -> str:
    return " ".join(_text(data).split())[:LONGEST_NAME]


def _shelf(notebook: NotebookFile, kind: str) -> list[Any]:
    """`kind` may be a pattern, as `*-run` for every lab's runs."""
    return [entry["data"] for name, entry in notebook["shelved"].items() if fnmatchcase(name.partition("/")[0], kind)]


def sheets_in(notebook: NotebookFile) -> list[CodeWork]:
    sheets: list[CodeWork] = []
    for name in sorted(name for name in notebook["stored"] if name.startswith("code.")):
        sheet = fields_of(data_of(notebook["stored"], name))
        code, solved = _text(sheet.get("passed") or sheet.get("code")), sheet.get("solved") is True
        if code or solved:
            sheets.append({"name": _text(name.removeprefix("code.")), "code": code, "solved": solved})
    return sheets


def reports_in(notebook: NotebookFile) -> list[Report]:
    return list(filled(notebook).values())


def _writing(notebook: NotebookFile, reports: list[Report]) -> list[OwnWriting]:
    writing: list[OwnWriting] = [
        {"label": {"ko": _text(label), "en": _text(label)}, "text": _text(text)}
        for report in reports
        for label, text in own_words(report)
    ]
    reported = {one["text"].strip() for one in writing}
    notes = fields_of(data_of(notebook["stored"], "forecast-notes"))
    others = {**{name: notes.get(name) for name in NOTES}, "own_text": data_of(notebook["stored"], "shapes-text")}
    for name, data in others.items():
        if (text := _text(data).strip()) and text not in reported:
            code = f"handin.{name}"
            writing.append({"label": {"ko": word(code, {}, "ko"), "en": word(code, {})}, "text": text})
    return writing


def assignment_in(notebook: NotebookFile) -> Assignment | None:
    with suppress(Refusal):
        return assignment.checked(data_of(notebook["stored"], "assignment"))
    return None


def work_in(notebook: NotebookFile, reports: list[Report]) -> StudentWork:
    stored = notebook["stored"]
    progress, student = progress_in(stored), fields_of(data_of(stored, "student"))
    damaged: dict[Damage, object] = {
        "marks": progress.damaged,
        "report": len(reports) < len(_shelf(notebook, "report")),
        "other": set(notebook.get("damaged", [])) - {"progress"},
    }
    return {
        "name": _name(student.get("name")) or _name(fields_of(data_of(stored, "forecast-notes")).get("author")),
        "number": _name(student.get("number")),
        "saved": notebook["saved"],
        "assignment": assignment_in(notebook),
        "answers": {
            _text(name): _text(text)
            for name, text in fields_of(data_of(stored, "assignment-notes")).items()
            if _text(text).strip()
        },
        "seed": progress.seed,
        "seeds": sorted({answer["seed"] for answer in progress.answers.values()}),
        "marks": progress.marks,
        "slips": progress.mistakes,
        "predictions": {
            _text(name): {"guess": _shown(made["guess"]), "actual": _shown(made.get("actual"))}
            for name, made in fields_of(data_of(stored, "predictions")).items()
            if "guess" in fields_of(made)
        },
        "code": sheets_in(notebook),
        "writing": _writing(notebook, reports),
        "runs": len(_shelf(notebook, "*-run")),
        "files": len(_shelf(notebook, "*-file")),
        "facts": lab_facts(notebook),
        "damaged": [part for part, holds in damaged.items() if holds],
    }
