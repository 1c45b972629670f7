"""The three cells compared: what a step costs, and how far a gradient reaches."""

from typing import TypedDict

from gatelab.cells import CELLS, CellName
from gatelab.cells.maths import sigmoid
from gatelab.course.bridge import exposed
from gatelab.course.gradient_reach import recall_task, sizes_by_distance, untrained

UNITS = 16


class CellCost(TypedDict):
    cell: CellName
    sets: int
    parameters: int
    multiplications: int


class Reaches(TypedDict):
    keep: float  # σ(bias)
    sizes: dict[CellName, list[float]]


@exposed
def costs(inputs: int, units: int) -> list[CellCost]:
    """Each weight in W and U is multiplied once a step, and each ⊙ adds one product per unit."""
    valves: dict[CellName, int] = {"rnn": 0, "gru": 3, "lstm": 3}
    return [
        {
            "cell": name,
            "sets": len(CELLS[name].suffixes),
            "parameters": CELLS[name].parameter_count(inputs, units),
            "multiplications": len(CELLS[name].suffixes) * units * (inputs + units) + count * units,
        }
        for name, count in valves.items()
    ]


@exposed
def compare(length: int, bias: float, seed: int) -> Reaches:
    """The three cells, untrained, on the same sequences. `bias` is the LSTM's b_f and the GRU's −b_z."""
    batch = recall_task(length, seed)
    gradients = {cell: untrained(cell, UNITS, seed, bias=bias).gradients(batch) for cell in CELLS}
    return {
        "keep": float(sigmoid(bias)),
        "sizes": {cell: sizes_by_distance(gradients[cell]).tolist() for cell in CELLS},
    }
