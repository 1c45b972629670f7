"""Lesson 11's predictions. Each trains the run that the lab then trains too."""

from collections.abc import Generator
from typing import Any

from gatelab.course.data.lab import DataSource, series_of
from gatelab.course.predictions import Outcome, prediction
from gatelab.forecast import Result, Settings, forecast

Experiment = Generator[object, None, Outcome]

# Whatever the student has set, these go back to their defaults.
DEFAULTS: dict[str, Any] = dict.fromkeys(
    ["cell", "window", "horizon", "units", "layers", "bidirectional", "transform", "rate", "steps", "seed", "baseline"]
) | {"tab": "result", "view": "test"}

WALK: DataSource = {
    "kind": "generated",
    "name": "walk",
    "choices": {},
    "recipe": {"length": 400, "season": 0, "period": 12, "trend": 0, "noise": 0, "walk": 1, "seed": 0},
}


def _errors(result: Result) -> dict[str, float]:
    return {name: result.test.scores(name)["mae"] for name in ("network", "last_value", "linear")}


def _shown(errors: dict[str, float]) -> dict[str, float]:
    return {f"mae-{name}": error for name, error in errors.items()}


def _sample(name: str) -> DataSource:
    return {"kind": "sample", "name": name, "choices": {}}


@prediction("train", **DEFAULTS | {"sample": "seattle", "transform": "alone", "view": "close"})
def copy(sample: str) -> Experiment:
    result = yield from forecast(series_of(_sample(sample)), Settings(transform="alone"), ahead=0)
    errors = _errors(result)
    ratio = errors["network"] / errors["last_value"]
    return Outcome("tenth" if ratio < 0.3 else "half" if ratio < 0.75 else "same", {"ratio": ratio}, _shown(errors))


@prediction("train", **DEFAULTS | {"sample": "airline", "transform": "alone"})
def simple(sample: str) -> Experiment:
    result = yield from forecast(series_of(_sample(sample)), Settings(transform="alone"), ahead=0)
    errors = _errors(result)
    sizes = {"samples": len(result.problem.train), "parameters": result.model.network.parameter_count}
    return Outcome(min(errors, key=lambda name: errors[name]), errors | sizes, _shown(errors))


@prediction("train", **DEFAULTS | {"sample": "walk", "units": 32})
def walk(units: int) -> Experiment:
    result = yield from forecast(series_of(WALK), Settings(units=units), ahead=0)
    errors, beaten = _errors(result), result.verdicts["last_value"]["answer"] == "better"
    return Outcome("yes" if beaten else "no", {"ratio": errors["network"] / errors["last_value"]}, _shown(errors))
