"""What the class page asks. It keeps the submissions, and Python keeps nothing between calls."""

import base64
from typing import TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.classroom import grading, intake, roll, saved, students, tally, workbook
from gatelab.course.classroom.intake import MOST_SUBMISSIONS, Grade, Intake, Submission
from gatelab.course.classroom.sheets import sheets_in
from gatelab.course.classroom.students import Classroom, StudentRow
from gatelab.course.classroom.tally import ClassTally
from gatelab.course.notebook import file
from gatelab.course.notebook.assignment import MOST_POINTS, Assignment, Rubric, identity
from gatelab.course.notebook.work import StudentWork
from gatelab.course.progress.mistakes import Misconception
from gatelab.errors import Refusal
from gatelab.messages import Language
from gatelab.stored import check_size

LIMITS = {"submissions": (0, MOST_SUBMISSIONS), "points": (0, MOST_POINTS), "remark": (0, 5000)}


class OtherAssignment(TypedDict):
    assignment: Assignment
    hand_ins: list[str]


class ClassResults(TypedDict):
    students: list[StudentRow]
    mean: float | None
    classes: list[ClassTally]
    others: list[OtherAssignment]  # what the hand-ins that do not count were made for, the commonest first


class Totals(TypedDict):
    totals: list[float | None]
    mean: float | None
    full: float


class JoinedWork(TypedDict):
    work: StudentWork
    misconceptions: list[Misconception]


def _read_file(found: Intake, content: bytes, source: str) -> None:
    with intake.listing_refusal(found, source):
        if source.lower().endswith(".html"):
            raise Refusal("classroom.page")
        if (document := file.document_in(content)) is None:
            intake.read_table(found, content, source)
        elif document.get("format") == "gatelab-class":
            saved.read(found, document, source)
        else:
            intake.read_document(found, document, source)


@exposed
def read(content: bytes, source: str) -> Intake:
    """A hand-in, a form's answers, a roll, an assignment, a saved class, or a zip of any of them."""
    found = intake.blank()
    with intake.listing_refusal(found, source):
        for name, member in (intake.unzipped(content) or {source: content}).items():
            _read_file(found, member, name.rpartition("/")[2])
    return found


@exposed
def paste(text: str, source: str, is_roll: bool) -> Intake:
    found, content = intake.blank(), text.encode(errors="replace")
    with intake.listing_refusal(found, source):
        check_size(len(content), intake.TABLE_MEGABYTES)
        if is_roll:
            found["book"]["rolls"] = roll.read_rolls(content, source)
        else:
            for rows in sheets_in(content).values():
                intake.read_codes(found, rows, source)
    return found


def _others(room: Classroom) -> list[OtherAssignment]:
    others: dict[str, OtherAssignment] = {}
    # A file holds all of its assignment and a code only its name, so the latest file's copy is taken.
    for one in sorted(room["submissions"], key=lambda one: (one["whole"], one["work"]["saved"]), reverse=True):
        theirs = one["work"]["assignment"]
        if theirs and one["id"] not in room["counted"] and students.is_foreign(one["work"], room["assignment"]):
            other = others.setdefault(identity(theirs), {"assignment": theirs, "hand_ins": []})
            other["hand_ins"].append(one["id"])
    return sorted(others.values(), key=lambda other: -len(other["hand_ins"]))


@exposed
def results(room: Classroom) -> ClassResults:
    found, lessons = students.students_of(room), room["assignment"]["lessons"]
    return {
        "students": [one.row for one in found],
        "mean": tally.mean(one.row["score"] for one in found),
        "classes": [tally.tally_of(group, own, lessons) for group, own in tally.by_class(found).items()],
        "others": _others(room),
    }


@exposed
def totals(rubric: Rubric, levels: list[dict[str, str]]) -> Totals:
    each = [grading.total_of(rubric, one) for one in levels]
    return {"totals": each, "mean": tally.mean(each), "full": grading.full_marks(rubric)}


@exposed
def work(submissions: list[Submission], report: str, lessons: list[str]) -> JoinedWork:
    """One student's hand-ins as one."""
    joined = students.joined(submissions, report)
    found = {one["kind"]: one for _, one in tally.misconceptions_in(joined, lessons)}
    return {"work": joined, "misconceptions": list(found.values())}


@exposed
def export(
    room: Classroom, rubric: Rubric, grades: dict[str, Grade], language: Language, labels: dict[str, str]
) -> str:
    """The workbook, in base64."""
    sheets = workbook.Sheets(students.students_of(room), room["assignment"], rubric, grades, language, labels)
    return base64.b64encode(sheets.workbook()).decode()
