"""The totals that the page shows, and keeps to show before Python is up."""

from typing import Any, TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.progress.record import read
from gatelab.course.progress.score import lessons_begun, score_of, whole


class LessonTotal(TypedDict):
    score: int
    finished: int
    questions: int
    complete: bool


class MarkTotals(TypedDict):
    score: int
    lessons_complete: int
    last: str
    lessons: dict[str, LessonTotal]  # all that were begun, whether they count or not


@exposed
def totals(progress: Any, lessons: list[str]) -> MarkTotals:
    found = read(progress)
    overall = score_of(found.marks, lessons)
    return {
        "score": overall["score"],
        "lessons_complete": overall["lessons_complete"],
        "last": found.last,
        "lessons": {
            lesson: LessonTotal(
                score=whole(one["score"]),
                finished=one["finished"],
                questions=len(one["marks"]),
                complete=one["complete"],
            )
            for lesson, one in lessons_begun(found.marks).items()
        },
    }
