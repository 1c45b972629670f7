"""Lesson 13's predictions."""

from typing import Any

from gatelab.course.lessons.code import lab
from gatelab.course.lessons.code.scratch.program import Program
from gatelab.course.predictions import Outcome, prediction
from gatelab.messages import Language


def _variables(pad: str, language: Language) -> dict[str, Any]:
    """What the page of the scratch pad leaves behind, as it stands before the student edits it."""
    program = Program(lab.sheets(language)["sheets"][pad]["starter"], lambda event: None)
    program.run()
    return program.names


@prediction(press="run", pad="flipped")
def flipped(pad: str, language: Language) -> Outcome:
    return Outcome(100 * _variables(pad, language)["wrong"][1])


@prediction(press="run", pad="order")
def order(pad: str, language: Language) -> Outcome:
    same = _variables(pad, language)["same"]
    return Outcome("always" if same[3] else "one" if same[1] else "never")


@prediction(press="run", pad="belt")
def belt(pad: str, language: Language) -> Outcome:
    return Outcome(100 * _variables(pad, language)["c"])
