"""A trained classifier reading one sentence or window, as the page draws it."""

from typing import TypedDict

from gatelab import classify
from gatelab.classify.examples import SHOWN_CHARACTERS, Kind
from gatelab.classify.inside import Example
from gatelab.classify.model import TrackingUnit
from gatelab.course.bridge import exposed
from gatelab.course.lessons.classify.lab import model_of
from gatelab.course.stepper.walk import Walk, walk

LIMITS = {"typed": (0, SHOWN_CHARACTERS)}
GATES = "fiozr"


class ClassifierReading(TypedDict):
    """Every list but `classes` and `unordered` has an item for each step."""

    kind: Kind
    classes: list[str]
    labels: list[str]
    unseen: list[bool]
    cut: int
    chances: list[list[float]]
    network: list[list[float]] | None  # its own probabilities, where the answer mixes it with simple methods
    unordered: list[float]
    gradient: list[float]
    mean_gates: dict[str, list[float]]
    unit: TrackingUnit
    unit_h: list[float]
    unit_gates: dict[str, list[float]]


def _labels(inside: classify.Inside) -> list[str]:
    return inside["characters"] or [str(step + 1) for step in range(len(inside["chances"]))]


def _gates(values: dict[str, list[float]]) -> dict[str, list[float]]:
    """With the share that a GRU keeps, to set beside the LSTM's f."""
    gates = {name: values[name] for name in GATES if name in values}
    return gates | ({"1 − z": [1 - z for z in gates["z"]]} if "z" in gates else {})


def read(model: bytes, given: Example) -> ClassifierReading:
    classifier = model_of(model)
    inside = classify.look(classifier, given)
    of_unit = {name: [step[inside["unit"]["index"]] for step in steps] for name, steps in inside["values"].items()}
    return ClassifierReading(
        kind=classifier.kind,
        classes=classifier.classes,
        labels=_labels(inside),
        unseen=inside["unseen"],
        cut=inside["cut"],
        chances=inside["chances"],
        network=inside["network"] if len(classifier.mix) > 1 else None,
        unordered=inside["unordered"],
        gradient=inside["gradient"],
        mean_gates=_gates(inside["means"]),
        unit=inside["unit"],
        unit_h=of_unit["h"],
        unit_gates=_gates(of_unit),
    )


@exposed
def read_each(models: list[bytes], given: Example) -> list[ClassifierReading]:
    return [read(model, given) for model in models]


@exposed
def open_cell(model: bytes, given: Example) -> Walk:
    cell, xs, _ = classify.opened(model_of(model), given)
    return walk(cell, xs, _labels(classify.look(model_of(model), given)))
