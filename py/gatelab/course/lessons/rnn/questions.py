"""Lesson 3."""

import math

from gatelab.course.lessons.rnn.lab import unroll
from gatelab.course.questions.kinds import Goal, Number, Settings
from gatelab.course.questions.one_unit import step_of
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values, rounded


def step(rng: RandomGenerator) -> Number:
    W, U, b = rng.tenths(0.2, 0.9), rng.tenths(0.2, 0.9), rng.tenths(-0.5, 0.5)
    x, h_prev, V = rng.whole(1, 2), rng.tenths(-0.9, 0.9), rng.whole(2, 3)
    h = step_of("rnn", x, (h_prev,), W=W, U=U, b=b)["h"]
    mistakes = {
        "output": W * x + U * V * h_prev + b,
        "swapped": U * x + W * h_prev + b,
        "no_loop": W * x + b,
        "no_bias": W * x + U * h_prev,
    }
    values = {"W": W, "U": U, "b": b, "x": x, "h_prev": h_prev, "y_prev": V * h_prev, "h": h}
    return Number(values, math.atanh(h), mistakes)


def echo(rng: RandomGenerator) -> Goal:
    xs: list[float] = [1, 0, 0, 0, 0, 0]
    W, U = rng.tenths(0.7, 1.5), rng.tenths(-1.3, -0.3)

    def states(U: float) -> list[float]:
        return unroll(xs, W, U, 1, 0, loop=True)["h"]

    target = rounded(states(U)[1])

    def measure(settings: Settings) -> tuple[str, Values]:
        _, second, third, *_ = states(settings["U"])
        name = "right" if abs(second - target) <= 0.011 else "sign" if second >= 0 else "size"
        return name, {"U": settings["U"], "second": second, "third": third}

    start = {"xs": xs, "W": W, "U": 0.6, "b": 0, "loop": True, "step": 6}
    return Goal({"target": target}, "loop", start, {"U": U}, measure, ("xs", "W", "b", "loop"), {"view": "unrolled"})
