"""Lesson 5: a tiny LSTM is trained to recall the digit of a sentence, and its input gate is watched.

A character is only a token. Nothing tells the network which tokens are digits, and its gates have no target.
This is apart from the lesson's own lab, which must start without the networks package.
"""

import itertools
import unicodedata
from collections.abc import Generator, Iterator
from typing import TypedDict

import numpy as np

from gatelab import training
from gatelab.cells import Array
from gatelab.course.bridge import exposed
from gatelab.course.stepper.hand_set import number_of
from gatelab.networks import Batch, Design, ManyToOne, Start, softmax

DIGITS, OTHERS, UNITS = 10, 30, 4
DESIGN = Design("lstm", DIGITS + OTHERS, UNITS, DIGITS, loss="cross_entropy")
UPDATES, EVERY, BATCH, RATE = 160, 4, 32, 0.08
TEST_SENTENCES = 100
SEED = 3  # every seed learns; before training, this one does not guess the sample sentences right
LIMITS = {"updates": (0, UPDATES), "length": (4, 30), "seed": (0, 9999)}
SHORTEST, LONGEST = LIMITS["length"]

Weights = dict[str, list[list[float]] | list[float]]


class Checkpoint(TypedDict):
    """The scores are on sentences of the longest length that are kept out of training."""

    updates: int
    weights: Weights
    accuracy: float
    on_digits: float  # the input gate, as the mean of the units
    on_others: float


class Recall(TypedDict):
    gate: list[float]  # for each character
    digits: list[int]  # their positions
    probabilities: list[float]  # of each answer
    answer: int
    right: bool | None  # None unless there is exactly one digit


def token_of(character: str) -> int:
    """Every other character shares one of a few tokens, so that any text can be read."""
    return unicodedata.decimal(character[0], DIGITS + number_of(character) % OTHERS)


def sentences(rng: np.random.Generator, count: int, length: int) -> Batch:
    """Random characters, with one digit somewhere."""
    tokens, digits = rng.integers(DIGITS, DESIGN.inputs, (count, length)), rng.integers(DIGITS, size=count)
    tokens[np.arange(count), rng.integers(length, size=count)] = digits
    return Batch(tokens, digits)


def untrained(seed: int) -> ManyToOne:
    """Every character starts with a candidate near ±1, as in the hand-set cell, so only a gate can keep it out.

    From the usual small candidates, the network does part of the job by keeping the other characters' near 0.
    """
    network = ManyToOne(DESIGN, Start(scale=0, forget_bias=5), seed)
    weights = network.weights()
    weights["layer1.W_c"] = 8 * np.sign(weights["layer1.W_c"])
    weights["layer1.b_i"] = np.zeros(UNITS)
    network.set_weights(weights)
    return network


def gate_and_scores(network: ManyToOne, tokens: Array) -> tuple[Array, Array]:
    """For tokens (B, T): the input gate (B, T), and each digit's score (B, 10)."""
    cell = network.cells["layer1"]
    steps = cell.unroll(cell.W[:, :, tokens].transpose(3, 0, 1, 2), cell.zero_state(len(tokens)))
    return np.array([step.i for step in steps]).mean(axis=1).T, network.read_out(steps[-1].h.T)


def practise(seed: int) -> Iterator[tuple[int, ManyToOne, Batch]]:
    """Every few updates: their count, the network as it then is, and the sentences that are kept out of training."""
    network, rng = untrained(seed), np.random.default_rng(seed)
    test = sentences(rng, TEST_SENTENCES, LONGEST)
    batches = (sentences(rng, BATCH, int(rng.integers(SHORTEST, LONGEST + 1))) for _ in itertools.count())
    yield 0, network, test
    for progress in training.train(network, batches, training.Adam(RATE), UPDATES):
        if progress.step % EVERY == 0:
            yield progress.step, network, test


@exposed
def train(seed: int) -> Generator[Checkpoint, None, None]:
    for updates, network, test in practise(seed):
        gate, scores = gate_and_scores(network, test.x)
        yield {
            "updates": updates,
            "weights": {name: array.astype(float).round(4).tolist() for name, array in network.weights().items()},
            "accuracy": float((scores.argmax(axis=1) == test.y).mean()),
            "on_digits": float(gate[test.x < DIGITS].mean()),
            "on_others": float(gate[test.x >= DIGITS].mean()),
        }


@exposed
def recall(weights: Weights, characters: list[str]) -> Recall:
    """What a checkpoint makes of a sentence of at least one character."""
    network = ManyToOne(DESIGN)
    network.set_weights(weights)
    tokens = np.array([token_of(character) for character in characters])
    (gate,), (scores,) = gate_and_scores(network, tokens[None])
    digits, answer = np.flatnonzero(tokens < DIGITS).tolist(), int(scores.argmax())
    return {
        "gate": gate.tolist(),
        "digits": digits,
        "probabilities": softmax(scores).tolist(),
        "answer": answer,
        "right": bool(tokens[digits[0]] == answer) if len(digits) == 1 else None,
    }
