"""The score of a lesson, and of a chosen set of lessons."""

import math
from collections.abc import Iterable, Mapping
from typing import TypedDict

from gatelab.course.progress.marks import UNTRIED, QuestionMark, is_begun, is_finished
from gatelab.course.quiz import bank


class LessonScore(TypedDict):
    score: float
    finished: int
    begun: bool
    complete: bool
    marks: dict[str, QuestionMark]  # of all its questions, in the lesson's order


class OverallScore(TypedDict):
    score: int
    complete: bool
    lessons_complete: int
    lessons: dict[str, LessonScore]


def whole(score: float) -> int:
    """Halves go up."""
    return math.floor(score + 0.5)


def lesson_score(marks: Mapping[str, QuestionMark], lesson: str) -> LessonScore:
    own = {question: marks.get(question, UNTRIED) for question in bank.ids_of(lesson)}
    finished = sum(map(is_finished, own.values()))
    return {
        "score": sum(mark["points"] for mark in own.values()) / max(len(own), 1),
        "finished": finished,
        "begun": any(map(is_begun, own.values())),
        "complete": 0 < finished == len(own),
        "marks": own,
    }


def lessons_begun(marks: Mapping[str, QuestionMark]) -> dict[str, LessonScore]:
    scores = {lesson: lesson_score(marks, lesson) for lesson in sorted({name.partition(".")[0] for name in marks})}
    return {lesson: score for lesson, score in scores.items() if score["begun"]}


def score_of(marks: Mapping[str, QuestionMark], lessons: Iterable[str]) -> OverallScore:
    """Lessons weigh the same."""
    each = {lesson: lesson_score(marks, lesson) for lesson in lessons}
    complete = sum(one["complete"] for one in each.values())
    return {
        "score": whole(sum(one["score"] for one in each.values()) / max(len(each), 1)),
        "complete": 0 < complete == len(each),
        "lessons_complete": complete,
        "lessons": each,
    }
