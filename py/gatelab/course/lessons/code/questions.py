"""Lesson 12."""

import numpy as np

from gatelab.course.questions.dice import Dice
from gatelab.course.questions.kinds import Vector


def product(dice: Dice) -> Vector:
    W, x = np.reshape(dice.distinct(4, 1, 5), (2, 2)), np.array(dice.distinct(2, 1, 4))
    slips = {"by_column": (x @ W).tolist(), "no_sum": (np.diag(W) * x).tolist()}
    return Vector({"W": W.tolist(), "x": x.tolist()}, (W @ x).tolist(), slips)
