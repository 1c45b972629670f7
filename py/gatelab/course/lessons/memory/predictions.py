"""Lesson 7's predictions."""

from collections.abc import Generator

from gatelab.course.lessons.memory import lab, race
from gatelab.course.predictions import Outcome, prediction

USUAL = {"distance": 40, "seed": 1, "steps": race.STEPS, "rnn": None, "lstm": None, "gru": None}
GUESSING = 0.6


@prediction("train", **USUAL)
def leap(distance: int, seed: int, steps: int) -> Generator[None, None, Outcome]:
    runner = race.Runner("gru", race.BEST_STARTS["gru"], distance, seed)
    for _ in runner.run(steps):
        if runner.passed_at is not None:
            break
        yield None
    passed = runner.passed_at or steps
    waited = max(step for step, accuracy in runner.accuracies.items() if accuracy < GUESSING)
    shape = "never" if runner.passed_at is None else "leap" if waited > passed / 2 else "steady"
    return Outcome(shape, {"waited": waited, "passed": passed})


@prediction("survey", **USUAL)
def often(distance: int, seed: int, steps: int) -> Generator[None, None, Outcome]:
    passes = 0
    for each in range(seed, seed + lab.SEEDS_AT_ONCE):
        rules: lab.RaceRules = {"distance": distance, "seed": each, "starts": race.BEST_STARTS}
        passes += (yield from lab.passing_step("rnn", rules, steps)) is not None
    return Outcome(passes)
