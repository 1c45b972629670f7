"""The memory race: the first word of a sentence decides whether its last word is meant.

A sentence is a row of tokens: an opener, fillers that carry no meaning, and a verdict. `distance` counts the steps from
the opener to the verdict. Either word alone says nothing about the answer, so a network that forgets scores 50%.
"""

from collections.abc import Iterator, Mapping
from typing import Literal

import numpy as np

from gatelab.cells import Array, CellName
from gatelab.networks import Batch, Design, ManyToOne, Start
from gatelab.training import Adam, train

SINCERELY, JOKINGLY, GOOD, BAD, FIRST_FILLER = range(5)
WORDS = FIRST_FILLER + 8
LIKED, DISLIKED = 0, 1

UNITS, BATCH, RATE = 16, 32, 0.01
TEST_SENTENCES = 200
STEPS, SCORE_EVERY = 600, 20
PASS_MARK = 0.95

StartName = Literal["uniform", "orthogonal", "forget_bias", "chrono"]
BEST_STARTS: dict[CellName, StartName] = {"rnn": "orthogonal", "lstm": "chrono", "gru": "chrono"}
# Larger input weights help the gated cells and hinder the RNN, so each gets what suits it.
INPUT_SCALES: dict[CellName, float] = {"rnn": 1, "lstm": 3, "gru": 3}


def meaning(sentences: Array) -> Array:
    liked = (sentences[:, 0] == SINCERELY) == (sentences[:, -1] == GOOD)
    return np.where(liked, LIKED, DISLIKED)


def draw_sentences(count: int, distance: int, rng: np.random.Generator) -> Array:
    """Every word at random. Batches with each kind of sentence equally often would favour the gated cells."""
    sentences = rng.integers(FIRST_FILLER, WORDS, (count, distance + 1))
    sentences[:, 0] = rng.choice([SINCERELY, JOKINGLY], count)
    sentences[:, -1] = rng.choice([GOOD, BAD], count)
    return sentences


def held_out_sentences(distance: int, seed: int) -> Array:
    """The four pairs of opener and verdict equally often, so that a fixed answer scores exactly 50%."""
    sentences = draw_sentences(TEST_SENTENCES, distance, np.random.default_rng([seed, 0]))
    sentences[:, 0] = np.resize([SINCERELY, JOKINGLY], TEST_SENTENCES)
    sentences[:, -1] = np.resize([GOOD, GOOD, BAD, BAD], TEST_SENTENCES)
    return sentences


def training_batches(distance: int, seed: int) -> Iterator[Batch]:
    """Fresh sentences without end, never one of the test's. The same seed gives the same batches."""
    rng = np.random.default_rng([seed, 1])
    held_out = {sentence.tobytes() for sentence in held_out_sentences(distance, seed)}
    while True:
        drawn = draw_sentences(BATCH, distance, rng)
        sentences = drawn[[sentence.tobytes() not in held_out for sentence in drawn]]
        yield Batch(sentences, meaning(sentences))


def untrained(cell: CellName, start: StartName, distance: int, seed: int, dtype: type = np.float32) -> ManyToOne:
    first_weights = Start(
        recurrent="orthogonal" if start == "orthogonal" else "uniform",
        forget_bias=1 if start == "forget_bias" else None,
        chrono=distance + 1 if start == "chrono" else None,
        input_scale=INPUT_SCALES[cell],
    )
    return ManyToOne(Design(cell, WORDS, UNITS, 2, loss="cross_entropy"), first_weights, seed, dtype)


def first_pass(accuracies: Mapping[int, float]) -> int | None:
    """The first step with a score over the pass mark."""
    return next((step for step, accuracy in accuracies.items() if accuracy > PASS_MARK), None)


class Runner:
    """One cell in the race. Runners with the same distance and seed meet the same sentences."""

    def __init__(self, cell: CellName, start: StartName, distance: int, seed: int) -> None:
        self.network = untrained(cell, start, distance, seed)
        self.batches = training_batches(distance, seed)
        self.test = held_out_sentences(distance, seed)
        self.accuracies: dict[int, float] = {}  # by step
        self.score(0)

    def score(self, step: int) -> None:
        answers = self.network.predict(self.test).argmax(axis=1)
        self.accuracies[step] = float((answers == meaning(self.test)).mean())

    @property
    def passed_at(self) -> int | None:
        return first_pass(self.accuracies)

    def run(self, steps: int) -> Iterator[int]:
        for step, _, _ in train(self.network, self.batches, Adam(RATE), steps):
            if step % SCORE_EVERY == 0 or step == steps:
                self.score(step)
            yield step

    def run_until_passed(self, steps: int = STEPS) -> int | None:
        return next((step for step in self.run(steps) if self.passed_at is not None), None)
