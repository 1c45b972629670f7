"""The sigmoid, and one step of each cell."""

from collections.abc import Callable, Mapping
from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy import exp, tanh

from gatelab.cells import CELLS, Array, CellName, sigmoid
from gatelab.course.lessons.code.exercises.exercise import Case, Exercise, Mistake

# (units, inputs). With as many of each, W and U mixed up give wrong numbers, which tell more than an error does.
SIZES = [(3, 3), (4, 4), (3, 3), (2, 5), (4, 2), (1, 3)]


def _numbers(rng: np.random.Generator, *shape: int) -> Array:
    """Short enough to check by hand, and never so near 0 that a term could go missing unseen."""
    return np.asarray(rng.integers(20, 100, shape) * rng.choice([-1, 1], shape) / 100)


def step_weights(cell: CellName, named: Mapping[str, Array]) -> dict[str, Any]:
    """W, U and b as a student's step takes them: W["f"] for W_f, or plain arrays for the RNN."""
    if cell == "rnn":
        return {letter: named[letter] for letter in "WUb"}
    return {letter: {suffix: named[f"{letter}_{suffix}"] for suffix in CELLS[cell].suffixes} for letter in "WUb"}


def _draw(cell: CellName, rng: np.random.Generator) -> list[Case]:
    kind, cases = CELLS[cell], []
    for H, D in SIZES:
        shapes = {"W": (H, D), "U": (H, H), "b": (H,)}
        named = {name: _numbers(rng, *shapes[letter]) for letter in shapes for name in kind.weight_names(letter)}
        state = {f"{name}_prev": _numbers(rng, H) for name in kind.state_names}
        cases.append(Case({"x": _numbers(rng, D), **state, **step_weights(cell, named)}, "" if H == D else "sizes"))
    return cases


def _step_exercise(cell: CellName, **mistakes: list[Mistake]) -> Exercise:
    def solve(x: Array, W: Any, U: Any, b: Any, **state: Array) -> list[Array]:
        named = {"W": W, "U": U, "b": b}
        if cell != "rnn":
            named = {f"{letter}_{suffix}": sets[suffix] for letter, sets in named.items() for suffix in sets}
        trace = CELLS[cell].from_weights(**named).run([x], tuple(state.values()))
        return [getattr(trace, name)[0] for name in mistakes]

    return Exercise(f"{cell}_step", mistakes, partial(_draw, cell), solve)


def _sum_mistakes(suffix: str, squash: Callable[[Array], Array]) -> list[Mistake]:
    """What goes wrong in squash(W x + U h_prev + b), whichever gate or candidate it is."""

    def mistake(hint: str, formula: Callable[..., Array], sets: str = suffix * 3) -> Mistake:
        def compute(v: SimpleNamespace) -> Array:
            W, U, b = (v.W[sets[0]], v.U[sets[1]], v.b[sets[2]]) if sets else (v.W, v.U, v.b)
            return formula(W, U, b, v.x, v.r * v.h_prev if suffix == "h" else v.h_prev)

        return hint, compute

    def right(W: Array, U: Array, b: Array, x: Array, h: Array) -> Array:
        return squash(W @ x + U @ h + b)

    other, needed = (tanh, "needs_sigmoid") if squash is sigmoid else (sigmoid, "needs_tanh")
    strangers = set("fioc" if suffix in "fioc" else "zrh") - {suffix} if suffix else set()
    mixes = [
        W + U + b for one in sorted(strangers) for W in (suffix, one) for U in (suffix, one) for b in (suffix, one)
    ]
    return [
        mistake(needed, lambda W, U, b, x, h: other(W @ x + U @ h + b)),
        mistake(needed, lambda W, U, b, x, h: W @ x + U @ h + b),
        mistake("no_bias", lambda W, U, b, x, h: squash(W @ x + U @ h)),
        mistake("no_past", lambda W, U, b, x, h: squash(W @ x + b)),
        mistake("no_input", lambda W, U, b, x, h: squash(U @ h + b)),
        mistake("brackets", lambda W, U, b, x, h: squash(W @ x + U @ h) + b),
        mistake("brackets", lambda W, U, b, x, h: squash(W @ x) + U @ h + b),
        mistake("brackets", lambda W, U, b, x, h: squash(W @ x) + squash(U @ h) + b),
        mistake("w_and_u", lambda W, U, b, x, h: squash(U @ x + W @ h + b)),
        mistake("product_order", lambda W, U, b, x, h: squash(x @ W + h @ U + b)),
        mistake("product_order", lambda W, U, b, x, h: squash(x @ W + U @ h + b)),
        mistake("product_order", lambda W, U, b, x, h: squash(W @ x + h @ U + b)),
        mistake("star_for_at", lambda W, U, b, x, h: squash(W * x + U * h + b)),
        mistake("star_for_at", lambda W, U, b, x, h: squash(W @ x + U * h + b)),
        mistake("star_for_at", lambda W, U, b, x, h: squash(W * x + U @ h + b)),
        *(mistake("other_weights", right, mix) for mix in mixes),
    ]


