"""What to say of a finished race. Each sentence is true of its curves."""

from collections.abc import Mapping

from gatelab.cells import CellName
from gatelab.messages import Finding
from gatelab.tasks.memory import PASS_MARK, first_pass

GATED: tuple[CellName, ...] = ("lstm", "gru")
RELAPSE = 0.8  # a fall below this is more than a few unlucky sentences


def _comment(code: str, cells: list[CellName]) -> Finding:
    return {"code": f"race.{code}", "values": {"cells": ", ".join(cells).upper()}}


def comments(curves: Mapping[CellName, Mapping[int, float]]) -> list[Finding]:
    """`curves` holds each cell's accuracy by training step."""
    passed = {cell: step for cell, curve in curves.items() if (step := first_pass(curve)) is not None}
    failed = [cell for cell in GATED if cell not in passed]
    beaten = [cell for cell in GATED if "rnn" in passed and passed.get(cell, 0) > passed["rnn"]]
    since = {cell: [score for step, score in curves[cell].items() if step > at] for cell, at in passed.items()}
    lost = [cell for cell, scores in since.items() if scores and scores[-1] <= PASS_MARK]
    recovered = [cell for cell, scores in since.items() if cell not in lost and min(scores, default=1) < RELAPSE]
    said = {
        "all_passed": list(passed) if len(passed) == len(curves) and not beaten else [],
        "gates_won": list(GATED) if not failed and "rnn" not in passed else [],
        "rnn_first": beaten,
        "gated_failed": failed,
        "lost": lost,
        "recovered": recovered,
    }
    return [_comment(code, cells) for code, cells in said.items() if cells]
