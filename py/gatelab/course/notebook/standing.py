"""Scores of lessons and of a set of lessons, as the student's own page sums them."""

import math
from typing import TypedDict

from gatelab.course.questions.scoring import UNTRIED, QuestionMark, is_begun, is_finished
from gatelab.course.quiz import bank


class LessonStanding(TypedDict):
    score: float
    begun: bool
    complete: bool
    marks: dict[str, QuestionMark]  # in the lesson's order


def lesson_standing(marks: dict[str, QuestionMark], lesson: str) -> LessonStanding:
    own = {name: marks.get(name, UNTRIED) for name in bank.ids_of(lesson)}
    return {
        "score": sum(mark["points"] for mark in own.values()) / max(len(own), 1),
        "begun": any(map(is_begun, own.values())),
        "complete": bool(own) and all(map(is_finished, own.values())),
        "marks": own,
    }


def overall(standings: list[LessonStanding]) -> int:
    """Lessons weigh the same, and halves go up."""
    return math.floor(sum(one["score"] for one in standings) / max(len(standings), 1) + 0.5)
