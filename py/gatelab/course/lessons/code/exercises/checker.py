"""Marks a student's answers against the library, and names the first quantity that differs and the likely mistake."""

from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple, TypedDict

import numpy as np

from gatelab.course.lessons.code.exercises.answers import Answer, array_of
from gatelab.course.lessons.code.exercises.exercise import Case, Exercise
from gatelab.course.lessons.code.scratch.faults import note
from gatelab.messages import Finding

TOLERANCE = 1e-5  # leaves room for float32
NEARLY = 5e-3


class CodeVerdict(TypedDict):
    """All but the first three fields are about the first case that went wrong."""

    passed: bool
    cases: int
    right_cases: int
    arguments: list[tuple[str, str]]
    right: list[str]  # the outputs before `quantity`
    quantity: str | None  # None if the function never returned
    yours: str | None
    expected: str | None
    hint: Finding | None


class Trial(NamedTuple):
    case: Case
    answer: Answer
    expected: dict[str, Any]

    def gave(self, name: str, value: Any, tolerance: float = TOLERANCE) -> bool:
        return agree(array_of(self.answer[name]), value, tolerance)


def agree(given: Any, value: Any, tolerance: float = TOLERANCE) -> bool:
    if given is None or np.shape(given) != np.shape(value):
        return False
    return np.allclose(given, value, rtol=tolerance, atol=tolerance, equal_nan=True)


def _text(value: Any) -> str:
    return np.array2string(np.asarray(value), precision=4, suppress_small=True, separator=", ", max_line_width=60)


def _listed(arguments: Mapping[str, Any]) -> list[tuple[str, str]]:
    listed = []
    for name, value in arguments.items():
        parts = {f'{name}["{key}"]': part for key, part in value.items()} if isinstance(value, dict) else {name: value}
        listed += [(label, _text(part)) for label, part in parts.items()]
    return listed


@np.errstate(all="ignore")  # a mistake may well divide by zero
def _hint(exercise: Exercise, name: str, trial: Trial, trials: Sequence[Trial]) -> Finding:
    given, expected = trial.answer[name], trial.expected[name]
    if trial.case.rule:
        return note(trial.case.rule)
    if given["kind"] != "numbers":
        return note(given["kind"], name=name, outputs=", ".join(exercise.outputs))
    for other in exercise.outputs:
        if trial.gave(name, trial.expected[other]) and trial.gave(other, expected):
            return note("exchanged", name=name, other=other, outputs=", ".join(exercise.outputs))
    # A mistake must explain every plain case: one alone can fit by chance.
    plain = [(one, SimpleNamespace(**one.case.arguments, **one.expected)) for one in trials if not one.case.rule]
    for hint, mistake in exercise.mistakes[name]:
        if all(one.gave(name, mistake(values)) for one, values in plain):
            return note(hint, name=name)
    if tuple(given["shape"]) != np.shape(expected):
        return note("shape", name=name, expected=str(np.shape(expected)), found=str(tuple(given["shape"])))
    return note(
        "nearly" if all(one.gave(name, one.expected[name], NEARLY) for one, _ in plain) else "differs", name=name
    )


def mark(exercise: Exercise, seed: int, answers: Sequence[Answer]) -> CodeVerdict:
    """`answers` follow `exercise.cases(seed)`, and end early if the student's function raised an error."""
    cases, outputs = exercise.cases(seed), exercise.outputs
    trials = [
        Trial(case, answer, dict(zip(outputs, exercise.solve(**case.arguments), strict=True)))
        for case, answer in zip(cases, answers, strict=False)
    ]
    verdict: CodeVerdict = {
        "passed": len(trials) == len(cases),
        "cases": len(cases),
        "right_cases": len(trials),
        "arguments": [],
        "right": [],
        "quantity": None,
        "yours": None,
        "expected": None,
        "hint": None,
    }
    for number, trial in enumerate(trials):
        for place, name in enumerate(outputs):
            if not trial.gave(name, trial.expected[name]):
                yours = array_of(trial.answer[name])
                return {
                    **verdict,
                    "passed": False,
                    "right_cases": number,
                    "arguments": _listed(trial.case.arguments),
                    "right": outputs[:place],
                    "quantity": name,
                    "yours": None if yours is None else _text(yours),
                    "expected": _text(trial.expected[name]),
                    "hint": _hint(exercise, name, trial, trials),
                }
    if verdict["passed"]:
        return {**verdict, "right": outputs}
    fatal = cases[len(trials)]
    return {**verdict, "arguments": _listed(fatal.arguments), "hint": note(fatal.rule) if fatal.rule else None}
