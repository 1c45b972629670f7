"""The form that every exercise has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np


class Case(NamedTuple):
    """One call of the student's function. A case that probes one rule comes after the plain ones, and names it."""

    arguments: dict[str, Any]
    rule: str = ""


# The name of a hint, and what a student who makes it would get, from the arguments and the right outputs.
Mistake = tuple[str, Callable[[SimpleNamespace], Any]]


@dataclass(frozen=True)
class Exercise:
    function: str
    mistakes: Mapping[str, Sequence[Mistake]]  # by output, in the order in which the function returns them
    draw: Callable[[np.random.Generator], list[Case]]
    solve: Callable[..., Sequence[Any]]  # the library's outputs for a case's arguments

    @property
    def outputs(self) -> list[str]:
        return list(self.mistakes)

    def cases(self, seed: int) -> list[Case]:
        return self.draw(np.random.default_rng(seed))
