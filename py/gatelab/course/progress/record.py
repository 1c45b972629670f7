"""A student's progress, and the two notebook entries that hold it.

`progress` is one line, `GL1;seed;last/id=round state attempts:points/…/checksum`. `answers` has the rest.
"""

import re
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, Literal, TypedDict

from numpy import base_repr

from gatelab.course.progress.marks import QuestionMark, is_begun
from gatelab.errors import Refusal
from gatelab.stored import conforms

STATES: dict[str, Literal["open", "right", "shown"]] = {"o": "open", "r": "right", "s": "shown"}
HEAD = re.compile(r"GL1;(\d{1,9});([a-z-]{0,24})", re.ASCII)
MARK = re.compile(r"([a-z]{1,24}\.[a-z0-9-]{1,24})=(\d{1,3})([ors])(\d{1,3}):(100|\d{1,2})", re.ASCII)
SEEDS = range(10**9)
MOST_MISTAKES = 20


class GivenAnswer(TypedDict):
    seed: int  # what drew the numbers: another notebook's, if the mark came from there
    slips: list[str]  # the names of the mistakes, in order
    last: str  # as it was typed or chosen
    missed: str  # the last wrong answer with its round, so that it counts once however often it is sent


class StoredProgress(TypedDict):
    progress: Any
    answers: Any


@dataclass
class Progress:
    """`marks` and `answers` have the same keys: the questions that were begun."""

    seed: int
    last: str = ""  # the lesson last answered
    marks: dict[str, QuestionMark] = field(default_factory=dict)
    answers: dict[str, GivenAnswer] = field(default_factory=dict)
    damaged: bool = field(default=False, compare=False)

    @property
    def mistakes(self) -> dict[str, list[str]]:
        return {question: answer["slips"] for question, answer in self.answers.items() if answer["slips"]}

    def answer_to(self, question: str) -> GivenAnswer:
        return self.answers.get(question, {"seed": self.seed, "slips": [], "last": "", "missed": ""})

    def code(self) -> str:
        marks = [f"{q}={m['round']}{m['state'][0]}{m['attempts']}:{m['points']}" for q, m in sorted(self.marks.items())]
        body = "/".join([f"GL1;{self.seed};{self.last}", *marks])
        return f"{body}/{checksum(body)}"

    def stored(self) -> StoredProgress:
        return {
            "progress": self.code(),
            "answers": {"seed": self.seed, "questions": dict(sorted(self.answers.items()))},
        }


def checksum(body: str) -> str:
    """Catches a copy that was cut short or mistyped. It is no defence against forgery."""
    return base_repr(reduce(lambda total, letter: (total * 31 + ord(letter)) % 1_679_609, body, 7), 36).lower()


def read(progress: object, answers: object = None, seed: int = 0) -> Progress:
    """Whatever is whole in two stored values. `seed` serves if they have lost theirs, or are empty."""
    body, _, check = (progress if isinstance(progress, str) else "").rpartition("/")
    first, *parts = body.split("/")
    head, marks = HEAD.fullmatch(first), [match for part in parts if (match := MARK.fullmatch(part))]
    noted = answers if isinstance(answers, dict) else {}
    if type(noted.get("seed")) is int and noted["seed"] in SEEDS and marks:
        seed = noted["seed"]
    found = Progress(int(head[1]), head[2]) if head else Progress(seed)
    found.damaged = progress not in (None, "") and not (head and len(marks) == len(parts) and check == checksum(body))
    given = noted.get("questions") if noted.get("seed") == found.seed else None
    for question, round_, state, attempts, points in (match.groups() for match in marks):
        mark = QuestionMark(round=int(round_), attempts=int(attempts), state=STATES[state], points=int(points))
        if is_begun(mark):
            answer: Any = given.get(question) if isinstance(given, dict) else None
            whole = conforms(answer, GivenAnswer) and answer["seed"] in SEEDS
            found.marks[question] = mark
            found.answers[question] = answer if whole else found.answer_to(question)
    return found


def read_code(text: str) -> Progress:
    """A pasted record, which is taken whole or not at all."""
    found = read(text)
    if found.damaged or not text:
        raise Refusal("handin.damaged_code")
    return found
