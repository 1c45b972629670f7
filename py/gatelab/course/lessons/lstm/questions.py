"""Lesson 5."""

import math

from gatelab.course.lessons.lstm import lab
from gatelab.course.questions.kinds import Goal, Number, Settings
from gatelab.course.questions.one_unit import bias_for, step_of
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values
from gatelab.course.stepper import lab as stepper


def cell(rng: RandomGenerator) -> Number:
    f, i, candidate, c_prev = rng.tenths(0.6, 0.9), rng.tenths(0.1, 0.8), rng.tenths(-0.9, 0.9), rng.whole(2, 4)
    c = step_of("lstm", 0, (0, c_prev), b_f=bias_for(f), b_i=bias_for(i), b_c=math.atanh(candidate))["c"]
    mistakes = {
        "erased": (1 - f) * c_prev + i * candidate,
        "swapped": i * c_prev + f * candidate,
        "ungated": f * c_prev + candidate,
        "kept_only": f * c_prev,
    }
    return Number({"f": f, "i": i, "candidate": candidate, "c_prev": c_prev}, c, mistakes)


def output(rng: RandomGenerator) -> Number:
    o, f, c = rng.tenths(0.2, 0.9), rng.tenths(0.2, 0.9), rng.pick((-1, 1)) * rng.tenths(0.8, 2)
    now = step_of("lstm", 0, (0, c / f), b_f=bias_for(f), b_o=bias_for(o))
    tanh_c = round(now["tanh_c"], 2)
    mistakes = {"no_tanh": o * c, "no_gate": tanh_c, "wrong_gate": f * tanh_c, "closed": (1 - o) * tanh_c}
    return Number({"o": o, "f": f, "c": c, "tanh_c": tanh_c}, now["h"], mistakes, "rounded", o * tanh_c)


def leak(rng: RandomGenerator) -> Number:
    f, steps = rng.tenths(0.5, 0.9), rng.whole(2, 3)
    mistakes = {"once": f, "erased": (1 - f) ** steps, "subtracted": 1 - steps * (1 - f)}
    return Number({"f": f, "steps": steps}, lab.leak(f, steps)["belt"][-1], mistakes, "share")


def fade(rng: RandomGenerator) -> Goal:
    text, step, low = f"{rng.whole(5, 9)} abcdefghij", rng.whole(7, 11), 10 * rng.whole(2, 6)
    start = {"text": text, "marks": [0], "step": step, "hold": {}, "weights": {}}

    def measure(settings: Settings) -> tuple[str, Values]:
        edits = settings["weights"]
        if any(name != "b_f.0" for name in edits):
            return "others", {}
        (effect,) = stepper.read("lstm", list(text), [0], edits=edits)["effect"]["gated"]
        left = round(100 * effect[step - 1] / effect[0], 1)
        name = "little" if left < low else "much" if left > low + 15 else "right"
        return name, {"left": left, "bias": edits.get("b_f.0", 5)}

    # f to the power of the steps should land in the middle of the range.
    bias = round(bias_for(((low + 7.5) / 100) ** (1 / (step - 1))), 1)
    values = {"step": step, "low": low, "high": low + 15}
    solution, view = {"weights": {"b_f.0": bias}}, {"stage": "full", "units": "1"}
    return Goal(values, "stepper", start, solution, measure, ("text", "marks", "hold"), view)
