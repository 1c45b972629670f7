"""Finds a question by its id, `lesson.name`, and draws one student's numbers for it.

The entries of `lessons/<lesson>.toml` are a lesson's questions. The function of the same name in `<lesson>.py` makes
an entry's numbers. An entry with `options` needs none, and one with `like` asks another lesson's question afresh.
"""

import importlib
from pathlib import Path
from typing import NamedTuple

from gatelab.errors import Refusal
from gatelab.questions.dice import Dice
from gatelab.questions.kinds import Choice, Problem
from gatelab.questions.wording import Values, catalogue

LESSONS = sorted(file.stem for file in Path(__file__).with_name("lessons").glob("*.toml"))
MOST_DRAWS = 1000


class Question(NamedTuple):
    words: Values
    problem: Problem


def ids_of(lesson: str) -> list[str]:
    return [f"{lesson}.{name}" for name in catalogue("lessons", lesson)] if lesson in LESSONS else []


def _choice(dice: Dice, words: Values) -> Choice:
    """With `cases`, one is drawn, and its name is that of its right option."""
    right = dice.pick(sorted(words.get("cases", ["right"])))
    return Choice({}, right, dice.shuffled(sorted(words["options"])))


def make(question: str, seed: int, round_: int = 0) -> Question:
    """Each question has dice of its own, so adding one changes no other."""
    lesson, _, name = question.partition(".")
    if question not in ids_of(lesson):
        raise Refusal("questions.unknown", question=question)
    dice = Dice(seed, question, round_)
    lesson, name = catalogue("lessons", lesson)[name].get("like", question).split(".")
    words = catalogue("lessons", lesson)[name]
    if "options" in words:
        return Question(words, _choice(dice, words))
    maker = getattr(importlib.import_module(f"gatelab.questions.lessons.{lesson}"), name)
    drawn = (maker(dice) for _ in range(MOST_DRAWS))
    return Question(words, next(problem for problem in drawn if problem.is_fair()))
