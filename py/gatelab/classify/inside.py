"""What a classifier does at each step of one sentence, window or gesture."""

from typing import Any, NamedTuple, TypedDict

import numpy as np

from gatelab.cells import Array, Cell
from gatelab.classify.baselines import Counts
from gatelab.classify.encoding import UNSEEN, Vocabulary
from gatelab.classify.model import Classifier, TrackingUnit
from gatelab.networks import Batch, softmax

Example = str | list[list[float]]  # a text, or a recording with a row of readings for each time


class Inside(TypedDict):
    characters: list[str]  # the words or characters that are read; none for sensors
    unseen: list[bool]
    cut: int  # characters beyond those that are read
    chances: list[list[float]]  # [step][class]: the model's probabilities if the example ended there
    network: list[list[float]]  # the same for the network alone
    answer: int
    unordered: list[float]  # the probabilities of the method that cannot see order; none for a version 1 model
    values: dict[str, list[list[float]]]  # each gate and state: [step][unit]
    means: dict[str, list[float]]  # the same, averaged over the units
    gradient: list[float]  # how much the network's answer depends on each step's input; the largest is 1
    unit: TrackingUnit


class Opened(NamedTuple):
    cell: Cell[Any]
    xs: Array
    input_names: list[str]


def opened(model: Classifier, example: Example) -> Opened:
    """The cell in float64 with its inputs, for `cell.run(xs)`. A text's inputs are its tokens' vectors."""
    xs, (cell,) = model.network.inputs(model.encode([example])[0].steps), model.network.cells.values()
    embedded = [f"x{number + 1}" for number in range(xs.shape[1])]
    names = embedded if isinstance(model.encoding, Vocabulary) else model.encoding.channels
    return Opened(cell.from_weights(**cell.weights()), xs.astype(np.float64), names)


def look(model: Classifier, example: Example) -> Inside:
    (sequences, texts), network = model.encode([example]), model.network
    cell, xs, _ = opened(model, example)
    trace, spans = cell.run(xs), model.encoding.spans(texts[0]) if isinstance(model.encoding, Vocabulary) else []
    own = network.running(trace[0]) @ network.V.T + network.b_y
    scores = {}
    for name, method in model.baselines.items():
        if isinstance(method, Counts):
            scores[name] = method.scores(*method.encoding.numbered([texts[0][:end] for _, end in spans]))
        else:  # it must not see ahead either. Outside the mix, only its last answer is shown
            ends = range(1, len(xs) + 1) if name in model.mix else [len(xs)]
            scores[name] = np.vstack([method.scores(sequences.steps[:end], np.array([end])) for end in ends])
    probabilities = model.mixed(scores | {"network": own})
    # The loss of the answer itself is flat where the network is sure. The runner-up's is not, and points the same way.
    runner_up = np.argsort(own[-1])[-2:-1]
    inputs = network.gradients(Batch(sequences.steps, runner_up, sequences.lengths)).inputs()[0]
    gradient = np.sqrt(np.square(inputs, dtype=np.float64).sum(axis=1))
    values = {name: value for name, value in trace._asdict().items() if name in ("h", "c", "candidate", *"fiozr")}
    values["h"] = trace[0]  # the output, whatever a custom cell calls it
    return Inside(
        characters=[texts[0][start:end] for start, end in spans],
        unseen=(sequences.steps[:, 0] == UNSEEN).tolist() if texts else [],
        cut=len(texts[0]) - spans[-1][1] if texts else 0,
        chances=probabilities.tolist(),
        network=softmax(own).tolist(),
        answer=int(probabilities[-1].argmax()),
        unordered=softmax(scores["unordered"][-1]).tolist() if scores else [],
        values={name: value.round(4).tolist() for name, value in values.items()},
        means={name: value.mean(axis=1).tolist() for name, value in values.items()},
        gradient=(gradient / (gradient.max() or 1)).tolist(),
        unit=model.unit,
    )
