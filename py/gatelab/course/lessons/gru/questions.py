"""Lesson 6."""

import math

from gatelab import GRU, LSTM
from gatelab.course.questions.kinds import Goal, Number, Settings
from gatelab.course.questions.one_unit import bias_for, step_of
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values


def blend(rng: RandomGenerator) -> Number:
    z, h_prev, candidate = rng.tenths(0.1, 0.9), rng.tenths(0.2, 0.9), rng.tenths(-0.9, 0.9)
    h = step_of("gru", 0, (h_prev,), b_z=bias_for(z), b_h=math.atanh(candidate))["h"]
    mistakes = {"flipped": z * h_prev + (1 - z) * candidate, "added": h_prev + z * candidate, "new_only": z * candidate}
    return Number({"z": z, "kept": 1 - z, "h_prev": h_prev, "candidate": candidate}, h, mistakes)


def count(rng: RandomGenerator) -> Number:
    D, H = rng.whole(1, 5), rng.whole(2, 10)
    mistakes = {"gates_only": 2 * H * (D + H + 1), "lstm": LSTM.parameter_count(D, H), "no_bias": 3 * H * (D + H)}
    return Number({"D": D, "H": H}, GRU.parameter_count(D, H), mistakes, "whole")


def budget(rng: RandomGenerator) -> Goal:
    inputs, units = rng.whole(2, 12), rng.whole(20, 60)
    limit = LSTM.parameter_count(inputs, units)
    most = max(H for H in range(1, 2 * units) if GRU.parameter_count(inputs, H) <= limit)

    def measure(settings: Settings) -> tuple[str, Values]:
        H = settings["hidden"]
        return "over" if most < H else "under" if most > H else "right", {"H": H, "n": GRU.parameter_count(inputs, H)}

    values = {"D": inputs, "units": units, "limit": limit}
    return Goal(values, "cost", {"inputs": inputs, "hidden": units}, {"hidden": most}, measure, ("inputs",))
