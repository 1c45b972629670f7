"""Lesson 11+."""

from gatelab.course.questions.dice import Dice
from gatelab.course.questions.kinds import Number


def recall(dice: Dice) -> Number:
    """The recall of the rarer class, which a good accuracy can hide."""
    praised, alarms, missed, found = dice.whole(50, 70), dice.whole(2, 9), dice.whole(8, 16), dice.whole(9, 24)
    slips = {
        "accuracy": (praised + found) / (praised + alarms + missed + found),
        "precision": found / (found + alarms),
        "positive": praised / (praised + alarms),
    }
    values = {"praised": praised, "alarms": alarms, "missed": missed, "found": found}
    return Number(values, 100 * found / (found + missed), {name: 100 * one for name, one in slips.items()}, "percent")


def commonest(dice: Dice) -> Number:
    running, jumping = (5 * n for n in dice.distinct(2, 2, 9))
    walking = 200 - running - jumping
    slips = {"third": 100 / 3, "rest": (running + jumping) / 2}
    return Number({"walking": walking, "running": running, "jumping": jumping}, walking / 2, slips, "percent")
