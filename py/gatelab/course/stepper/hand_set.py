"""Cells whose weights are set by hand, and the way that they read text. Nothing here is trained.

A character becomes x = (its value, is it marked, does it end a sentence). Unit 1 keeps a marked character until the
sentence ends, unit 2 keeps the last few characters, and unit 3 fills up as the sentence grows.
"""

import unicodedata
from collections.abc import Collection, Sequence

import numpy as np

from gatelab.cells import Array, CellName

SENTENCE_ENDS = ".!?。！？"
VALUE_OF_LAST_DIGIT = (-0.9, -0.8, -0.7, -0.6, -0.5, 0.5, 0.6, 0.7, 0.8, 0.9)  # none so near 0 that it would not show

# For each weight set, a row per unit: W for (value, marked, end), then the unit's own U, then b.
ROWS: dict[CellName, dict[str, list[list[float]]]] = {
    "lstm": {
        "_f": [[0, 0, -10, 0, 5], [0, 0, -10, 0, 0], [0, 0, -10, 0, 5]],
        "_i": [[0, 10, 0, 0, -5], [0, 0, -10, 0, 0], [0, 0, -5, 0, -3]],
        "_c": [[2, 0, 0, 0.5, 0], [2, 0, 0, 0, 0], [0, 0, 0, 0, 3]],
        "_o": [[1, 4, 0, 1, -1], [0, 0, 0, 0, 2], [0, 0, 0, 0, 2]],
    },
    "gru": {
        "_z": [[0, 10, 10, 0, -5], [0, 0, 10, 0, 0], [0, 0, 10, 0, -3]],
        "_r": [[0, 0, -10, 0, 3], [0, 0, -10, 0, 3], [0, 0, -10, 0, 3]],
        "_h": [[2, 0, 0, 1, 0], [2, 0, 0, 0, 0], [0, 0, -3, 0, 3]],
    },
    "rnn": {"": [[0.8, 1.5, 0, 0.5, 0]]},
}


def number_of(character: str) -> int:
    """The Unicode number of a visible character, or the sum of them if it has several, as a flag emoji does."""
    return sum(map(ord, unicodedata.normalize("NFC", character)))


def value_of(character: str) -> float:
    if character.isspace() or character in SENTENCE_ENDS:
        return 0.0
    return VALUE_OF_LAST_DIGIT[number_of(character) % 10]


def encode(characters: Sequence[str], marks: Collection[int]) -> Array:
    """xs (T, 3) for the characters, with those at the positions in `marks` marked as important."""
    rows = [(value_of(one), t in marks, one in SENTENCE_ENDS) for t, one in enumerate(characters)]
    return np.array(rows, dtype=np.float64).reshape(-1, 3)


def first_worth_marking(characters: Sequence[str]) -> list[int]:
    """The position of the first digit, or else of the first character that has a value; none if there is none."""
    digits = [t for t, one in enumerate(characters) if one.isdigit()]
    return (digits or [t for t, one in enumerate(characters) if value_of(one)])[:1]


def weights(cell: CellName, units: int = 1) -> dict[str, Array]:
    """The teaching weights of the first `units` units, named as `from_weights` takes them."""
    named: dict[str, Array] = {}
    for suffix, rows in ROWS[cell].items():
        table = np.array(rows[:units], dtype=np.float64)
        named |= {f"W{suffix}": table[:, :3], f"U{suffix}": np.diag(table[:, 3]), f"b{suffix}": table[:, 4]}
    return named
