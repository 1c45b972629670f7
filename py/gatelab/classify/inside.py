"""What a classifier does at each step of one sentence or window."""

from typing import Any, NamedTuple, TypedDict

import numpy as np

from gatelab.cells import Array, Cell
from gatelab.classify.encoding import UNSEEN, Alphabet, typed
from gatelab.classify.examples import READ_CHARACTERS
from gatelab.classify.model import Classifier, TrackingUnit
from gatelab.networks import Batch, softmax

Example = str | list[list[float]]  # a text, or a window with a row of readings for each time
UNSEEN_NAME = "□"


class Inside(TypedDict):
    characters: list[str]  # none for sensors
    unseen: list[bool]
    cut: int  # characters beyond those that are read
    chances: list[list[float]]  # [step][class]: the answer if the example ended there
    answer: int
    unordered: list[float]  # the baseline's chances
    values: dict[str, list[list[float]]]  # each gate and state: [step][unit]
    means: dict[str, list[float]]  # the same, averaged over the units
    gradient: list[float]  # how much the answer depends on each step's input; the largest is 1
    unit: TrackingUnit


class Opened(NamedTuple):
    cell: Cell[Any]
    xs: Array
    input_names: list[str]


def opened(model: Classifier, example: Example) -> Opened:
    """The cell in float64 with its inputs, for `cell.run(xs)`. For a text, W keeps only the columns that it picks."""
    steps, (cell,) = model.encode([example]).steps, model.network.cells.values()
    if isinstance(model.encoding, Alphabet):
        tokens = list(dict.fromkeys(steps.tolist()))
        names = [(UNSEEN_NAME + model.encoding.characters)[token] for token in tokens]
        W, xs = cell.W[:, :, tokens], steps[:, None] == np.array(tokens)
    else:
        W, xs, names = cell.W, steps, model.encoding.channels
    return Opened(type(cell)(*(part.astype(np.float64) for part in (W, cell.U, cell.b))), xs.astype(np.float64), names)


def look(model: Classifier, example: Example) -> Inside:
    sequences, network = model.encode([example]), model.network
    cell, xs, _ = opened(model, example)
    trace = cell.run(xs)
    chances = softmax(trace.h @ network.V.T + network.b_y)
    runner_up, answer = np.argsort(chances[-1])[-2:].tolist()
    # The loss of the answer itself is flat where the network is sure. The runner-up's is not, and points the same way.
    inputs = network.gradients(Batch(sequences.steps[None], np.array([runner_up]))).inputs()[0]
    gradient = np.sqrt(np.square(inputs, dtype=np.float64).sum(axis=1))
    values = {name: value for name, value in trace._asdict().items() if name in ("h", "c", "candidate", *"fiozr")}
    text = typed(example) if model.kind == "sentences" else ""
    return Inside(
        characters=list(text[:READ_CHARACTERS]),
        unseen=(sequences.steps == UNSEEN).tolist() if text else [],
        cut=max(0, len(text) - READ_CHARACTERS),
        chances=chances.tolist(),
        answer=answer,
        unordered=model.unordered.chances(sequences, np.zeros(1, np.intp))[0].tolist(),
        values={name: value.round(4).tolist() for name, value in values.items()},
        means={name: value.mean(axis=1).tolist() for name, value in values.items()},
        gradient=(gradient / (gradient.max() or 1)).tolist(),
        unit=model.unit,
    )
