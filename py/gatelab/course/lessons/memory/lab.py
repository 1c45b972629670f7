"""Lesson 7: three cells race to learn a distant word, and then answer the student's own sentence."""

from collections.abc import Generator
from statistics import median
from typing import Literal, TypedDict

import numpy as np

from gatelab.cells import CELLS, Array, CellName
from gatelab.course.bridge import exposed
from gatelab.course.lessons.memory import race
from gatelab.course.lessons.memory.commentary import RaceComment, comments
from gatelab.course.stepper.walk import Walk, walk
from gatelab.networks import Batch, ManyToOne
from gatelab.networks.batch import checked
from gatelab.networks.design import check_choice, check_count, check_range

SHORTEST, LONGEST = 5, 100  # at 5 there are still 80 times as many sentences as the test takes away
MOST_STEPS, MOST_FILLERS = 3000, 200
SEEDS_AT_ONCE = 10
LIMITS = {
    "distance": (SHORTEST, LONGEST),
    "steps": (1, MOST_STEPS),
    "fillers": (0, MOST_FILLERS),
    "seeds": (1, SEEDS_AT_ONCE),
}
GUESS = 0.7  # an answer that is less sure than this

Weights = dict[str, list[list[float]] | list[float]]


class RaceRules(TypedDict):
    distance: int
    seed: int
    starts: dict[CellName, race.StartName]


class RaceScore(TypedDict):
    step: int
    accuracy: dict[CellName, float]
    passed_at: dict[CellName, int | None]


class RaceLineUp(TypedDict):
    score: RaceScore
    sentence: list[int]
    liked: bool
    pass_mark: float


class RaceResult(TypedDict):
    scores: list[RaceScore]
    weights: dict[CellName, Weights]
    comments: list[RaceComment]


class RaceOfSeed(TypedDict):
    seed: int
    passed_at: dict[CellName, int | None]


class RaceTally(TypedDict):
    passed: int
    median_step: float | None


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


class RaceAnswers(TypedDict):
    sentence: list[int]
    fillers: list[int]
    liked: bool
    trained_length: bool
    answers: dict[CellName, RaceAnswer]


class RaceGates(TypedDict):
    walk: Walk
    flipped: list[list[float]]  # [unit][step]: the memory, had the sentence opened with the other word
    unit: int  # from 0: the one that differs most from `flipped` just before the verdict


def _check(rules: RaceRules) -> None:
    check_count("distance", rules["distance"])
    check_range("distance", rules["distance"], SHORTEST, LONGEST)
    check_count("seed", rules["seed"], least=0)
    for cell in CELLS:
        check_choice(cell, rules["starts"].get(cell), ("uniform", "orthogonal", "forget_bias", "chrono"))


def _runners(rules: RaceRules) -> dict[CellName, race.Runner]:
    _check(rules)
    return {cell: race.Runner(cell, rules["starts"][cell], rules["distance"], rules["seed"]) for cell in CELLS}


def _score(runners: dict[CellName, race.Runner], step: int) -> RaceScore:
    return {
        "step": step,
        "accuracy": {cell: runner.accuracies[step] for cell, runner in runners.items()},
        "passed_at": {cell: runner.passed_at for cell, runner in runners.items()},
    }


@exposed
def line_up(rules: RaceRules) -> RaceLineUp:
    """The scores before any training, and one of the test's sentences."""
    runners = _runners(rules)
    example = runners["rnn"].test[1:2]
    return {
        "score": _score(runners, 0),
        "sentence": example[0].tolist(),
        "liked": bool(race.meaning(example)[0] == race.LIKED),
        "pass_mark": race.PASS_MARK,
    }


@exposed
def run(rules: RaceRules, steps: int) -> Generator[RaceScore | None, None, RaceResult]:
    """The three take each step in turn."""
    check_count("steps", steps)
    check_range("steps", steps, 1, MOST_STEPS)
    runners = _runners(rules)
    runs = [runner.run(steps) for runner in runners.values()]
    scores = []
    for step in range(steps + 1):
        for training in runs if step else ():
            next(training)
            yield None
        if step in runners["rnn"].accuracies:
            scores.append(_score(runners, step))
            yield scores[-1]
    weights = {cell: runner.network.weights() for cell, runner in runners.items()}
    return {
        "scores": scores,
        "weights": {cell: {name: array.tolist() for name, array in named.items()} for cell, named in weights.items()},
        "comments": comments({cell: runner.accuracies for cell, runner in runners.items()}),
    }


_passes: dict[tuple[CellName, race.StartName, int, int, int], int | None] = {}


