"""The same picture for the cell of lesson 5 that learns its own gates. A word is one token."""

from collections.abc import Generator
from typing import TypedDict

import numpy as np

from gatelab.course.bridge import exposed
from gatelab.course.gate_learning import lab as gate_learning
from gatelab.course.why.lab import Stream, remaining


class LearnedStream(TypedDict):
    updates: int
    stream: Stream  # each figure is the mean of the four units


@exposed
def train(words: list[str]) -> Generator[LearnedStream, None, None]:
    tokens = [gate_learning.token_of(word) for word in words]
    for checkpoint in gate_learning.train(gate_learning.SEED):
        network = gate_learning.restored(checkpoint["weights"])
        (layer,) = network.open(tokens)
        trace = layer.cell.run(layer.xs)
        added = np.abs(trace.i * trace.candidate)
        layers = np.mean([remaining(f) * own for f, own in zip(trace.f.T, added.T, strict=True)], axis=0)
        said = int(network.predict([tokens]).argmax())
        stream: Stream = {"layers": layers.tolist(), "left": [], "gates": trace.i.mean(axis=1).tolist(), "said": said}
        yield {"updates": checkpoint["updates"], "stream": stream}