def _lstm_sum_mistakes(suffix: str, squash: Callable[[Array], Array]) -> list[Mistake]:
    reads_belt: Mistake = ("gate_reads_c", lambda v: squash(v.W[suffix] @ v.x + v.U[suffix] @ v.c_prev + v.b[suffix]))
    return [*_sum_mistakes(suffix, squash), reads_belt]


SIGMOID = Exercise(
    "sigmoid",
    {
        "s": [
            ("sigmoid_sign", lambda v: 1 / (1 + exp(v.a))),
            ("sigmoid_brackets", lambda v: 1 + exp(-v.a)),
            ("sigmoid_minus", lambda v: 1 / (1 - exp(-v.a))),
            ("sigmoid_minus", lambda v: 1 / (1 + -exp(v.a))),
            ("sigmoid_tanh", lambda v: tanh(v.a)),
        ]
    },
    lambda rng: [
        Case({"a": np.sort(np.append(reach * _numbers(rng, 4), 0)).round(2)}) for reach in (2, 1, 3, 5, 10, 30)
    ],
    lambda a: [sigmoid(a)],
)

RNN_STEP = _step_exercise("rnn", h=_sum_mistakes("", tanh))

LSTM_STEP = _step_exercise(
    "lstm",
    f=[("f_is_kept", lambda v: 1 - v.f), *_lstm_sum_mistakes("f", sigmoid)],
    i=[("own_input_gate", lambda v: 1 - v.f), *_lstm_sum_mistakes("i", sigmoid)],
    candidate=_lstm_sum_mistakes("c", tanh),
    o=_lstm_sum_mistakes("o", sigmoid),
    c=[
        ("f_is_kept", lambda v: (1 - v.f) * v.c_prev + v.i * v.candidate),
        ("own_input_gate", lambda v: v.f * v.c_prev + (1 - v.f) * v.candidate),
        ("belt_carries_c", lambda v: v.f * v.h_prev + v.i * v.candidate),
        ("f_and_i", lambda v: v.i * v.c_prev + v.f * v.candidate),
        ("belt_unsquashed", lambda v: tanh(v.c)),
        ("valve_missing", lambda v: v.c_prev + v.i * v.candidate),
        ("valve_missing", lambda v: v.f * v.c_prev + v.candidate),
        ("belt_adds", lambda v: v.f * v.c_prev * v.i * v.candidate),
        ("at_for_star", lambda v: v.f @ v.c_prev + v.i @ v.candidate),
        ("at_for_star", lambda v: v.f @ v.c_prev + v.i * v.candidate),
        ("at_for_star", lambda v: v.f * v.c_prev + v.i @ v.candidate),
    ],
    h=[
        ("h_needs_tanh", lambda v: v.o * v.c),
        ("h_needs_tanh", lambda v: v.o * sigmoid(v.c)),
        ("h_needs_tanh", lambda v: tanh(v.o * v.c)),
        ("h_reads_new_c", lambda v: v.o * tanh(v.c_prev)),
        ("h_reads_new_c", lambda v: v.o * tanh(v.candidate)),
        ("h_needs_o", lambda v: tanh(v.c)),
        ("at_for_star", lambda v: v.o @ tanh(v.c)),
    ],
)


def _candidate(v: SimpleNamespace, past: Array) -> Array:
    candidate: Array = tanh(v.W["h"] @ v.x + past + v.b["h"])
    return candidate


GRU_STEP = _step_exercise(
    "gru",
    z=[("z_flipped", lambda v: 1 - v.z), *_sum_mistakes("z", sigmoid)],
    r=[("r_is_used", lambda v: 1 - v.r), *_sum_mistakes("r", sigmoid)],
    candidate=[
        ("r_after_u", lambda v: _candidate(v, v.r * (v.U["h"] @ v.h_prev))),
        ("r_brackets", lambda v: _candidate(v, v.U["h"] @ v.r * v.h_prev)),
        ("r_missing", lambda v: _candidate(v, v.U["h"] @ v.h_prev)),
        ("r_missing", lambda v: _candidate(v, v.U["h"] @ (v.z * v.h_prev))),
        ("r_is_used", lambda v: _candidate(v, v.U["h"] @ ((1 - v.r) * v.h_prev))),
        *_sum_mistakes("h", tanh),
    ],
    h=[
        ("z_flipped", lambda v: v.z * v.h_prev + (1 - v.z) * v.candidate),
        ("z_brackets", lambda v: 1 - v.z * v.h_prev + v.z * v.candidate),
        ("z_blends", lambda v: (1 - v.r) * v.h_prev + v.r * v.candidate),
        ("z_blends", lambda v: (1 - v.z) * v.r * v.h_prev + v.z * v.candidate),
        ("z_blends", lambda v: v.h_prev + v.z * v.candidate),
        ("z_blends", lambda v: tanh(v.h)),
        ("at_for_star", lambda v: (1 - v.z) @ v.h_prev + v.z @ v.candidate),
    ],
)
