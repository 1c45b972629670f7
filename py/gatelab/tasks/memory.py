"""The memory race: an early word of a sentence decides whether its last word is meant.

A sentence is a row of tokens: fillers that carry no meaning, one opener among them, and a verdict at the end. Either
word alone says nothing about the answer, so a network that forgets scores 50%. In training the opener stands anywhere,
so near cases teach what far cases need. In the test it stands first, `distance` steps before the verdict.

A variant is decided by order: both openers stand anywhere, in training and in the test, and the later one counts.
"""

from collections.abc import Generator, Iterator, Mapping
from typing import Literal, cast

import numpy as np

from gatelab.attention import AttentionNetwork
from gatelab.cells import Array, CellSpec
from gatelab.networks import Batch, Design, ManyToOne, Network, Start
from gatelab.training import Adam, train

SINCERELY, JOKINGLY, GOOD, BAD, FIRST_FILLER = range(5)
WORDS = FIRST_FILLER + 8
LIKED, DISLIKED = 0, 1

UNITS, BATCH, RATE = 16, 32, 0.01
TEST_SENTENCES = 200
DISTANCE, STEPS, SCORE_EVERY = 40, 600, 20
PASS_MARK = 0.95

StartName = Literal["uniform", "orthogonal", "keras", "forget_bias", "chrono"]
Place = Literal["anywhere", "first"]  # of the opener, in training
Openers = Literal[Place, "both"]
Contestant = ManyToOne | AttentionNetwork  # it reads (B, T) tokens, and scores LIKED and DISLIKED


def meaning(sentences: Array) -> Array:
    latest = np.where(sentences <= JOKINGLY, np.arange(sentences.shape[1]), -1).argmax(axis=1)
    sincere = sentences[np.arange(len(sentences)), latest] == SINCERELY
    return np.where(sincere == (sentences[:, -1] == GOOD), LIKED, DISLIKED)


def draw_sentences(count: int, distance: int, rng: np.random.Generator, place: Openers) -> Array:
    sentences = rng.integers(FIRST_FILLER, WORDS, (count, distance + 1))
    if place == "both":
        np.put_along_axis(sentences, rng.random((count, distance)).argsort(axis=1)[:, :2], [[SINCERELY, JOKINGLY]], 1)
    else:
        position = rng.integers(0, distance, count) if place == "anywhere" else 0
        sentences[np.arange(count), position] = rng.choice([SINCERELY, JOKINGLY], count)
    sentences[:, -1] = rng.choice([GOOD, BAD], count)
    return sentences


def held_out_sentences(distance: int, seed: int, place: Openers = "anywhere") -> Array:
    """Balanced, so that a fixed answer scores exactly 50%, and with both openers so does a reader blind to order."""
    rng = np.random.default_rng([seed, 0])
    if place == "both":
        half = draw_sentences(TEST_SENTENCES // 2, distance, rng, place)
        return np.vstack([half, np.where(half <= JOKINGLY, SINCERELY + JOKINGLY - half, half)])
    sentences = draw_sentences(TEST_SENTENCES, distance, rng, "first")
    sentences[:, 0] = np.resize([SINCERELY, JOKINGLY], TEST_SENTENCES)
    sentences[:, -1] = np.resize([GOOD, GOOD, BAD, BAD], TEST_SENTENCES)
    return sentences


def training_batches(distance: int, seed: int, place: Openers = "anywhere") -> Iterator[Batch]:
    """Fresh sentences without end, never one of the test's. The same seed gives the same batches."""
    rng = np.random.default_rng([seed, 1])
    held_out = {sentence.tobytes() for sentence in held_out_sentences(distance, seed, place)}
    while True:
        drawn = draw_sentences(BATCH, distance, rng, place)
        sentences = drawn[[sentence.tobytes() not in held_out for sentence in drawn]]
        yield Batch(sentences, meaning(sentences))


def untrained(
    cell: CellSpec, seed: int, start: StartName = "uniform", distance: int = DISTANCE, dtype: type = np.float32
) -> ManyToOne:
    """`uniform` is PyTorch's start. `keras` has Keras's orthogonal U and, for an LSTM, its forget bias of 1."""
    first_weights = Start(
        recurrent="orthogonal" if start in ("orthogonal", "keras") else "uniform",
        forget_bias=1 if start == "forget_bias" or (start, cell) == ("keras", "lstm") else None,
        chrono=distance + 1 if start == "chrono" else None,
    )
    return ManyToOne(Design(cell, WORDS, UNITS, 2, loss="cross_entropy"), first_weights, seed, dtype)


def first_pass(accuracies: Mapping[int, float]) -> int | None:
    """The first step with a score over the pass mark."""
    return next((step for step, accuracy in accuracies.items() if accuracy > PASS_MARK), None)


class Runner:
    """One contestant in the race. Runners with the same distance, seed and place meet the same sentences."""

    def __init__(self, network: Contestant, distance: int, seed: int, place: Openers = "anywhere") -> None:
        self.network = network
        self.batches = training_batches(distance, seed, place)
        self.test = held_out_sentences(distance, seed, place)
        self.accuracies: dict[int, float] = {}  # by step
        self.score(0)

    def score(self, step: int) -> None:
        answers = self.network.predict(self.test).argmax(axis=1)
        self.accuracies[step] = float((answers == meaning(self.test)).mean())

    @property
    def passed_at(self) -> int | None:
        return first_pass(self.accuracies)

    def run(self, steps: int = STEPS) -> Iterator[None]:
        """Yields after every step."""
        for step, _, _ in train(cast(Network, self.network), self.batches, Adam(RATE), steps):
            if step % SCORE_EVERY == 0 or step == steps:
                self.score(step)
            yield None

    def until_passed(self, steps: int = STEPS) -> Generator[None, None, int | None]:
        for _ in self.run(steps):
            if self.passed_at is not None:
                break
            yield None
        return self.passed_at