def passing_step(cell: CellName, rules: RaceRules, steps: int) -> Generator[None, None, int | None]:
    """Trains only until the cell passes, and only once, since a seed fixes the run."""
    key = (cell, rules["starts"][cell], rules["distance"], rules["seed"], steps)
    if key not in _passes:
        runner = race.Runner(*key[:-1])
        for _ in runner.run(steps):
            if runner.passed_at is not None:
                break
            yield None
        _passes[key] = runner.passed_at
    return _passes[key]


@exposed
def survey(rules: RaceRules, steps: int) -> Generator[RaceOfSeed | None, None, None]:
    """Ten races, with this seed and those after it."""
    _check(rules)
    check_range("steps", steps, 1, MOST_STEPS)
    for seed in range(rules["seed"], rules["seed"] + SEEDS_AT_ONCE):
        passed_at = {}
        for cell in CELLS:
            passed_at[cell] = yield from passing_step(cell, {**rules, "seed": seed}, steps)
        yield {"seed": seed, "passed_at": passed_at}


@exposed
def tally(races: list[dict[CellName, int | None]]) -> dict[CellName, RaceTally]:
    """How often and how soon each cell passed, from each race's `passed_at`."""
    passes = {cell: [step for passed_at in races if (step := passed_at[cell]) is not None] for cell in CELLS}
    return {
        cell: {"passed": len(steps), "median_step": median(steps) if steps else None} for cell, steps in passes.items()
    }


def _network(cell: CellName, rules: RaceRules, weights: Weights | None) -> ManyToOne:
    network = race.untrained(cell, rules["starts"][cell], rules["distance"], rules["seed"], np.float64)
    if weights is not None:
        network.set_weights(weights)
    return network


def _tokens(sentence: RaceSentence, rules: RaceRules) -> Array:
    """The sentence as a batch of one."""
    _check(rules)
    (tokens,) = race.held_out_sentences(rules["distance"], rules["seed"])[:1, 1:-1]
    if (fillers := sentence["fillers"]) is not None:
        check_range("fillers", len(fillers), 0, MOST_FILLERS)
        kinds = race.WORDS - race.FIRST_FILLER
        tokens = race.FIRST_FILLER + checked("fillers", fillers, ("T",), kinds, float, True) if fillers else tokens[:0]
    opener = race.SINCERELY if sentence["opener"] == "sincerely" else race.JOKINGLY
    return np.array([[opener, *tokens, race.GOOD if sentence["verdict"] == "good" else race.BAD]])


def _answer(network: ManyToOne, tokens: Array) -> RaceAnswer:
    # The loss of "liked" is −log of its chance, and its gradient is the other chance times that of the lead in score.
    # Without that factor it does not shrink as a network grows sure of itself, so the three can be compared.
    gradients = network.gradients(Batch(tokens, np.array([race.LIKED])))
    chances = np.array([np.exp(-gradients.loss), max(-np.expm1(-gradients.loss), np.finfo(float).eps)])
    answer = int(chances.argmax())
    (of_lead,) = gradients.inputs() / chances[race.DISLIKED]
    return {
        "liked": answer == race.LIKED,
        "confidence": float(chances[answer]),
        "guessed": bool(chances[answer] < GUESS),
        "right": bool(answer == race.meaning(tokens)[0]),
        "gradients": np.linalg.norm(of_lead, axis=1).tolist(),
    }


@exposed
def ask(rules: RaceRules, weights: dict[CellName, Weights] | None, sentence: RaceSentence) -> RaceAnswers:
    """Each network's answer, and its gradient on every word. Without weights the networks are untrained."""
    tokens = _tokens(sentence, rules)
    return {
        "sentence": tokens[0].tolist(),
        "fillers": (tokens[0, 1:-1] - race.FIRST_FILLER).tolist(),
        "liked": bool(race.meaning(tokens)[0] == race.LIKED),
        "trained_length": tokens.size == rules["distance"] + 1,
        "answers": {cell: _answer(_network(cell, rules, weights[cell] if weights else None), tokens) for cell in CELLS},
    }


@exposed
def gates(
    rules: RaceRules, cell: CellName, weights: Weights | None, sentence: RaceSentence, words: list[str]
) -> RaceGates:
    """One network on the sentence, for the stepper. `words` names each token."""
    (tokens,) = _tokens(sentence, rules)
    network = _network(cell, rules, weights)
    (layer,) = network.open(tokens)
    (flipped,) = network.open([race.SINCERELY + race.JOKINGLY - tokens[0], *tokens[1:]])
    memory, other = (getattr(layer.cell.run(xs), layer.cell.state_names[-1]) for xs in (layer.xs, flipped.xs))
    return {
        "walk": walk(layer.cell, layer.xs, [words[token] for token in tokens]),
        "flipped": other.T.tolist(),
        "unit": int(np.abs(memory - other)[-2].argmax()),
    }
