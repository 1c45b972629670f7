"""Lesson 4."""

from gatelab.course.lessons.gradients.lab import backward
from gatelab.course.questions.kinds import Goal, Number, Settings
from gatelab.course.questions.one_unit import gradient_through
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values, rounded


def back(rng: RandomGenerator) -> Number:
    g, U, h = rng.whole(2, 5), rng.tenths(0.3, 0.9), rng.tenths(0.3, 0.9)
    mistakes = {"no_slope": g * U, "no_weight": g * (1 - h * h), "no_square": g * U * (1 - h), "state": g * U * h}
    return Number({"g": g, "U": U, "h": h}, g * gradient_through(U, [h]), mistakes, "rounded")


def repeat(rng: RandomGenerator) -> Number:
    factor, steps = rng.pick((0.5, 2, 3)), rng.whole(3, 5)
    g = rng.whole(1, 5) * (32 if factor < 1 else 1)
    mistakes = {"times": g * factor * steps, "once": g * factor, "short": g * factor ** (steps - 1)}
    # With h = 0, tanh′ is 1 and the factor is U.
    return Number(
        {"g": g, "factor": factor, "steps": steps}, g * gradient_through(factor, [0] * steps), mistakes, "whole"
    )


def reach(rng: RandomGenerator) -> Goal:
    def percent(U: float) -> float:
        return rounded(100 * backward(U)["share"][0], 2)

    best = 1.3  # of the slider's values
    least = rng.pick((1.2, 1.5, 1.8, 2))

    def measure(settings: Settings) -> tuple[str, Values]:
        U = settings["U"]
        name = "right" if percent(U) >= least else "small" if best > U else "saturated"
        return name, {"U": U, "percent": percent(U)}

    return Goal({"least": least}, "backward", {"U": rng.pick((0.4, 0.6, 2.5, 3)), "step": 8}, {"U": best}, measure)
