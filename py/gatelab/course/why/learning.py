"""The same picture for the cell of lesson 5 that learns its own gates. A word is one token."""

from collections.abc import Generator

import numpy as np

from gatelab.course.bridge import exposed
from gatelab.course.gate_learning.lab import SEED, practise, token_of
from gatelab.course.why.lab import Stream, Streams, read, remaining

INFLOW = 0.6  # a token has no value of its own, so all words are drawn alike


class LearnedStreams(Streams):
    """Each figure of `lstm` is the mean of the four units."""

    updates: int


@exposed
def train(words: list[str]) -> Generator[LearnedStreams, None, None]:
    tokens, hand_set = [token_of(word) for word in words], read(words, None, None, 1)
    for updates, network, _ in practise(SEED):
        (layer,) = network.open(tokens)
        trace = layer.cell.run(layer.xs)
        added = np.abs(trace.i * trace.candidate)
        layers = np.mean([remaining(f) * own for f, own in zip(trace.f.T, added.T, strict=True)], axis=0)
        said = int(network.predict([tokens]).argmax())
        lstm: Stream = {"layers": layers.tolist(), "left": [], "gates": trace.i.mean(axis=1).tolist(), "said": said}
        yield {**hand_set, "values": [INFLOW] * len(words), "lstm": lstm, "updates": updates}
