"""Lesson 9."""

from gatelab import make_windows
from gatelab.course.lessons.windows.lab import read
from gatelab.course.questions.kinds import Goal, Number, Settings, Vector
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values, shown


def sample(rng: RandomGenerator) -> Vector:
    series, window, horizon, number = rng.distinct(9, 3, 30), 3, rng.whole(2, 3), rng.whole(2, 3)

    def written(number: int, horizon: int) -> list[float]:
        x, y = make_windows(series, window, horizon)
        return [*x[number - 1].tolist(), float(y[number - 1])]

    right = written(number, horizon)
    mistakes = {"next": written(number, 1), "far": written(number, horizon + 1), "late": written(number + 1, horizon)}
    values = {"times": list(range(1, 10)), "series": series, "window": window, "horizon": horizon, "number": number}
    return Vector({**values, "x": right[:-1], "y": right[-1]}, right, mistakes)


def count(rng: RandomGenerator) -> Number:
    length, window, horizon = rng.whole(20, 120), rng.whole(4, 12), rng.whole(3, 5)
    samples = len(make_windows(range(length), window, horizon)[1])
    mistakes = {
        "one_short": samples - 1,
        "no_label": length - window + 1,
        "next": length - window,
        "blocks": length // window,
    }
    return Number({"length": length, "window": window, "horizon": horizon}, samples, mistakes, "whole")


def cut(rng: RandomGenerator) -> Goal:
    series, window, horizon = rng.distinct(12, 5, 30), rng.whole(4, 6), rng.whole(2, 4)
    x, y = make_windows(series, window, horizon)

    def measure(settings: Settings) -> tuple[str, Values]:
        found_x, found_y = make_windows(read(settings["values"]), settings["window"], settings["horizon"])
        name = "label" if found_y[0] != y[0] else "right" if found_x[0, -1] == x[0, -1] else "window"
        return name, {"found": found_y[0], "end": found_x[0, -1], "samples": len(found_y)}

    values = {"last": x[0, -1], "label": y[0], "window": window, "horizon": horizon}
    start = {"values": shown(series), "window": 3, "horizon": 1}
    return Goal(values, "cut", start, {"window": window, "horizon": horizon}, measure, ("values",))
