"""What an answer does to a question's mark."""

from typing import Literal, TypedDict

POINTS_BY_ATTEMPT = (100, 70, 40)  # the last holds for every later attempt too
MISSES_BEFORE_SHOWING = 2
MAX_COUNT = 999  # the record has three digits for each count


class QuestionMark(TypedDict):
    round: int
    attempts: int
    state: Literal["open", "right", "shown"]
    points: int


UNTRIED: QuestionMark = {"round": 0, "attempts": 0, "state": "open", "points": 0}


def is_finished(mark: QuestionMark) -> bool:
    return mark["round"] > 0 or mark["state"] != "open"


def is_begun(mark: QuestionMark) -> bool:
    return mark["attempts"] > 0 or is_finished(mark)


def after_attempt(mark: QuestionMark, right: bool, free: bool = False) -> QuestionMark:
    """Earlier misses cost nothing if `free`: in a lab, trying things is the point."""
    if mark["state"] != "open":
        return mark
    attempts = min(mark["attempts"] + 1, MAX_COUNT)
    if not right:
        return {**mark, "attempts": attempts}
    earned = POINTS_BY_ATTEMPT[0 if free else min(attempts, len(POINTS_BY_ATTEMPT)) - 1]
    return {**mark, "attempts": attempts, "state": "right", "points": max(mark["points"], earned)}


def may_show(mark: QuestionMark) -> bool:
    return mark["state"] == "open" and mark["attempts"] >= MISSES_BEFORE_SHOWING


def after_showing(mark: QuestionMark) -> QuestionMark:
    return {**mark, "state": "shown"} if may_show(mark) else mark


def next_round(mark: QuestionMark) -> QuestionMark:
    """New numbers, once this round is over. The best points stay."""
    if mark["state"] == "open":
        return mark
    return {**UNTRIED, "round": min(mark["round"] + 1, MAX_COUNT), "points": mark["points"]}
