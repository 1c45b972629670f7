"""What an answer does to a question's mark."""

from typing import Literal, NamedTuple, TypedDict

from gatelab.course.quiz import bank

MISSES_BEFORE_SHOWING = 2
MAX_COUNT = 999  # the record has three digits for each count


class QuestionMark(TypedDict):
    round: int  # which draw of numbers the student is on
    attempts: int  # in this round
    state: Literal["open", "right", "shown"]
    points: int  # the best of all rounds


class Scale(NamedTuple):
    by_attempt: tuple[int, ...]  # the last holds for every later attempt too
    full_rounds: int
    ceiling: int  # in later rounds, or drawing again and again would let a guess earn full marks


SCALES = {
    "task": Scale((100,), 1, 100),  # in a lab, trying things is the point
    "calculation": Scale((100, 70, 40), 3, 70),
    "few_answers": Scale((100, 70, 40), 1, 70),
    "choice": Scale((100, 50, 20), 1, 20),
}
UNTRIED: QuestionMark = {"round": 0, "attempts": 0, "state": "open", "points": 0}


def is_finished(mark: QuestionMark) -> bool:
    return mark["round"] > 0 or mark["state"] != "open"


def is_begun(mark: QuestionMark) -> bool:
    return mark["attempts"] > 0 or is_finished(mark)


def worth(question: str, mark: QuestionMark) -> int:
    """What the next answer earns if it is right."""
    scale = SCALES[bank.kind_of(question)]
    points = scale.by_attempt[min(mark["attempts"], len(scale.by_attempt) - 1)]
    return points if mark["round"] < scale.full_rounds else min(points, scale.ceiling)


def after_attempt(question: str, mark: QuestionMark, right: bool) -> QuestionMark:
    if mark["state"] != "open":
        return mark
    tried: QuestionMark = {**mark, "attempts": min(mark["attempts"] + 1, MAX_COUNT)}
    return {**tried, "state": "right", "points": max(mark["points"], worth(question, mark))} if right else tried


def may_show(mark: QuestionMark) -> bool:
    return mark["state"] == "open" and mark["attempts"] >= MISSES_BEFORE_SHOWING


def after_showing(mark: QuestionMark) -> QuestionMark:
    return {**mark, "state": "shown"} if may_show(mark) else mark


def next_round(mark: QuestionMark) -> QuestionMark:
    """New numbers, once this round is over. The best points stay."""
    if mark["state"] == "open":
        return mark
    return {**UNTRIED, "round": min(mark["round"] + 1, MAX_COUNT), "points": mark["points"]}
