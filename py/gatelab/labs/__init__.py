"""One module per lab: settings in, plain data out.

The page calls a function marked `@exposed` by the name `module.function`, with keyword arguments. A generator is a job:
what it yields is progress, and it must yield at least every 100 ms so that Stop is prompt. The page's TypeScript types
are generated from the annotations.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

Function = TypeVar("Function", bound=Callable[..., object])

CALLS: dict[str, Callable[..., object]] = {}
# For a job that cannot yield, such as a student's loop: `report_now.get()(item)` sends the page progress at once.
report_now: ContextVar[Callable[[object], None]] = ContextVar("report_now")


def exposed(function: Function) -> Function:
    """Let the page call this function."""
    module = function.__module__.removeprefix(f"{__name__}.")
    CALLS[f"{module}.{function.__name__}"] = function
    return function
