"""Joins copies of a student's progress."""

from collections import Counter

from gatelab.course.progress.record import MOST_MISTAKES, Progress

STATES_IN_ORDER = ("open", "shown", "right")


def _furthest(question: str, copies: list[Progress]) -> Progress:
    """The copy to go on from. A solution that the student has in view keeps its numbers."""
    first = copies[0]
    if first.marks[question]["state"] != "open":
        copies = [copy for copy in copies if copy.answers[question]["seed"] == first.answers[question]["seed"]]

    def rank(copy: Progress) -> tuple[int, int, int]:
        mark = copy.marks[question]
        return mark["round"], STATES_IN_ORDER.index(mark["state"]), mark["attempts"]

    return max(copies, key=rank)


def merge(mine: Progress, *others: Progress) -> Progress:
    """Each question keeps its best points and all its mistakes. The seed is that of the first copy with an answer."""
    answered = [copy for copy in (mine, *others) if copy.marks] or [mine]
    last = next((copy.last for copy in reversed((mine, *others)) if copy.last), "")
    merged = Progress(answered[0].seed, last, damaged=any(copy.damaged for copy in (mine, *others)))
    for question in sorted({question for copy in answered for question in copy.marks}):
        copies = [copy for copy in answered if question in copy.marks]
        furthest = _furthest(question, copies)
        mistakes = list(furthest.answers[question]["slips"])
        for copy in copies:
            mistakes += (Counter(copy.answers[question]["slips"]) - Counter(mistakes)).elements()
        merged.marks[question] = {
            **furthest.marks[question],
            "points": max(c.marks[question]["points"] for c in copies),
        }
        merged.answers[question] = {**furthest.answers[question], "slips": mistakes[:MOST_MISTAKES]}
    return merged
