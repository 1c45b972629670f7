"""The cell workshop, in the lessons' worker. A cell comes here as its graph, so no student's code runs here."""

from collections.abc import Generator
from contextlib import suppress
from typing import TypedDict

import numpy as np

from gatelab.cells import CELLS, Array, CellGraph, CellSpec
from gatelab.cells.custom import cell_from_source, cell_kind
from gatelab.course import gradient_reach
from gatelab.course.bridge import exposed
from gatelab.course.lessons.code.switches import Switch, in_effect, source
from gatelab.course.race import lab as race
from gatelab.errors import Refusal
from gatelab.networks import Design, ManyToOne
from gatelab.networks.network import quietly
from gatelab.tasks import memory
from gatelab.tasks.memory import DISTANCE, STEPS, UNITS, WORDS

UNITS_DRAWN = 4
LARGEST_DRAWN = 1e12  # an axis can still be labelled


class SwitchedCell(TypedDict):
    cell: CellGraph
    switches: list[Switch]  # those that have an effect


class WeightsOfShape(TypedDict):
    names: list[str]
    shape: list[int]
    count: int


class CellWeights(TypedDict):
    inputs: int
    units: int
    weights: list[WeightsOfShape]
    counts: dict[str, int]  # of "own", and of our three


class CellInside(TypedDict):
    values: dict[str, list[list[float | None]]]  # by variable: some units, each step by step
    gradients: dict[str, list[float | None]]  # by contestant: from the last step back


class CellRace(TypedDict):
    results: dict[str, dict[str, int | None]]  # by seed and contestant: the step of passing
    tally: dict[str, race.RaceTally]
    diverged: int  # the seeds on which the student's cell did
    counts: dict[str, int]
    distance: int
    steps: int
    units: int
    pass_mark: float


def _contestants(cell: CellGraph) -> dict[str, CellSpec]:
    return {"own": cell, **{name: name for name in CELLS}}


def _drawable(values: Array) -> list[float | None]:
    return [value if abs(value) < LARGEST_DRAWN else None for value in values.tolist()]


@exposed
def switched(switches: list[Switch]) -> SwitchedCell:
    return {"cell": cell_from_source(source(switches)), "switches": in_effect(switches)}


@exposed
def weights(cell: CellGraph) -> CellWeights:
    """At the sizes of the race."""
    kind, shapes = cell_kind(cell), {"W": [UNITS, WORDS], "U": [UNITS, UNITS], "b": [UNITS]}
    named: list[WeightsOfShape] = [
        {"names": names, "shape": shape, "count": len(names) * int(np.prod(shape))}
        for letter, shape in shapes.items()
        if (names := kind.weight_names(letter))
    ]
    counts = {name: cell_kind(one).parameter_count(WORDS, UNITS) for name, one in _contestants(cell).items()}
    return {"inputs": WORDS, "units": UNITS, "weights": named, "counts": counts}


@exposed
@quietly
def inside(cell: CellGraph) -> CellInside:
    """Before training: the cell reads a sentence of the race, and a gradient goes back as far."""
    (layer,) = memory.untrained(cell, seed=1).open(memory.held_out_sentences(DISTANCE, seed=1)[0])
    trace = layer.cell.run(layer.xs)._asdict()
    gradients, task = {}, gradient_reach.recall_task(DISTANCE, seed=1)
    for name, one in _contestants(cell).items():
        network = ManyToOne(Design(one, gradient_reach.FEATURES, UNITS, 1), seed=1, dtype=np.float64)
        with suppress(Refusal):  # it overflowed, and the page says so
            sizes = gradient_reach.sizes_by_distance(network.gradients(task))
            gradients[name] = [size or None for size in _drawable(sizes)]
    values = {name: [_drawable(unit) for unit in steps.T[:UNITS_DRAWN]] for name, steps in trace.items()}
    return {"values": values, "gradients": gradients}


@exposed
def race_ten_seeds(cell: CellGraph) -> Generator[race.RaceOfSeed | None, None, CellRace]:
    """Lesson 7's race, with its usual rules."""
    counts, races = weights(cell)["counts"], []
    for finished in race.over_seeds(race.usual_rules(), STEPS, {"own": lambda seed: memory.untrained(cell, seed)}):
        races += [finished] if finished else []
        yield finished
    return {
        "results": {str(one["seed"]): one["passed_at"] for one in races},
        "tally": race.tally([one["passed_at"] for one in races]),
        "diverged": sum("own" in one["diverged"] for one in races),
        "counts": counts,
        "distance": DISTANCE,
        "steps": STEPS,
        "units": UNITS,
        "pass_mark": memory.PASS_MARK,
    }
