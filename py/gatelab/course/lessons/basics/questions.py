"""Lesson 1."""

import math

import numpy as np

from gatelab.course.lessons.basics import lab as basics
from gatelab.course.questions.kinds import Goal, Number, Settings, Vector
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values


def valves(rng: RandomGenerator) -> Vector:
    gates, values = np.array(rng.shuffled((0, 1, rng.tenths(0.2, 0.8)))), np.array(rng.distinct(3, 2, 9))
    values[rng.whole(0, 2)] *= -1
    mistakes = {"added": (gates + values).tolist(), "closed": ((1 - gates) * values).tolist()}
    return Vector({"gates": gates.tolist(), "values": values.tolist()}, (gates * values).tolist(), mistakes)


def descent(rng: RandomGenerator) -> Number:
    w, rate = rng.tenths(-1, 4), rng.pick((0.05, 0.1))
    here, next_w = basics.step_down(w, basics.INPUT, basics.TARGET, rate)
    slope = here["slope"]
    mistakes = {"uphill": w + rate * slope, "no_rate": w - slope, "move_only": -rate * slope}
    return Number({"w": w, "rate": rate, "slope": slope}, next_w, mistakes, "rounded")


def chain(rng: RandomGenerator) -> Number:
    slopes = rng.shuffled((rng.whole(2, 5), rng.tenths(0.1, 0.9), rng.pick((0.5, 2, 3))))
    return Number({"slopes": slopes}, math.prod(slopes), {"added": sum(slopes), "last": slopes[-1]})


def switch(rng: RandomGenerator) -> Goal:
    off = rng.pick((-2, -1.5, -0.5, 0, 0.5))
    on = off + 1
    if rng.whole(0, 1):
        off, on = -off, -on

    def measure(settings: Settings) -> tuple[str, Values]:
        w, b = settings["w"], settings["b"]
        low, high = (basics.neuron(x, w, b, "sigmoid")["graph"]["y"] for x in (off, on))
        name = "right" if low <= 0.25 and high >= 0.75 else "backwards" if high <= low else "other"
        return name, {"low": low, "high": high, "w": w, "b": b}

    # The curve crosses 0.5 half way between the two inputs.
    w = 2.8 * (on - off)
    start = {"x": off, "w": 0, "b": 0, "activation": "sigmoid"}
    solution = {"w": w, "b": round(-w * (on + off) / 2, 1) + 0.0}
    return Goal({"off": off, "on": on}, "neuron", start, solution, measure, ("activation",))
