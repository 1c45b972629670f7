"""A prediction is an experiment whose outcome a student guesses first. Its words are in the lesson's Markdown."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Outcome:
    actual: str | float  # the name of an option, or the number that was asked for
    values: Mapping[str, str | float] = field(default_factory=dict)  # for the slots of the reason
    shown: Mapping[str, float] = field(default_factory=dict)  # by test id, figures that the lab shows after the run


Experiment = Callable[..., Outcome | Generator[Any, None, Outcome]]


@dataclass(frozen=True)
class Prediction:
    experiment: Experiment  # takes any of the settings by name, and `language`
    settings: Mapping[str, Any]  # as the page holds them; None is a setting's default
    press: str | None  # the test id of the button that starts the lab


def prediction(press: str | None = None, **settings: Any) -> Callable[[Experiment], Prediction]:
    """Name every setting that the outcome depends on, since the rest stay as the student left them."""
    return lambda experiment: Prediction(experiment, settings, press)
