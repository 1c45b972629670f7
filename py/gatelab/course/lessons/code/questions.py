"""Lesson 13."""

import numpy as np

from gatelab.course.questions.kinds import Vector
from gatelab.course.questions.random_generator import RandomGenerator


def product(rng: RandomGenerator) -> Vector:
    W, x = np.reshape(rng.distinct(4, 1, 5), (2, 2)), np.array(rng.distinct(2, 1, 4))
    mistakes = {"by_column": (x @ W).tolist(), "no_sum": (np.diag(W) * x).tolist()}
    return Vector({"W": W.tolist(), "x": x.tolist()}, (W @ x).tolist(), mistakes)
