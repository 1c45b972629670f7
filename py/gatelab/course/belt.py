"""The guided tour: an LSTM of one unit is told a locker's number, and gains its valves one at a time.

A word is x = (its value, is it ★, is it a full stop, is it the question). The digit 7 has the value 0.7, so that a
student can read the belt. A valve that is not fitted yet is a gate that is always open. The words are the page's.
"""

from typing import Literal, TypedDict

import numpy as np

from gatelab.cells import LSTM, RNN, Array

Stage = Literal["belt", "input", "change", "forget", "output"]
Valve = Literal["i", "f", "o"]

VALVES: dict[Stage, tuple[Valve, ...]] = {
    "belt": (),
    "input": ("i",),
    "change": ("i",),
    "forget": ("i", "f"),
    "output": ("i", "f", "o"),
}
FIRST, FULL_STOP, SECOND, QUESTION = 1, 3, 5, 7
VALUES = (0.2, 0, 0.1, 0.2, 0.1, 0.2, 0.1, 0)  # of the words that are no digit
NEW_DIGIT = 2
RNN_U = 0.5  # as in the RNN that the whole cell is compared with
SHARP = 20.0  # σ(±20) is 1 or 0 to eight places
FITTED: dict[Valve, tuple[list[float], float]] = {  # W and b
    "i": ([0, 2 * SHARP, 0, 0], -SHARP),
    "f": ([0, 0, -2 * SHARP, 0], SHARP),
    "o": ([0, 0, 0, 2 * SHARP], -SHARP),
}


class BeltWord(TypedDict):
    digit: int | None
    candidate: float
    i: float
    f: float
    o: float
    c_prev: float
    c: float
    h: float
    cargo: list[float]  # c, split by the word that put each part there
    said: int  # h read back as a number; 0 is silence


class Tour(TypedDict):
    stage: Stage
    valves: list[Valve]
    changes: bool  # the sentence gives a second number
    words: list[BeltWord]
    target: int


def cell_with(valves: tuple[Valve, ...], keep: float = 1) -> LSTM:
    """With `keep` below 1, the forget gate stands that far open throughout."""
    sets = {gate: fitted if gate in valves else ([0] * 4, SHARP) for gate, fitted in FITTED.items()}
    if keep < 1:
        sets["f"] = ([0] * 4, float(np.log(keep / (1 - keep))) if keep else -SHARP)
    weights: dict[str, object] = {}
    for suffix, (W, b) in [*sets.items(), ("c", ([1, 0, 0, 0], 0))]:
        weights |= {f"W_{suffix}": [W], f"U_{suffix}": [[0]], f"b_{suffix}": [b]}
    return LSTM.from_weights(**weights)


def filler(position: int) -> float:
    """The value of a plain word in a sentence of any length."""
    return VALUES[position % QUESTION] or VALUES[0]


def painted_over(values: Array) -> tuple[Array, Array]:
    """An RNN of one unit on the same values: its h, and at each step the slope of h in the h before."""
    h = RNN.from_weights(W=[[1]], U=[[RNN_U]], b=[0]).run(np.arctanh(values)[:, None]).h[:, 0]
    return h, RNN_U * (1 - h**2)


def read(stage: Stage, digit: int) -> Tour:
    changes = stage not in ("belt", "input")
    digits = {FIRST: digit, SECOND: NEW_DIGIT} if changes else {FIRST: digit}
    stop = FULL_STOP if changes else None
    values = [digits[t] / 10 if t in digits else 0 if t == stop else value for t, value in enumerate(VALUES)]
    # The candidate is the tanh of x, so x is the value with tanh undone.
    xs = [(np.arctanh(value), t in digits, t == stop, t == QUESTION) for t, value in enumerate(values)]
    trace = cell_with(VALVES[stage]).run(xs)

    words: list[BeltWord] = []
    cargo: list[float] = []
    for t, (h, c, f, i, o, candidate, _) in enumerate(np.hstack(trace).tolist()):
        c_prev, cargo = sum(cargo), [*(f * part for part in cargo), i * candidate]
        words.append(
            {
                "digit": digits.get(t),
                "candidate": candidate,
                "i": i,
                "f": f,
                "o": o,
                "c_prev": c_prev,
                "c": c,
                "h": h,
                "cargo": cargo,
                "said": round(10 * float(np.arctanh(h))),
            }
        )
    target = digits[max(digits)]
    return {"stage": stage, "valves": list(VALVES[stage]), "changes": changes, "words": words, "target": target}
