"""Lesson 11."""

from gatelab import mae, make_windows
from gatelab.course.questions.kinds import Number
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.forecast import baselines


def baseline(rng: RandomGenerator) -> Number:
    series = rng.distinct(5, 12, 24)
    x, y = make_windows(series, window=1)
    right = mae(y, baselines.last_value(x))
    errors = abs(y - baselines.last_value(x)).tolist()
    mistakes = {"five": right * 4 / 5, "sum": right * 4, "signed": abs(series[-1] - series[0]) / 4}
    mistakes["first"] = mae(y, [series[0]] * 4)
    return Number({"days": [1, 2, 3, 4, 5], "series": series, "errors": errors}, right, mistakes)


def choose(rng: RandomGenerator) -> Number:
    """A different run is best on each part of the data."""
    train, validation, test = ([n / 10 for n in rng.distinct(4, low, low + 12)] for low in (8, 20, 21))
    best = validation.index(min(validation))
    mistakes = {"test": min(test), "train": test[train.index(min(train))], "validation": min(validation)}
    values = {"runs": list("ABCD"), "train": train, "validation": validation, "test": test}
    return Number({**values, "run": "ABCD"[best]}, test[best], mistakes)
