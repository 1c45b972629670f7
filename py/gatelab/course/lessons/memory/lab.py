"""Lesson 7: the networks of a race answer the student's own sentence."""

from typing import Literal, TypedDict

import numpy as np

from gatelab.cells import CELLS, Array, CellName
from gatelab.course.bridge import exposed
from gatelab.course.race.lab import RaceRules, Weights, check, untrained
from gatelab.course.stepper.walk import Walk, walk
from gatelab.networks import Batch, ManyToOne
from gatelab.networks.design import check_choice, check_range
from gatelab.tasks import memory

MOST_FILLERS = 200
LIMITS = {"fillers": (0, MOST_FILLERS)}
GUESS = 0.7  # an answer that is less sure than this


class RaceSentence(TypedDict):
    opener: Literal["sincerely", "jokingly"]
    fillers: list[int] | None  # from 0 to 7; None for as many as in training
    verdict: Literal["good", "bad"]


class RaceAnswer(TypedDict):
    liked: bool
    confidence: float
    guessed: bool
    right: bool
    gradients: list[float]
    trace: list[float]  # how far the state lies from where the other first word would have put it


class RaceAnswers(TypedDict):
    sentence: list[int]
    fillers: list[int]
    liked: bool
    trained_length: bool
    answers: dict[CellName, RaceAnswer]
    fainter: float | None  # the gradient on the first word: the LSTM's over the RNN's


class RaceGates(TypedDict):
    walk: Walk
    flipped: list[list[float]]  # [unit][step]: the memory, had the sentence opened with the other word
    unit: int  # from 0: the one that differs most from `flipped` just before the verdict


def _network(cell: CellName, rules: RaceRules, weights: Weights | None) -> ManyToOne:
    network = untrained(cell, rules, np.float64)
    if weights is not None:
        network.set_weights(weights)
    return network


def _tokens(sentence: RaceSentence, rules: RaceRules) -> Array:
    """The sentence as a batch of one."""
    check(rules)
    tokens = memory.held_out_sentences(rules["distance"], rules["seed"])[0, 1:-1].tolist()
    if (fillers := sentence["fillers"]) is not None:
        check_range("fillers", len(fillers), 0, MOST_FILLERS)
        for filler in fillers:
            check_choice("fillers", filler, range(memory.WORDS - memory.FIRST_FILLER))
        tokens = [memory.FIRST_FILLER + filler for filler in fillers]
    opener = memory.SINCERELY if sentence["opener"] == "sincerely" else memory.JOKINGLY
    return np.array([[opener, *tokens, memory.GOOD if sentence["verdict"] == "good" else memory.BAD]])


def _memories(network: ManyToOne, tokens: Array) -> list[Array]:
    """(T, H): an LSTM's c, or else h. Once on the sentence, and once had it opened with the other word."""
    flipped = [memory.SINCERELY + memory.JOKINGLY - tokens[0], *tokens[1:]]
    layers = [network.open(sentence)[0] for sentence in (tokens, flipped)]
    return [getattr(layer.cell.run(layer.xs), layer.cell.state_names[-1]) for layer in layers]


def _answer(network: ManyToOne, tokens: Array) -> RaceAnswer:
    # The loss of "liked" is −log of its probability, so its gradient is the other probability times that of the lead
    # in score. Without that factor it does not shrink as a network grows sure, so the three can be compared.
    gradients = network.gradients(Batch(tokens, np.array([memory.LIKED])))
    probabilities = np.array([np.exp(-gradients.loss), max(-np.expm1(-gradients.loss), np.finfo(float).eps)])
    answer = int(probabilities.argmax())
    (of_lead,) = gradients.inputs() / probabilities[memory.DISLIKED]
    own, other = _memories(network, tokens[0])
    return {
        "liked": answer == memory.LIKED,
        "confidence": float(probabilities[answer]),
        "guessed": bool(probabilities[answer] < GUESS),
        "right": bool(answer == memory.meaning(tokens)[0]),
        "gradients": np.linalg.norm(of_lead, axis=1).tolist(),
        "trace": np.linalg.norm(own - other, axis=1).tolist(),
    }


@exposed
def ask(rules: RaceRules, weights: dict[CellName, Weights] | None, sentence: RaceSentence) -> RaceAnswers:
    """Each network's answer, and its gradient on every word. Without weights the networks are untrained."""
    tokens = _tokens(sentence, rules)
    answers = {cell: _answer(_network(cell, rules, weights[cell] if weights else None), tokens) for cell in CELLS}
    rnn, lstm = answers["rnn"]["gradients"][0], answers["lstm"]["gradients"][0]
    return {
        "sentence": tokens[0].tolist(),
        "fillers": (tokens[0, 1:-1] - memory.FIRST_FILLER).tolist(),
        "liked": bool(memory.meaning(tokens)[0] == memory.LIKED),
        "trained_length": tokens.size == rules["distance"] + 1,
        "answers": answers,
        "fainter": lstm / rnn if min(rnn, lstm) > 0 else None,
    }


@exposed
def gates(
    rules: RaceRules, cell: CellName, weights: Weights | None, sentence: RaceSentence, words: list[str]
) -> RaceGates:
    """One network on the sentence, for the stepper. `words` names each token."""
    (tokens,) = _tokens(sentence, rules)
    network = _network(cell, rules, weights)
    (layer,) = network.open(tokens)
    own, other = _memories(network, tokens)
    return {
        "walk": walk(layer.cell, layer.xs, [words[token] for token in tokens]),
        "flipped": other.T.tolist(),
        "unit": int(np.abs(own - other)[-2].argmax()),
    }
