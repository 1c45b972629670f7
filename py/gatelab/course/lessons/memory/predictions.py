"""Lesson 7's predictions."""

from collections.abc import Generator

from gatelab.course.predictions import Outcome, prediction
from gatelab.course.race import lab as race
from gatelab.tasks.memory import DISTANCE, STEPS

USUAL = {"distance": DISTANCE, "seed": 1, "steps": STEPS, "place": None, "rnn": None, "lstm": None, "gru": None}
GUESSING = 0.6


@prediction("train", **USUAL)
def leap(distance: int, seed: int, steps: int) -> Generator[None, None, Outcome]:
    rules = race.usual_rules(distance, seed)
    runner = race.runner(race.untrained("gru", rules), rules)
    passed = (yield from runner.until_passed(steps)) or steps
    waited = max(step for step, accuracy in runner.accuracies.items() if accuracy < GUESSING)
    shape = "never" if runner.passed_at is None else "leap" if waited > passed / 2 else "steady"
    return Outcome(shape, {"waited": waited, "passed": passed})


@prediction("survey", **USUAL)
def often(distance: int, seed: int, steps: int) -> Generator[None, None, Outcome]:
    passes = 0
    for each in range(seed, seed + race.SEEDS_AT_ONCE):
        passes += (yield from race.passing_step("rnn", race.usual_rules(distance, each), steps)) is not None
    return Outcome(passes)
