"""The kinds of question. Each judges a response by naming it: "right", a typical mistake, or "other"."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from gatelab.course.questions.typed import Typed, read_number, read_numbers
from gatelab.course.questions.wording import Values
from gatelab.errors import Refusal

# whole: a count. exact: hand calculation gives every digit. rounded: to two places.
# share: 0 to 1, or a percentage of it. percent: a percentage, to one place.
Form = Literal["whole", "exact", "rounded", "share", "percent"]
TOLERANCES: dict[Form, float] = {"whole": 0, "exact": 0.005, "rounded": 0.015, "share": 0.01, "percent": 0.1}
FLOAT_NOISE = 1e-9


@dataclass(frozen=True)
class Number:
    values: Values
    right: float
    mistakes: Mapping[str, float]
    form: Form = "exact"
    by_hand: float | None = None  # what the working gives, if it starts from rounded values

    @property
    def printed(self) -> float:
        return self.right if self.by_hand is None else self.by_hand

    @property
    def tolerance(self) -> float:
        return TOLERANCES[self.form] + FLOAT_NOISE

    def is_fair(self) -> bool:
        """No mistake can pass for the right answer or for another mistake, and there is room between them."""
        pairs = itertools.combinations([self.right, *self.mistakes.values()], 2)
        return all(abs(a - b) > 3 * self.tolerance for a, b in pairs)

    def _in_own_unit(self, typed: Typed) -> float:
        if self.form == "percent":
            return typed.value * (100 if typed.fraction and not typed.percent and abs(typed.value) <= 1 else 1)
        without_sign = self.form == "share" and typed.value > 2 and not typed.fraction  # 66.7 can only mean 66.7%
        return typed.value / (100 if typed.percent or without_sign else 1)

    def judge(self, text: str) -> str:
        typed = read_number(text)
        value = self._in_own_unit(typed)
        for name, target in {"right": self.right, **self.mistakes}.items():
            if abs(value - target) <= self.tolerance:
                return name
        rounded_early = typed.places == (0 if self.form == "percent" else 1) and not typed.fraction
        if self.form != "whole" and rounded_early and abs(value - self.right) <= 0.5 * 10.0**-typed.places:
            raise Refusal("questions.more_digits")
        return "other"


@dataclass(frozen=True)
class Vector:
    values: Values
    right: Sequence[float]
    mistakes: Mapping[str, Sequence[float]]

    def _named(self, numbers: Sequence[float]) -> list[str]:
        return [
            name
            for name, target in {"right": self.right, **self.mistakes}.items()
            if all(abs(a - b) <= TOLERANCES["exact"] + FLOAT_NOISE for a, b in zip(numbers, target, strict=True))
        ]

    def is_fair(self) -> bool:
        return all(len(self._named(target)) == 1 for target in (self.right, *self.mistakes.values()))

    def judge(self, text: str) -> str:
        return [*self._named(read_numbers(text, len(self.right))), "other"][0]


@dataclass(frozen=True)
class Choice:
    values: Values
    right: str
    options: Sequence[str]

    def is_fair(self) -> bool:
        return True

    def judge(self, option: str) -> str:
        if option not in self.options:
            raise Refusal("questions.no_choice")
        return "right" if option == self.right else option


Settings = Mapping[str, Any]


@dataclass(frozen=True)
class Goal:
    """Something to reach in a lab, whose settings are named and typed as the page holds them."""

    values: Values
    figure: str
    start: Settings
    solution: Settings  # changes to `start` that reach the goal; there may be many others
    measure: Callable[[Settings], tuple[str, Values]]  # "right" or a mistake, and what it found
    fixed: Sequence[str] = field(default=())  # settings that must stay as they are in `start`
    view: Settings = field(default_factory=dict)  # applied with `start`, to bring the controls into view

    def is_fair(self) -> bool:
        return self.judge(self.start)[0] != "right" and self.judge({**self.start, **self.solution})[0] == "right"

    def judge(self, settings: Settings) -> tuple[str, Values]:
        if any(settings.get(name) != self.start[name] for name in self.fixed):
            raise Refusal("questions.set_up")
        return self.measure(settings)


Problem = Number | Vector | Choice | Goal
