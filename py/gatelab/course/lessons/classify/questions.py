"""Lesson 12."""

from gatelab.course.questions.kinds import Number
from gatelab.course.questions.random_generator import RandomGenerator


def recall(rng: RandomGenerator) -> Number:
    """The recall of the rarer class, which a good accuracy can hide."""
    praised, alarms, missed, found = rng.whole(50, 70), rng.whole(2, 9), rng.whole(8, 16), rng.whole(9, 24)
    mistakes = {
        "accuracy": (praised + found) / (praised + alarms + missed + found),
        "precision": found / (found + alarms),
        "positive": praised / (praised + alarms),
    }
    values = {"praised": praised, "alarms": alarms, "missed": missed, "found": found}
    return Number(
        values, 100 * found / (found + missed), {name: 100 * one for name, one in mistakes.items()}, "percent"
    )


def commonest(rng: RandomGenerator) -> Number:
    running, jumping = (5 * n for n in rng.distinct(2, 2, 9))
    walking = 200 - running - jumping
    mistakes = {"third": 100 / 3, "rest": (running + jumping) / 2}
    return Number({"walking": walking, "running": running, "jumping": jumping}, walking / 2, mistakes, "percent")
