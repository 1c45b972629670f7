"""Reads what a teacher drops or pastes. A bad file, line or entry is named, and stops nothing else."""

import base64
import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypedDict

from gatelab.course.classroom.roll import Roll, is_surely_roll, read_rolls
from gatelab.course.classroom.sheets import sheets_in
from gatelab.course.notebook import assignment, codes, file
from gatelab.course.notebook.assignment import Assignment
from gatelab.course.notebook.file import NotebookFile
from gatelab.course.notebook.work import LONGEST_NAME, StudentWork, reports_in, work_in
from gatelab.course.report.lab import Report
from gatelab.errors import Refusal
from gatelab.messages import Finding
from gatelab.stored import check_size, part

TABLE_MEGABYTES = 5
MOST_SUBMISSIONS = 1000
HEADING = re.compile(r"타임스탬프|이름|성명|학번|코드|timestamp|name|code", re.IGNORECASE)
EXAMPLE = re.compile(r"\(.*?\)|\b(예시?|ex|e\.g)\W+\d+", re.IGNORECASE)  # as in 학번(예: 20301)
NO_NAME = re.compile(r"\d:\d\d|@")  # a form's time stamp, or an address


class Submission(TypedDict):
    id: str  # the same for the very same file or code, given again
    source: str  # a file's name, or the rest of a pasted line
    whole: bool  # false for a code, which holds no writing
    work: StudentWork


class Received(TypedDict):
    submission: Submission
    reports: list[Report]


class Rejected(TypedDict):
    source: str
    why: Finding


class Grade(TypedDict):
    levels: dict[str, str]  # by criterion
    comment: str  # for the student
    note: str  # for 세특, which the student does not see
    report: str  # the hand-in whose writing is graded, or blank until the teacher has begun


class Marking(TypedDict):
    """What the teacher decided for one assignment."""

    assignment: Assignment
    grades: dict[str, Grade]
    counted: dict[str, bool]


class Gradebook(TypedDict):
    """A saved class, or what one file adds to a class."""

    assignment: Assignment | None
    received: list[Received]
    rolls: list[Roll]
    grades: dict[str, Grade]  # by a hand-in's id, or by the roll key of a pupil who has none
    placed: dict[str, str]  # see matching.people_of
    counted: dict[str, bool]  # the hand-ins of which the teacher has said whether they count
    aside: list[Marking]  # for the other assignments that the class was graded by


class Intake(TypedDict):
    book: Gradebook
    data: str  # the data file of a saved assignment, in base64
    rejected: list[Rejected]


def blank() -> Intake:
    book = Gradebook(assignment=None, received=[], rolls=[], grades={}, placed={}, counted={}, aside=[])
    return {"book": book, "data": "", "rejected": []}


@contextmanager
def listing_refusal(intake: Intake, source: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        intake["rejected"].append({"source": source, "why": {"code": refusal.code, "values": refusal.values}})


def submission_of(work: StudentWork, source: str, whole: bool) -> Submission:
    points = sorted((name, mark["points"], mark["attempts"]) for name, mark in work["marks"].items())
    texts = [*(one["text"] for one in work["writing"]), *work["answers"].values()]
    told = [work["name"] or source, work["number"], int(work["saved"]), work["seed"], whole, points, texts]
    digest = hashlib.sha256(json.dumps(told).encode()).hexdigest()
    return {"id": f"h{digest[:15]}", "source": source, "whole": whole, "work": work}


def _receive(intake: Intake, notebook: NotebookFile, source: str, whole: bool) -> None:
    reports = reports_in(notebook)
    submission = submission_of(work_in(notebook, reports), source, whole)
    intake["book"]["received"].append({"submission": submission, "reports": reports})


def _label(cells: list[str]) -> str:
    """The short cells beside a code."""
    rest = (codes.CODE.sub("", cell).strip() for cell in cells)
    return " ".join(cell for cell in rest if 0 < len(cell) <= 20 and not NO_NAME.search(cell))[:LONGEST_NAME]


def read_codes(intake: Intake, rows: list[list[str]], source: str) -> None:
    """A column of codes, or whole rows of a form's answers, perhaps under a row of headings."""
    filled = [(number, cells) for number, cells in enumerate(rows, 1) if any(cells)]
    if len(filled) > MOST_SUBMISSIONS + 1:
        raise Refusal("classroom.too_many", limit=MOST_SUBMISSIONS)
    for index, (number, cells) in enumerate(filled):
        place, line = source if len(filled) == 1 else f"{source}:{number}", " ".join(cells)
        has_number = re.search(r"\d{4}", EXAMPLE.sub("", line))
        is_heading = index == 0 and len(filled) > 1 and HEADING.search(line) and not has_number
        for code in codes.CODE.findall(line) or ([] if is_heading else [""]):
            with listing_refusal(intake, f"{place} {_label(cells)}".strip()):
                _receive(intake, codes.read_code(code), _label(cells) or place, whole=False)


def read_table(intake: Intake, content: bytes, source: str) -> None:
    """Codes if it holds any, and else a roll, which a dropped file shows itself to be by its headings or its 학번."""
    check_size(len(content), TABLE_MEGABYTES)
    try:
        sheets = sheets_in(content).values()
        coded = [rows for rows in sheets if any(codes.CODE.search(cell) for cells in rows for cell in cells)]
        rolls = [] if coded else list(filter(is_surely_roll, read_rolls(content, source)))
    except Refusal:
        raise Refusal("classroom.foreign") from None
    if not coded and not rolls:
        raise Refusal("classroom.foreign")
    intake["book"]["rolls"] += rolls
    for rows in coded:
        read_codes(intake, rows, source)


def read_document(intake: Intake, document: dict[str, Any], source: str) -> None:
    if document.get("format") == "gatelab-assignment":
        file.check_version(document, 1)
        with part("data"):
            base64.b64decode(document["data"], validate=True)
        intake["book"]["assignment"], intake["data"] = assignment.checked(document.get("assignment")), document["data"]
    else:
        _receive(intake, file.checked(document), source, whole=True)


def unzipped(content: bytes) -> dict[str, bytes] | None:
    """The files of a plain zip, as a form or an LMS gives them. None for anything else, such as a workbook."""
    if not content.startswith(b"PK"):
        return None
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            names = archive.namelist()
            if "word/document.xml" in names:
                raise Refusal("classroom.word")
            if {"[Content_Types].xml", "mimetype"} & set(names):
                return None
            files = [one for one in archive.infolist() if not one.is_dir() and "__MACOSX" not in one.filename]
            check_size(sum(one.file_size for one in files), file.MEGABYTES)
            if len(files) > MOST_SUBMISSIONS:
                raise Refusal("classroom.too_many", limit=MOST_SUBMISSIONS)
            return {_name_of(one): archive.read(one) for one in files}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, UnicodeError):
        raise Refusal("classroom.bad_zip") from None


def _name_of(member: zipfile.ZipInfo) -> str:
    """Korean Windows writes names in its own encoding, and does not say so."""
    if member.flag_bits & 0x800:
        return member.filename
    return member.filename.encode("cp437", errors="replace").decode("cp949", errors="replace")
