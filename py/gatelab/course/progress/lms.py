"""What an LMS is told of an attempt, and what is taken back from it.

Its state is the progress record, a space, and `GLM1/id=mistake,mistake/…`: interactions cannot be read back, and
another computer needs the mistakes. Earlier releases wrote the record alone.
"""

import re
from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.progress.marks import MISSES_BEFORE_SHOWING, UNTRIED, is_begun, is_finished
from gatelab.course.progress.merge import merge
from gatelab.course.progress.mistakes import misconception_of
from gatelab.course.progress.record import Progress, StoredProgress, read
from gatelab.course.progress.score import score_of, whole
from gatelab.course.quiz import bank
from gatelab.messages import Language

LONGEST_STATE = 4095
MISTAKES = re.compile(r"/([\w.-]+)=([\w,]+)", re.ASCII)


class HeldByLms(TypedDict):
    state: str
    points: NotRequired[dict[str, float]]  # of its objectives, by id


class LessonReport(TypedDict):
    id: str
    score: int
    status: Literal["completed", "incomplete", "not attempted"]


class QuestionReport(TypedDict):
    id: str
    points: int | None  # once it is finished
    result: Literal["correct", "wrong", "neutral"]
    response: str
    unchanged: bool  # the LMS had it so when the attempt was opened


class MarksReport(TypedDict):
    state: str
    score: int
    complete: bool
    lessons: list[LessonReport]
    questions: list[QuestionReport]


class LmsUpdate(TypedDict):
    kept: StoredProgress | None  # if the LMS had something that the browser lacks
    report: MarksReport
    unsent: list[str]


def state_of(progress: Progress) -> str:
    """The last mistakes are left out if they would not fit."""
    state = progress.code() + (" GLM1" if progress.mistakes else "")
    for question, names in sorted(progress.mistakes.items()):
        if len(longer := f"{state}/{question}={','.join(dict.fromkeys(names))}") <= LONGEST_STATE:
            state = longer
    return state


def read_state(state: str) -> Progress:
    record, _, mistakes = state.strip().partition(" GLM1")
    found = read(record)
    for question, names in MISTAKES.findall(mistakes):
        if question in found.answers:
            found.answers[question]["slips"] = names.split(",")
    return found


def _taken_from(held: HeldByLms, seed: int) -> Progress:
    """A window that was out of date may have overwritten the state, but not other questions' objectives."""
    state, objectives = read_state(held["state"]), Progress(seed)
    if state.seed != seed:
        return objectives  # another attempt's
    for question, points in held.get("points", {}).items():
        if bank.exists(question) and 0 <= points <= 100:
            objectives.answers[question] = objectives.answer_to(question)
            objectives.marks[question] = (
                {**UNTRIED, "attempts": 1, "state": "right", "points": whole(points)}
                if points
                else {**UNTRIED, "attempts": MISSES_BEFORE_SHOWING, "state": "shown"}
            )
    return merge(state, objectives)


def _differing(a: Progress, b: Progress) -> list[str]:
    return [
        question
        for question in sorted(a.marks | b.marks)
        if a.marks.get(question) != b.marks.get(question)
        or set(a.answer_to(question)["slips"]) != set(b.answer_to(question)["slips"])
    ]


def _response(question: str, points: int, mistakes: Iterable[str], language: Language) -> str:
    """Such as `70/100 Left out the bias`. The answer itself would say little: each student's numbers differ."""
    names = [named["name"][language] for name in mistakes if (named := misconception_of(question, name))]
    return f"{points}/100 {'; '.join(dict.fromkeys(names))}".strip()


def _question(question: str, progress: Progress, unchanged: bool, language: Language) -> QuestionReport:
    mark, mistakes = progress.marks.get(question, UNTRIED), progress.answer_to(question)["slips"]
    return {
        "id": question,
        "points": mark["points"] if is_finished(mark) else None,
        "result": "correct" if mark["points"] else "wrong" if is_begun(mark) else "neutral",
        "response": _response(question, mark["points"], mistakes, language) if is_begun(mark) else "-",
        "unchanged": unchanged,
    }


@exposed
def update(
    kept: StoredProgress,
    seed: int,
    lessons: list[str],
    opened: HeldByLms,
    since: list[HeldByLms],
    arrived: str,
    language: Language,
) -> LmsUpdate:
    """Merges the attempt as it was `opened`, and as found `since`. `arrived` is the last state that got through."""
    own, at_first = read(**kept, seed=seed), _taken_from(opened, seed)
    merged = merge(own, at_first, *(_taken_from(held, seed) for held in since))
    merged.last = own.last or merged.last
    overall, changed = score_of(merged.marks, lessons), _differing(merged, at_first)
    # An objective that disagrees with the state was left by a stale window, so its interaction may be out of date.
    stated = read_state(opened["state"]).marks
    changed += [q for q, points in opened.get("points", {}).items() if points != stated.get(q, UNTRIED)["points"]]
    # Only an answer rewrites the state: a window that is merely looked at must not undo newer marks.
    there = read_state(arrived)
    unsent = _differing(merged, there)
    return {
        "kept": merged.stored() if merged != own and merged.marks else None,
        "unsent": unsent,
        "report": {
            "state": arrived if there.seed == seed and not unsent else state_of(merged),
            "score": overall["score"],
            "complete": overall["complete"],
            "lessons": [
                {
                    "id": lesson,
                    "score": whole(one["score"]),
                    "status": "completed" if one["complete"] else "incomplete" if one["begun"] else "not attempted",
                }
                for lesson, one in overall["lessons"].items()
            ],
            "questions": [
                _question(question, merged, question not in changed, language)
                for lesson in lessons
                for question in bank.ids_of(lesson)
            ],
        },
    }
