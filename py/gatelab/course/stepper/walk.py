"""Everything that the stepper draws of one cell on one sequence. Any lab can open a cell in it this way."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

import numpy as np

from gatelab.cells import CELLS, Array, Cell, CellName
from gatelab.cells.base import State
from gatelab.errors import Refusal

Event = Literal["held", "stored", "replaced", "cleared", "leaked", "blended", "painted"]
ByUnit = list[list[float]]  # [unit][step]
OPEN, SHUT = 0.85, 0.15


class WalkTerms(TypedDict):
    """The three terms inside one σ or tanh."""

    W: ByUnit
    U: ByUnit
    b: list[float]


class Walk(TypedDict):
    cell: CellName
    labels: list[str]
    xs: list[list[float]]  # [step][input]
    start: dict[str, list[float]]  # each state before the first step, by unit
    values: dict[str, ByUnit]  # the trace, and what flows between its quantities
    terms: dict[str, WalkTerms]  # by gate, with `candidate`; the RNN has only `h`
    events: list[list[Event]]  # [unit][step]


def _flows(cell: CellName, trace: Mapping[str, Array], before: Mapping[str, Array]) -> dict[str, Array]:
    """The shares that a step keeps and lets in, and the amounts that then pass each valve."""
    if cell == "rnn":
        return {}
    if cell == "lstm":
        keep, admit, old = trace["f"], trace["i"], before["c"]
        own = {"tanh_c": np.tanh(trace["c"])}
    else:
        keep, admit, old = 1 - trace["z"], trace["z"], before["h"]
        own = {"used": trace["r"] * old}
    return {"keep": keep, "admit": admit, "kept": keep * old, "added": admit * trace["candidate"], **own}


def _event(keep: float, admit: float) -> Event:
    if keep > OPEN:
        return "held" if admit < SHUT else "stored"
    if keep < SHUT:
        return "cleared" if admit < SHUT else "replaced"
    return "leaked" if admit < SHUT else "blended"


def walk(
    cell: Cell[Any],
    xs: Array,
    labels: Sequence[str],
    trace: Mapping[str, Array] | None = None,
    start: State | None = None,
) -> Walk:
    """`xs` is (T, D), with a short label for each step. Pass `trace` to show another step function's results."""
    if cell.name not in CELLS:
        raise Refusal("custom.no_diagram")
    values = dict(cell.run(xs, start)._asdict() if trace is None else trace)
    first = dict(zip(cell.state_names, start or [zeros[:, 0] for zeros in cell.zero_state(1)], strict=True))
    before = {name: np.vstack([state, values[name]])[:-1] for name, state in first.items()}
    values |= _flows(cell.name, values, before)
    terms: dict[str, WalkTerms] = {}
    for suffix, W, U, b in zip(cell.suffixes, cell.W, cell.U, cell.b, strict=True):
        name = {"c": "candidate", "h": "candidate", "": "h"}.get(suffix, suffix)
        past = values["used"] if suffix == "h" else before["h"]
        terms[name] = {"W": (W @ xs.T).tolist(), "U": (U @ past.T).tolist(), "b": b[:, 0].tolist()}

    by_unit = {name: array.T.tolist() for name, array in values.items()}
    events: list[list[Event]] = [["painted"] * len(xs)] * cell.units
    if cell.name != "rnn":
        events = [list(map(_event, *shares)) for shares in zip(by_unit["keep"], by_unit["admit"], strict=True)]
    return {
        "cell": cell.name,
        "labels": list(labels),
        "xs": xs.tolist(),
        "start": {name: state.tolist() for name, state in first.items()},
        "values": by_unit,
        "terms": terms,
        "events": events,
    }
