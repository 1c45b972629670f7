"""Lessons 5 and 6: a hand-set LSTM or GRU reads the student's text, beside a plain RNN."""

from collections.abc import Mapping
from typing import Any, Literal, TypedDict

import numpy as np

from gatelab.cells import CELLS, Array, Cell, CellName
from gatelab.course.bridge import exposed
from gatelab.course.stepper import hand_set
from gatelab.course.stepper.walk import ByUnit, Walk, walk

Gated = Literal["lstm", "gru"]
HOLDING_BIAS = 1000.0  # σ of this is exactly 1, and of its negative exactly 0


class MarkEffect(TypedDict):
    """The state with the first mark, minus the state without it. With no mark it is 0."""

    gated: ByUnit
    rnn: list[float]


class Reading(TypedDict):
    walk: Walk
    numbers: list[int]
    marks: list[int]
    rnn: list[float]
    effect: MarkEffect
    weights: dict[str, float]  # of both cells before any edit, named like `W_f.0.2`: row 0, column 2


def _place(name: str, index: tuple[int, ...]) -> str:
    return ".".join(map(str, (name, *index)))


def _cell(cell: CellName, units: int, edits: Mapping[str, float], holds: Mapping[str, float]) -> Cell[Any]:
    """Edits that name another cell or unit wait until that one is shown."""
    weights = hand_set.weights(cell, units)
    for name, array in weights.items():
        for index in np.ndindex(array.shape):
            array[index] = edits.get(_place(name, index), array[index])
        # A gate is held by weights too, so that the cell's own code needs no special case.
        letter, _, gate = name.partition("_")
        if gate in holds:
            array[:] = 0 if letter != "b" else HOLDING_BIAS if holds[gate] else -HOLDING_BIAS
    return CELLS[cell].from_weights(**weights)


def _run_both(cell: Cell[Any], xs: Array, others: Array) -> list[dict[str, Array]]:
    """The traces of two sequences of one length. As one batch they take the time of one, which a slider needs."""
    if len(xs) == 0:
        return [cell.run(xs)._asdict()] * 2
    steps = cell.unroll(cell.W @ np.stack([xs, others], axis=2)[:, None], cell.zero_state(2))
    return [dict(zip(steps[0]._fields, trace, strict=True)) for trace in np.array(steps).transpose(3, 1, 0, 2)]


@exposed
def read(
    cell: Gated,
    characters: list[str],
    marks: list[int] | None = None,
    units: int = 1,
    edits: dict[str, float] | None = None,
    holds: dict[str, float] | None = None,
) -> Reading:
    """Without `marks`, one character is marked for the student."""
    gated, rnn = _cell(cell, units, edits or {}, holds or {}), _cell("rnn", 1, edits or {}, {})
    unedited = hand_set.weights(cell, units) | hand_set.weights("rnn")
    if marks is None:
        marks = hand_set.first_worth_marking(characters)
    marks = sorted(set(marks) & set(range(len(characters))))

    xs = hand_set.encode(characters, marks)
    unmarked = hand_set.encode(characters, marks[1:])
    (trace, without), (rnn_trace, rnn_without) = _run_both(gated, xs, unmarked), _run_both(rnn, xs, unmarked)
    memory = gated.state_names[-1]
    effect: MarkEffect = {
        "gated": (trace[memory] - without[memory]).T.tolist(),
        "rnn": (rnn_trace["h"] - rnn_without["h"])[:, 0].tolist(),
    }
    return {
        "walk": walk(gated, xs, characters, trace),
        "numbers": [hand_set.number_of(character) for character in characters],
        "marks": marks,
        "rnn": rnn_trace["h"][:, 0].tolist(),
        "effect": effect,
        "weights": {_place(name, at): value for name, array in unedited.items() for at, value in np.ndenumerate(array)},
    }


def rehearse() -> None:
    """Take every path, so that the build sees each module that this lab needs."""
    for characters in ([], ["7", "한", "e\u0301", "."]):
        read("lstm", characters, units=3, holds={"f": 0})
        read("gru", characters, marks=[1], edits={"U.0.0": 2})
