"""What a long job yields, so that its caller can draw, pause or stop."""

from collections.abc import Callable, Generator
from typing import Literal, TypedDict, TypeVar, final

Item = TypeVar("Item")
Told = TypeVar("Told")
Outcome = TypeVar("Outcome")
PhaseName = Literal["preparing", "training", "scoring", "refitting", "band"]


@final
class Phase(TypedDict):
    phase: PhaseName
    done: int
    total: int


def relayed(job: Generator[Item, None, Outcome], told: Callable[[Item], Told]) -> Generator[Told, None, Outcome]:
    """The same job, yielding `told(item)` for each of its items."""
    while True:
        try:
            item = next(job)
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
        yield told(item)


def during(told: Told, job: Generator[object, None, Outcome]) -> Generator[Told, None, Outcome]:
    """Run a job as one part of a phase, whatever it yields itself."""
    return relayed(job, lambda _: told)


def finish(run: Generator[object, None, Outcome]) -> Outcome:
    """Run to the end: `result = finish(forecast(series))`."""
    while True:
        try:
            next(run)
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
