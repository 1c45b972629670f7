"""What the page may call: settings in, plain data out.

The page calls a function marked `@exposed` by its folder and name, as `lstm.leak`, with keyword arguments. Outside
`lab.py` the module comes between, as in `forecast.project.read`. A generator is a job: what it yields is progress, and
it must yield at least every 100 ms so that Stop is prompt. The page's TypeScript types are generated from the
annotations, and the ranges of its controls from each module's `LIMITS`, {name: (least, most)}.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

Function = TypeVar("Function", bound=Callable[..., object])

CALLS: dict[str, Callable[..., object]] = {}
# For a job that cannot yield, such as a student's loop: `report_now.get()(item)` sends the page progress at once.
report_now: ContextVar[Callable[[object], None]] = ContextVar("report_now")


def lab_name(module: str) -> str:
    return module.removeprefix("gatelab.course.").removeprefix("lessons.").removesuffix(".lab")


def exposed(function: Function) -> Function:
    """Let the page call this function."""
    CALLS[f"{lab_name(function.__module__)}.{function.__name__}"] = function
    return function
