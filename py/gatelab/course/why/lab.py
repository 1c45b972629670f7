"""What is left of each word as an RNN, and the belt of lesson 5, read a sentence. Both have one hand-set unit."""

from typing import TypedDict

import numpy as np

from gatelab.cells import Array
from gatelab.course import belt
from gatelab.course.bridge import exposed
from gatelab.errors import Refusal

MOST_WORDS = 12
LIMITS = {"words": (1, MOST_WORDS)}
DIGIT = 7


class Stream(TypedDict):
    layers: list[list[float]]  # [step][word]: how much of the word is in the memory; 0 before it is read
    left: list[float]  # [step]: the share of the marked word that remains
    gates: list[float]  # the input gate
    said: int  # the last state, read as a locker's number


class Streams(TypedDict):
    words: list[str]
    mark: int
    target: int
    values: list[float]
    rnn: Stream
    lstm: Stream
    back: list[float]  # the share of the last step's gradient that reaches each step of the RNN


def remaining(factors: Array) -> Array:
    """[step][word]: the product of the factors since the word. Each factor is a state's slope in the state before."""
    shares = np.eye(len(factors))
    for step in range(1, len(factors)):
        shares[step, :step] = factors[step] * shares[step - 1, :step]
    return shares


@exposed
def read(words: list[str], mark: int | None, opened: list[int] | None, keep: float) -> Streams:
    """`opened` lists the words at which the input gate opens: by default the marked one. `keep` is the forget gate."""
    if not 1 <= len(words) <= MOST_WORDS:
        raise Refusal("why.words", most=MOST_WORDS)
    if mark is None or mark >= len(words):
        mark = next((t for t, word in enumerate(words) if any(map(str.isdigit, word))), 0)
    plain = [0 if word.endswith("?") else belt.filler(t) for t, word in enumerate(words)]
    values = np.where(np.arange(len(words)) == mark, DIGIT / 10, plain)
    h, slopes = belt.painted_over(values)
    faded = remaining(slopes)

    admitted = [mark] if opened is None else opened
    xs = [(x, t in admitted, 0, 0) for t, x in enumerate(np.arctanh(values))]
    trace = belt.cell_with(("i",), keep).run(xs)
    carried, gates = remaining(trace.f[:, 0]), trace.i[:, 0]

    def stream(shares: Array, gates: Array, last: float) -> Stream:
        return {
            "layers": (shares * gates * values).tolist(),
            "left": (shares * gates)[:, mark].tolist(),
            "gates": gates.tolist(),
            "said": round(10 * float(last)),
        }

    return {
        "words": words,
        "mark": mark,
        "target": DIGIT,
        "values": values.tolist(),
        "rnn": stream(faded, np.ones(len(words)), h[-1]),
        "lstm": stream(carried, gates, trace.c[-1, 0]),
        "back": faded[-1].tolist(),
    }


def rehearse() -> None:
    """Take every path, so that the build sees each module that this lab needs."""
    read(["a", "7", "b?"], None, None, 0.5)
    read(["a"], 0, [], 1)
