"""Reads what a teacher drops or pastes. A bad file or line is named, and stops nothing else."""

import re
from typing import Any, TypedDict, cast

from gatelab.course.notebook import codes, file
from gatelab.course.notebook.file import NotebookFile
from gatelab.course.notebook.work import LONGEST_NAME, StudentWork, reports_in, work_in
from gatelab.course.report.lab import Report, check
from gatelab.errors import Refusal
from gatelab.stored import check_size, conforms, part, require

CLASS_VERSION = 1
TEXT_MEGABYTES = 2
MOST_SUBMISSIONS = 500


class Submission(TypedDict):
    source: str  # a file's name, or the rest of a pasted line
    whole: bool  # false for a code, which holds no writing
    work: StudentWork


class Received(TypedDict):
    submission: Submission
    reports: list[Report]


class Rejected(TypedDict):
    source: str
    code: str
    values: dict[str, str | float]


class ClassFile(TypedDict):
    format: str
    version: int
    received: list[Received]
    roll: str
    grades: dict[str, dict[str, str]]  # by student, then by criterion: a level


class Intake(TypedDict):
    received: list[Received]
    rejected: list[Rejected]
    saved_class: ClassFile | None


def _received(notebook: NotebookFile, source: str, whole: bool) -> Received:
    reports = reports_in(notebook)
    return {"submission": {"source": source, "whole": whole, "work": work_in(notebook, reports)}, "reports": reports}


def _rejected(source: str, refusal: Refusal) -> Rejected:
    return {"source": source, "code": refusal.code, "values": refusal.values}


def _from_project(project: dict[str, Any]) -> NotebookFile:
    """Release 1's guide had students hand in the forecast lab's project file."""
    with part("notes"):
        notebook = file.notebook_of({"forecast-notes": {"version": 1, "data": project["notes"]}})
        for kind, items in {"forecast-run": project["runs"], "forecast-file": project["files"]}.items():
            notebook["shelved"] |= {f"{kind}/{index}": {"version": 1, "data": None} for index in range(len(items))}
    return notebook


def _saved_class(document: dict[str, Any]) -> ClassFile:
    file.check_version(document, CLASS_VERSION)
    with part("received"):
        require(conforms(document, ClassFile))
        for one in document["received"]:
            require(0 <= one["submission"]["work"]["saved"] < file.LATEST_TIME)
            one["reports"] = [check(report) for report in one["reports"]]
    return cast(ClassFile, document)


def _label(line: str) -> str:
    """The short cells beside a code, less a form's time stamp."""
    cells = (cell.strip(' "') for cell in re.split("[\t,]", codes.CODE.sub("", line)))
    return " ".join(cell for cell in cells if cell and not re.search(r"\d:\d\d", cell))[:LONGEST_NAME]


def read_lines(text: str, source: str) -> Intake:
    """A column of codes, or whole rows of a form's answers. A first line with no code is their heading."""
    check_size(len(text), TEXT_MEGABYTES)
    intake: Intake = {"received": [], "rejected": [], "saved_class": None}
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip(' \t,"')]
    if not codes.CODE.search(text):
        raise Refusal("handin.foreign")
    if len(lines) > MOST_SUBMISSIONS + 1:
        raise Refusal("classroom.too_many", limit=MOST_SUBMISSIONS)
    for index, (number, line) in enumerate(lines):
        place = source if len(lines) == 1 else f"{source}:{number}"
        found = codes.CODE.findall(line)
        for code in found or ([""] if index else []):
            try:
                intake["received"].append(_received(codes.read_code(code), _label(line) or place, whole=False))
            except Refusal as refusal:
                intake["rejected"].append(_rejected(f"{place} {_label(line)}".strip(), refusal))
    return intake


def _read(content: bytes, source: str) -> Intake:
    document = file.document_in(content)
    if document is None:
        if b"GL" not in content[:10_000]:
            raise Refusal("handin.foreign")
        try:
            return read_lines(content.decode("utf-8-sig"), source)
        except UnicodeDecodeError:  # as Korean Excel saves a form's answers
            return read_lines(content.decode("cp949", errors="replace"), source)
    if document.get("format") == "gatelab-class":
        return {"received": [], "rejected": [], "saved_class": _saved_class(document)}
    notebook = _from_project(document) if document.get("format") == "gatelab-project" else file.checked(document)
    return {"received": [_received(notebook, source, whole=True)], "rejected": [], "saved_class": None}


def read(content: bytes, source: str) -> Intake:
    try:
        return _read(content, source)
    except Refusal as refusal:
        return {"received": [], "rejected": [_rejected(source, refusal)], "saved_class": None}
