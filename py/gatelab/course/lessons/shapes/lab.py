"""Lesson 8: train one of three tasks, and then try the network as it was at any checkpoint of its training."""

import json
from collections.abc import Generator
from copy import deepcopy
from functools import cache, lru_cache
from statistics import fmean
from typing import Any, Literal, TypedDict

from gatelab.cells import CellName
from gatelab.course.bridge import exposed
from gatelab.course.stepper.walk import Walk, walk
from gatelab.errors import Refusal
from gatelab.messages import Language
from gatelab.networks.design import check_count, check_range
from gatelab.tasks.numbers import LARGEST, Numbers, in_words
from gatelab.tasks.spacing import Spacing, spaces_after, squeezed
from gatelab.tasks.task import END, Task, tidy
from gatelab.tasks.writing import LEAST_CHARACTERS, MOST_CHARACTERS, Writing, story

TaskName = Literal["writing", "spacing", "numbers"]
CHECKPOINTS = 20
CLEAR_RISE = 0.25  # of a loss, well beyond its wobble
LONGEST_SENTENCE, LARGEST_TRIED = 60, 999_999
LIMITS = {"text": (LEAST_CHARACTERS, MOST_CHARACTERS), "sentence": (2, LONGEST_SENTENCE), "number": (1, LARGEST_TRIED)}
KEPT_RUNS = 12
PASSAGE = 20  # sentences
SHOWN = 5  # written sentences, likely characters and test numbers


class TaskSetup(TypedDict):
    task: TaskName
    cell: CellName
    layers: int
    seed: int
    text: str | None  # for writing; without one, the story in this language
    language: Language


class TaskOverview(TypedDict):
    task: TaskName
    training: int
    test: int
    steps: int
    parameters: list[int]
    baseline: float | None
    examples: list[str]  # from the test


class TaskCheckpoint(TypedDict):
    """Each list has an entry for each network."""

    step: int
    training_loss: list[float | None]  # the mean since the checkpoint before
    test_loss: list[float]
    score: list[float]
    memorising: bool  # only of a text, which the student can make longer


class WrittenLine(TypedDict):
    text: str  # after the prompt
    finished: bool
    copied: bool  # the whole sentence is one that it trained on


class WritingTrial(TypedDict):
    prompt: str
    lines: list[WrittenLine]
    likeliest: list[tuple[str, float]]  # to follow the prompt
    strangers: list[str]


class SpacingAnswer(TypedDict):
    probabilities: list[float]  # of a space, in each gap
    spaces: list[bool]
    wrong: list[int] | None  # the gaps that differ from the student's own spaces, if there are any


class SpacingTrial(TypedDict):
    characters: list[str]
    answers: list[SpacingAnswer]
    studied: bool
    strangers: list[str]


class NumberAnswer(TypedDict):
    digits: str
    answer: str
    expected: str
    right: bool


class NumberTrial(TypedDict):
    own: NumberAnswer
    familiarity: Literal["studied", "new", "longer"]
    tests: list[NumberAnswer]


class TaskCell(TypedDict):
    network: int
    name: str


class TaskInside(TypedDict):
    cells: list[TaskCell]
    chosen: int
    walk: Walk


_writing, _spacing, _numbers = lru_cache(maxsize=2)(Writing), cache(Spacing), cache(Numbers)


@lru_cache(maxsize=KEPT_RUNS)
def _run(_setup: str) -> dict[int, tuple[list[Any], TaskCheckpoint]]:
    return {}


def _checkpoints(setup: TaskSetup) -> dict[int, tuple[list[Any], TaskCheckpoint]]:
    """A setup's networks and scores by step. They outlive the job, and a second run only writes the same ones again."""
    return _run(json.dumps(setup, sort_keys=True))


def _text(setup: TaskSetup) -> str:
    return story(setup["language"]) if setup["text"] is None else setup["text"]


def _task(setup: TaskSetup) -> Task[Any]:
    if setup["task"] == "writing":
        return _writing(_text(setup))
    return _spacing() if setup["task"] == "spacing" else _numbers()


def _networks(setup: TaskSetup, step: int) -> list[Any]:
    if step == 0:
        return _task(setup).networks(setup["cell"], setup["layers"], setup["seed"])
    checkpoints = _checkpoints(setup)
    if step not in checkpoints:
        raise Refusal("tasks.forgotten")
    return checkpoints[step][0]


@exposed
def sample(language: Language) -> str:
    return story(language)


@exposed
def overview(setup: TaskSetup) -> TaskOverview:
    task = _task(setup)
    return {
        "task": setup["task"],
        "training": len(task.training),
        "test": len(task.test),
        "steps": task.steps,
        "parameters": [network.parameter_count for network in _networks(setup, 0)],
        "baseline": task.baseline() if isinstance(task, Writing) else None,
        "examples": task.test,
    }


def overfitted(points: list[TaskCheckpoint]) -> bool:
    """Since its lowest, the test loss has clearly risen while the training loss fell."""
    best, last = min(points, key=lambda point: point["test_loss"]), points[-1]
    before, now = (point["training_loss"][0] or point["test_loss"][0] for point in (best, last))
    return now < before and last["test_loss"][0] > best["test_loss"][0] + CLEAR_RISE


