"""Lesson 13: the three cells on one sentence, and self-attention on the student's own."""

from typing import TypedDict

import numpy as np

from gatelab.cells import CELLS
from gatelab.course.bridge import exposed
from gatelab.course.lessons.summary.attention import attend, queries_and_keys
from gatelab.course.stepper import hand_set
from gatelab.course.stepper.walk import Walk, walk
from gatelab.errors import Refusal

LONGEST = 24
LIMITS = {"characters": (1, LONGEST)}


class CellColumn(TypedDict):
    walk: Walk
    left: list[float | None]  # after each step, the share that remains of what the mark did; None before the mark


class CellColumns(TypedDict):
    mark: int
    columns: list[CellColumn]


class AttentionGrid(TypedDict):
    characters: list[str]
    weights: list[list[float]]  # [the position that looks][the position looked at]
    values: list[float]
    mixed: list[float]


@exposed
def compare(characters: list[str]) -> CellColumns:
    """The hand-set cells of lessons 5 and 6. The sentence needs a character worth marking."""
    [mark] = hand_set.first_worth_marking(characters)
    marked, unmarked = hand_set.encode(characters, [mark]), hand_set.encode(characters, [])
    columns: list[CellColumn] = []
    for name in ("rnn", "lstm", "gru"):
        cell = CELLS[name].from_weights(**hand_set.weights(name))
        with_mark, without = (getattr(cell.run(xs), cell.state_names[-1])[:, 0] for xs in (marked, unmarked))
        effect = np.abs(with_mark - without)
        left = [None] * mark + (effect[mark:] / effect[mark]).tolist()
        columns.append({"walk": walk(cell, marked, characters), "left": left})
    return {"mark": mark, "columns": columns}


@exposed
def attention(characters: list[str], same: float, near: float) -> AttentionGrid:
    """What gets mixed is each character's value from lesson 5."""
    if not 1 <= len(characters) <= LONGEST:
        raise Refusal("attention.length", most=LONGEST)
    values = np.array([hand_set.value_of(one) for one in characters])
    weights, mixed = attend(*queries_and_keys(characters, same, near), values)
    return {"characters": characters, "weights": weights.tolist(), "values": values.tolist(), "mixed": mixed.tolist()}
