"""Finds a question by its id, `lesson.name`, and draws one student's numbers for it.

The entries of a lesson's `questions.toml` are its questions. The function of the same name in `questions.py` makes
an entry's numbers. An entry with `options` needs none, and one with `like` asks another lesson's question afresh.
"""

import importlib
from typing import Literal, NamedTuple

from gatelab.course import lessons
from gatelab.course.questions.kinds import Choice, Problem
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Words
from gatelab.errors import Refusal

MOST_DRAWS = 1000


class Question(NamedTuple):
    words: Words
    problem: Problem


def _entries(lesson: str) -> Words:
    return Words.at(f"{lesson}.questions")


def ids_of(lesson: str) -> list[str]:
    return [f"{lesson}.{name}" for name in _entries(lesson).entry] if lesson in lessons.ROUTES else []


def exists(question: str) -> bool:
    return question in ids_of(question.partition(".")[0])


def original(question: str) -> str:
    """The question itself, or the one that it asks afresh."""
    lesson, _, name = question.partition(".")
    return str(_entries(lesson)[name].entry.get("like", question))


def kind_of(question: str) -> Literal["task", "calculation", "few_answers", "choice"]:
    """An entry that says no `kind` is a choice or a calculation."""
    lesson, name = original(question).split(".")
    entry = _entries(lesson)[name].entry
    return entry.get("kind", "choice" if "options" in entry else "calculation")  # type: ignore[no-any-return]


def _choice(rng: RandomGenerator, words: Words) -> Choice:
    """With `cases`, one is drawn, and its name is that of its right option."""
    right = rng.pick(sorted(words.entry.get("cases", ["right"])))
    return Choice({}, right, rng.shuffled(sorted(words.entry["options"])))


def make(question: str, seed: int, round_: int = 0) -> Question:
    """Each question has a generator of its own, so adding one changes no other."""
    if not exists(question):
        raise Refusal("questions.unknown", question=question)
    rng = RandomGenerator(seed, question, round_)
    lesson, name = original(question).split(".")
    words = _entries(lesson)[name]
    if "options" in words:
        return Question(words, _choice(rng, words))
    maker = getattr(importlib.import_module(f"{lessons.__name__}.{lesson}.questions"), name)
    drawn = (maker(rng) for _ in range(MOST_DRAWS))
    return Question(words, next(problem for problem in drawn if problem.is_fair()))
