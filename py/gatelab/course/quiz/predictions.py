"""Runs any lesson's predictions, by their id, `route.name`."""

import inspect
from collections.abc import Generator
from importlib import import_module
from typing import Any, TypedDict

from gatelab.course import lessons
from gatelab.course.bridge import exposed
from gatelab.course.predictions import Outcome, Prediction
from gatelab.course.questions.typed import read_number
from gatelab.jobs import during
from gatelab.messages import Language


class PredictionSetup(TypedDict):
    settings: dict[str, Any]
    press: str | None


class PredictionOutcome(TypedDict):
    actual: str | float
    values: dict[str, str | float]


def of_lesson(route: str) -> dict[str, Prediction]:
    module = import_module(f"{lessons.__name__}.{route}.predictions")
    return {f"{route}.{name}": found for name, found in vars(module).items() if isinstance(found, Prediction)}


def find(id: str) -> Prediction:
    return of_lesson(id.partition(".")[0])[id]


def run(id: str, language: Language) -> Generator[None, None, Outcome]:
    prediction = find(id)
    known = {**prediction.settings, "language": language}
    result = prediction.experiment(
        **{name: known[name] for name in inspect.signature(prediction.experiment).parameters}
    )
    return result if isinstance(result, Outcome) else (yield from during(None, result))


@exposed
def number(typed: str) -> float:
    return read_number(typed).value


@exposed
def setup(id: str) -> PredictionSetup:
    return {"settings": dict(find(id).settings), "press": find(id).press}


@exposed
def outcome(id: str, language: Language) -> Generator[None, None, PredictionOutcome]:
    found = yield from run(id, language)
    return {"actual": found.actual, "values": dict(found.values)}
