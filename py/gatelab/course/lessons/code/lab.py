"""Lesson 13. `run`, `attempt`, `read` and `trace` execute a student's code, so they go to a worker of their own.

The other calls get plain numbers from those, and answer in the lessons' worker.
"""

import copy
from collections.abc import Generator
from pathlib import Path
from typing import NotRequired, TypedDict

import numpy as np

from gatelab.cells import CELLS, Array, CellGraph, CellName
from gatelab.cells.custom import only_cell
from gatelab.course.bridge import exposed, report_now
from gatelab.course.lessons.code.exercises import EXERCISES, ExerciseName, checker
from gatelab.course.lessons.code.exercises.answers import Answer, GivenValue, array_of, read_answer
from gatelab.course.lessons.code.exercises.steps import step_weights
from gatelab.course.lessons.code.scratch.faults import CodeFault
from gatelab.course.lessons.code.scratch.offered import OfferedItem, offer
from gatelab.course.lessons.code.scratch.program import LONGEST_CODE, CodeEvent, Program
from gatelab.course.stepper import hand_set
from gatelab.course.stepper.walk import Walk, walk
from gatelab.errors import Refusal
from gatelab.messages import Language, catalogue

LARGEST_DRAWN = 1e6

_pad_names: dict[str, object] = {}


class CodeSheet(TypedDict):
    starter: str
    solution: str
    outputs: list[str]


class CodeSheets(TypedDict):
    sheets: dict[str, CodeSheet]
    longest: int


class CodeOutcome(TypedDict):
    fault: CodeFault | None
    answers: list[Answer]
    cell: NotRequired[CellGraph]


class OwnCell(TypedDict):
    own: bool  # false where the library stands in
    walk: Walk
    marks: list[int]
    library: list[float]  # the memory, c or h, as the library computes it
    difference: tuple[int, str] | None  # the first step, from 1, and quantity that differ


Running = Generator[CodeEvent | None, None, CodeOutcome]


@exposed
def sheets(language: Language) -> CodeSheets:
    """The code that each exercise and each page of the scratch pad starts with."""
    table = catalogue(Path(__file__).with_name("exercises") / "sheets.toml")
    listed: dict[str, CodeSheet] = {
        name: {
            "starter": sheet[language],
            "solution": sheet.get("solution", ""),
            "outputs": EXERCISES[name].outputs if name in EXERCISES else [],
        }
        for name, sheet in table.items()
    }
    return {"sheets": listed, "longest": LONGEST_CODE}


@exposed
def warm_up() -> None:
    """Calling this has a new worker import the lab while the student is still typing."""


@exposed
def run(source: str, offered: list[OfferedItem] | None = None) -> Running:
    """The scratch pad, whose variables last as long as its worker."""
    yield None
    if offered is not None:
        _pad_names.update(offer(offered))
    return {"fault": Program(source, report_now.get(), _pad_names).run(), "answers": []}


@exposed
def attempt(source: str, name: ExerciseName, seed: int) -> Running:
    """Call the student's function on each of the exercise's cases."""
    yield None
    exercise, answers = EXERCISES[name], []
    cases, program = exercise.cases(seed), Program(source, report_now.get())

    def answer_all() -> None:
        function = program.function(exercise.function)
        for case in cases:
            answers.append(read_answer(program.call(function, *case.arguments.values()), exercise.outputs))

    return {"fault": program.run(answer_all), "answers": answers}


@exposed
def trace(source: str) -> Running:
    """The graph of the one cell that the code makes."""
    yield None
    outcome: CodeOutcome = {"fault": None, "answers": []}
    program = Program(source, report_now.get())
    outcome["fault"] = program.run(lambda: outcome.update({"cell": only_cell(program.names, source)}))
    return outcome


@exposed
def mark(name: ExerciseName, seed: int, answers: list[Answer]) -> checker.CodeVerdict:
    return checker.mark(EXERCISES[name], seed, answers)


def _inputs(characters: list[str]) -> Array:
    return hand_set.encode(characters, hand_set.first_worth_marking(characters))


def _drawable(given: GivenValue) -> bool:
    array = array_of(given)
    return array is not None and array.shape == (1,) and bool(abs(array[0]) < LARGEST_DRAWN)


@exposed
def read(source: str, cell: CellName, characters: list[str]) -> Running:
    """Feed a text through the student's step function, with the hand-set weights of lessons 5 and 6."""
    yield None
    exercise, answers = EXERCISES[cell], []
    xs, weights = _inputs(characters), step_weights(cell, hand_set.weights(cell))
    program = Program(source, report_now.get())

    def read_all() -> None:
        step = program.function(exercise.function)
        state: list[Array | None] = [np.zeros(1) for _ in CELLS[cell].state_names]
        for x in xs:
            answer = read_answer(program.call(step, x, *state, *copy.deepcopy(weights).values()), exercise.outputs)
            for name, given in answer.items():
                if not _drawable(given):
                    raise Refusal("code.blank" if given["kind"] == "blank" else "code.cannot_draw", name=name)
            answers.append(answer)
            state = [array_of(answer[name]) for name in CELLS[cell].state_names]

    return {"fault": program.run(read_all), "answers": answers}


@exposed
def show(cell: CellName, characters: list[str], answers: list[Answer] | None) -> OwnCell:
    """The stepper's view of what `read` answered, or of the library's cell until there are answers."""
    library, xs = CELLS[cell].from_weights(**hand_set.weights(cell)), _inputs(characters)
    trace = right = library.run(xs)._asdict()
    outputs = EXERCISES[cell].outputs
    if answers is not None:
        trace = {name: np.array([array_of(answer[name]) for answer in answers]).reshape(-1, 1) for name in outputs}
    steps = ((t, name) for t in range(len(xs)) for name in outputs)
    return {
        "own": answers is not None,
        "walk": walk(library, xs, characters, trace),
        "marks": hand_set.first_worth_marking(characters),
        "library": right[library.state_names[-1]][:, 0].tolist(),
        "difference": next(
            ((t + 1, name) for t, name in steps if not checker.agree(trace[name][t], right[name][t])), None
        ),
    }
