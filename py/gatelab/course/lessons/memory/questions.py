"""Lesson 7."""

from gatelab.course.questions.kinds import Number
from gatelab.course.questions.random_generator import RandomGenerator


def tally(rng: RandomGenerator) -> Number:
    passed = rng.whole(1, 5)
    guessing = [rng.whole(47, 54) for _ in range(7 - passed)]
    scores = rng.shuffled([*(rng.whole(97, 100) for _ in range(passed)), rng.whole(78, 92), *guessing])
    mistakes = {"mean": sum(scores) / 800, "nearly": (passed + 1) / 8}
    return Number({"seeds": list(range(1, 9)), "scores": scores, "passed": passed}, passed / 8, mistakes, "share")
