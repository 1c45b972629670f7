"""What a teacher sets. It travels to the student, stays in their notebook, and comes back with the hand-in."""

import re
from typing import Literal, TypedDict, cast

from gatelab.stored import conforms, part, require

MOST_POINTS = 1000


class RubricLevel(TypedDict):
    name: str
    title: str


class RubricCell(TypedDict):
    points: float
    says: str


class RubricCriterion(TypedDict):
    name: str
    title: str
    facts: Literal["", "runs", "verdict"]  # what is shown beside it while grading
    cells: dict[str, RubricCell]  # by level


class Rubric(TypedDict):
    levels: list[RubricLevel]
    criteria: list[RubricCriterion]
    base: float  # 기본 점수: no graded student gets less


class WrittenQuestion(TypedDict):
    id: str  # the answer's key in the entry `assignment-notes`
    ask: str


class Assignment(TypedDict):
    id: str  # blank where a link or an older file names only lessons
    title: str
    instructions: str
    due: str  # YYYY-MM-DD, or blank
    lessons: list[str]
    questions: list[WrittenQuestion]
    report: Literal["", "forecast", "classify", "cell"]  # the lab whose report is asked for
    file: str  # the name of the teacher's data file, or blank
    rubric: Rubric | None  # None is the standard one


def of_lessons(lessons: list[str]) -> Assignment:
    return {
        "id": "",
        "title": "",
        "instructions": "",
        "due": "",
        "lessons": lessons,
        "questions": [],
        "report": "",
        "file": "",
        "rubric": None,
    }


def identity(assignment: Assignment) -> str:
    return assignment["id"] or ".".join(sorted(assignment["lessons"]))


def checked(data: object) -> Assignment:
    """Missing fields are blank: version 1 had only `lessons`, and a hand-in code carries little more."""
    with part("assignment"):
        assignment = cast(Assignment, {**of_lessons([]), **cast(dict[str, object], data)})
        require(conforms(assignment, Assignment))
        require(re.fullmatch(r"(\d{4}-\d\d-\d\d)?", assignment["due"]))
        if rubric := assignment["rubric"]:
            cells = [one["cells"][level["name"]] for one in rubric["criteria"] for level in rubric["levels"]]
            require(all(0 <= points <= MOST_POINTS for points in [rubric["base"], *(one["points"] for one in cells)]))
    return assignment
