"""Lesson 6."""

from typing import Any

from gatelab.course.lessons.gru import lab
from gatelab.course.predictions import Outcome, prediction
from gatelab.course.stepper import lab as stepper

USUAL: dict[str, Any] = {"text": "7 & 9.", "units": "1", "weights": {}}


def memory(cell: stepper.Gated, text: str, marks: list[int], hold: dict[str, float]) -> list[float]:
    return stepper.read(cell, list(text), marks, holds=hold)["walk"]["values"]["c" if cell == "lstm" else "h"][0]


@prediction(**USUAL, marks=[0, 4], hold={}, step=5)
def two_marks(text: str, marks: list[int], hold: dict[str, float], step: int) -> Outcome:
    h, c = memory("gru", text, marks, hold), memory("lstm", text, marks, hold)
    before, after = h[step - 2], h[step - 1]
    values = {"before": round(before, 2), "after": round(after, 2), "lstm": round(c[step - 1], 2)}
    return Outcome(
        "adds" if after > 1 else "keeps" if abs(after - before) < 0.05 else "replaces", values, {"state-h": after}
    )


@prediction(**USUAL, marks=[0], hold={"r": 1}, step=6)
def no_reset(text: str, marks: list[int], hold: dict[str, float], step: int) -> Outcome:
    before, after = memory("gru", text, marks, hold)[step - 2 : step]
    values = {"before": round(before, 2), "after": round(after, 2)}
    return Outcome("stays" if after > before / 2 else "clears", values, {"state-h": after})


@prediction(length=30, bias=0, seed=0)
def half_open(length: int, bias: float, seed: int) -> Outcome:
    sizes = {cell: sizes[-1] for cell, sizes in lab.compare(length, bias, seed)["sizes"].items()}
    ahead = sum(sizes[cell] > sizes["rnn"] for cell in ("lstm", "gru"))
    return Outcome(("neither", "one", "both")[ahead], shown={f"farthest-{cell}": size for cell, size in sizes.items()})
