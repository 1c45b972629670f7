"""Lesson 7."""

from gatelab.course.questions.dice import Dice
from gatelab.course.questions.kinds import Number


def tally(dice: Dice) -> Number:
    passed = dice.whole(1, 5)
    guessing = [dice.whole(47, 54) for _ in range(7 - passed)]
    scores = dice.shuffled([*(dice.whole(97, 100) for _ in range(passed)), dice.whole(78, 92), *guessing])
    slips = {"mean": sum(scores) / 800, "nearly": (passed + 1) / 8}
    return Number({"seeds": list(range(1, 9)), "scores": scores, "passed": passed}, passed / 8, slips, "share")