@exposed
def train(setup: TaskSetup, until: int | None = None) -> Generator[TaskCheckpoint | None, None, None]:
    """With `until`, it brings back an earlier run: at once if it is still here, else by repeating it exactly."""
    checkpoints = _checkpoints(setup)
    if until is not None and until in checkpoints:
        yield from [point for step, (_, point) in checkpoints.items() if step <= until]
        return
    task, networks = _task(setup), _networks(setup, 0)
    runs, tests = [task.train(network, setup["seed"]) for network in networks], task.batch(task.test)
    points: list[TaskCheckpoint] = []
    stride = task.steps // CHECKPOINTS
    for step in range(0, min(task.steps, until or task.steps) + 1, stride):
        point: TaskCheckpoint = {"step": step, "training_loss": [], "test_loss": [], "score": [], "memorising": False}
        for network, run in zip(networks, runs, strict=True):
            losses = []
            for _ in range(stride if step else 0):
                losses.append(next(run).loss)
                yield None
            point["training_loss"].append(fmean(losses) if losses else None)
            point["test_loss"].append(network.loss(tests))
            yield None
            point["score"].append(task.score(network))
            yield None
        points.append(point)
        point["memorising"] = isinstance(task, Writing) and overfitted(points)
        checkpoints[step] = deepcopy(networks), point
        yield point


@exposed
def write(setup: TaskSetup, step: int, prompt: str, temperature: float, draw: int) -> WritingTrial:
    task, [network] = _writing(_text(setup)), _networks(setup, step)
    begun = tidy(prompt + ".")[:-1]  # a space at the prompt's end is a character to go on from
    lines = task.write(network, begun, temperature, SHOWN, draw)
    probabilities = task.probabilities(network, begun, temperature)
    return {
        "prompt": begun,
        "lines": [
            {"text": text, "finished": line.endswith(END), "copied": begun + text in task.training}
            for line in lines
            for text in [line.removesuffix(END)]
        ],
        "likeliest": [
            (task.alphabet.characters[token], probabilities[token]) for token in (-probabilities).argsort()[:SHOWN]
        ],
        "strangers": task.alphabet.strangers(begun),
    }


@exposed
def compose(setup: TaskSetup, step: int, prompt: str, temperature: float, draw: int) -> str:
    """A passage. Its first sentence goes on from the prompt, and each of the others starts afresh."""
    task, [network] = _writing(_text(setup)), _networks(setup, step)
    begun = tidy(prompt + ".")[:-1]
    [first] = task.write(network, begun, temperature, 1, draw)
    lines = [begun + first, *task.write(network, "", temperature, PASSAGE - 1, draw + 1)]
    return " ".join(line.removesuffix(END) for line in lines)


@exposed
def space(setup: TaskSetup, step: int, sentence: str) -> SpacingTrial:
    """The networks never see the sentence's spaces. If it has any, they are the answer key."""
    task, typed = _spacing(), tidy(sentence)
    read = squeezed(typed)
    if not 2 <= len(read) <= LONGEST_SENTENCE:
        raise Refusal("tasks.sentence", most=LONGEST_SENTENCE)
    key = spaces_after(typed)
    answers: list[SpacingAnswer] = []
    for network in _networks(setup, step):
        [probabilities] = task.probabilities(network, [read])
        spaces = (probabilities > 0.5).tolist()
        wrong = [gap for gap, spaced in enumerate(spaces) if spaced != key[gap]] if read != typed else None
        answers.append({"probabilities": probabilities.tolist(), "spaces": spaces, "wrong": wrong})
    return {
        "characters": list(read),
        "answers": answers,
        "studied": read in map(squeezed, task.training),
        "strangers": task.alphabet.strangers(read),
    }


@exposed
def translate(setup: TaskSetup, step: int, number: int) -> NumberTrial:
    check_count("number", number)
    check_range("number", number, 1, LARGEST_TRIED)
    task, [network] = _numbers(), _networks(setup, step)
    asked = [str(number), *task.test[1 : 1 + SHOWN]]
    own, *tests = (
        NumberAnswer(digits=digits, answer=answer.removesuffix(END), expected=expected, right=answer == expected + END)
        for digits, answer in zip(asked, task.translate(network, asked), strict=True)
        for expected in [in_words(int(digits))]
    )
    familiarity: Literal["studied", "new"] = "studied" if str(number) in task.training else "new"
    return {"own": own, "familiarity": "longer" if number > LARGEST else familiarity, "tests": tests}


@exposed
def inside(setup: TaskSetup, step: int, text: str, chosen: int) -> TaskInside:
    """One of the task's cells, at work on a text that `write`, `space` or `translate` gave back."""
    opened = [
        (index, layer, read)
        for index, network in enumerate(_networks(setup, step))
        for layer, read in _task(setup).opened(network, text)
    ]
    chosen = min(chosen, len(opened) - 1)
    _, layer, read = opened[chosen]
    return {
        "cells": [{"network": index, "name": layer.name} for index, layer, _ in opened],
        "chosen": chosen,
        "walk": walk(layer.cell, layer.xs, read, start=layer.start),
    }
