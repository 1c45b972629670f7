"""What a long job yields, so that its caller can draw, pause or stop."""

from collections.abc import Callable, Generator, Sequence
from contextvars import ContextVar
from typing import Any, Literal, TypedDict, TypeVar, final

Item = TypeVar("Item")
Told = TypeVar("Told")
Outcome = TypeVar("Outcome")
PhaseName = Literal["preparing", "training", "scoring", "refitting", "band"]


@final
class Phase(TypedDict):
    phase: PhaseName
    done: int
    total: int


PREPARING = Phase(phase="preparing", done=0, total=1)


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


# Set by whatever has further workers to offer, as the page has.
spread: ContextVar[Callable[[Any], Any] | None] = ContextVar("spread", default=None)


def each(jobs: Sequence[Generator[Item, None, Outcome]]) -> Sequence[Generator[Item | None, None, Outcome]]:
    """Independent runs, to be finished in order: `for run in each(runs): outcome = yield from run`.

    The page may do some of them on other cores. So a run must need no other, and its outcome must suit pickle.
    """
    share = spread.get()
    return share(jobs) if share else jobs


def finish(run: Generator[object, None, Outcome]) -> Outcome:
    """Run to the end: `result = finish(forecast(series))`."""
    while True:
        try:
            next(run)
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
