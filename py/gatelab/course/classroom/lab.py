"""What the class page asks. It keeps the submissions, and Python keeps nothing between calls."""

import base64
from typing import TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.classroom import intake, students, tally, workbook
from gatelab.course.classroom import rubric as rubric_file
from gatelab.course.classroom.intake import MOST_SUBMISSIONS, Intake, Submission
from gatelab.course.classroom.rubric import Rubric
from gatelab.course.classroom.students import StudentRow
from gatelab.course.classroom.tally import LessonTally, PredictionTally, SlipTally
from gatelab.course.questions.scoring import is_begun
from gatelab.errors import Refusal
from gatelab.messages import Language

LIMITS = {"roll": (0, 20_000), "submissions": (0, MOST_SUBMISSIONS)}


class Classroom(TypedDict):
    submissions: list[Submission]
    roll: str
    course: list[str]  # every lesson, in order
    core: list[str]  # those that make the course's score
    lessons: list[str]  # those that count; none means the students' assignment, or else what they began of the core
    grades: dict[str, dict[str, str]]


class ClassResults(TypedDict):
    students: list[StudentRow]
    mean: float | None
    lessons: list[LessonTally]
    slips: list[SlipTally]
    predictions: list[PredictionTally]


@exposed
def read(content: bytes, source: str) -> Intake:
    return intake.read(content, source)


@exposed
def rubric() -> Rubric:
    return rubric_file.load()


def _counted(room: Classroom) -> list[str]:
    works = [one["work"] for one in room["submissions"]]
    assigned = {lesson for work in works for lesson in work["lessons"]}
    begun = {name.partition(".")[0] for work in works for name, mark in work["marks"].items() if is_begun(mark)}
    return [
        lesson
        for lesson in room["course"]
        if lesson in (room["lessons"] or assigned or begun & set(room["core"]) or begun or room["core"])
    ]


@exposed
def results(room: Classroom) -> ClassResults:
    if len(room["submissions"]) > MOST_SUBMISSIONS or len(room["roll"].splitlines()) > MOST_SUBMISSIONS:
        raise Refusal("classroom.too_many", limit=MOST_SUBMISSIONS)
    lessons = _counted(room)
    rows = students.rows_of(room["submissions"], room["roll"], lessons, room["grades"])
    scores = [row["score"] for row in rows if row["score"] is not None]
    return {
        "students": rows,
        "mean": sum(scores) / len(scores) if scores else None,
        "lessons": tally.lessons_of(rows, lessons),
        "slips": tally.slips_of(rows, lessons),
        "predictions": tally.predictions_of(rows, room["lessons"] or room["course"]),
    }


@exposed
def export(room: Classroom, language: Language, labels: dict[str, str]) -> str:
    """The workbook, in base64."""
    found = results(room)
    sheets = workbook.Sheets(found["students"], found["lessons"], language, labels)
    parts = {
        "scores_sheet": sheets.scores(),
        "questions_sheet": sheets.questions(),
        "evidence_sheet": sheets.evidence(),
        "slips_sheet": sheets.slips(found["slips"]),
    }
    return base64.b64encode(workbook.write([(sheets.say(name), sheet) for name, sheet in parts.items()])).decode()
