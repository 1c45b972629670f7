"""One run of a student's program."""

import io
import linecache
import sys
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any, TypedDict, TypeVar

from gatelab.course.lessons.code.scratch.faults import FILE_NAME, CodeFault, describe
from gatelab.course.lessons.code.scratch.plotting import PlottedChart, Plotter
from gatelab.errors import Refusal

LONGEST_CODE = 50_000
MOST_PRINTED, MOST_PRINTED_LINES = 20_000, 1000
RESERVE_BYTES = 4_000_000  # given back after each call, so that there is room to describe a MemoryError

Value = TypeVar("Value")


class CodeEvent(TypedDict, total=False):
    began: bool
    printed: str
    cut: bool  # nothing more will be printed
    chart: PlottedChart


class Printer(io.TextIOBase):
    """Sends each piece of text at once: a loop that follows it may never end."""

    encoding = "utf-8"

    def __init__(self, report: Callable[[CodeEvent], None]) -> None:
        self.report = report
        self.room, self.lines, self.cut = MOST_PRINTED, MOST_PRINTED_LINES, False

    def write(self, text: str) -> int:
        if text and not self.cut:
            shown = "".join(text[: self.room].splitlines(keepends=True)[: self.lines])
            self.room, self.lines = self.room - len(shown), self.lines - shown.count("\n")
            self.cut = shown != text
            self.report({"printed": shown, "cut": self.cut})
        return len(text)


def _with_inner(codes: list[CodeType]) -> list[CodeType]:
    inner = [constant for code in codes for constant in code.co_consts if isinstance(constant, CodeType)]
    return codes and codes + _with_inner(inner)


class Program:
    def __init__(self, source: str, report: Callable[[CodeEvent], None], names: dict[str, Any] | None = None) -> None:
        if len(source) > LONGEST_CODE:
            raise Refusal("code.too_long", limit=LONGEST_CODE)
        self.source, self.report, self.printer = source, report, Printer(report)
        plotter = Plotter(lambda chart: report({"chart": chart}))
        self.names = {} if names is None else names
        self.names |= {"__name__": "__main__", "plot": plotter.plot, "new_chart": plotter.new_chart}
        namespaces = [vars(module) for module in list(sys.modules.values()) if isinstance(module, ModuleType)]
        self.untouched = [(names, names.copy()) for names in (sys.modules, *namespaces)]

    def call(self, function: Callable[..., Value], *arguments: object) -> Value:
        """Call the student's code, then put back what it overwrote in any module: we still have to read its result."""
        depth = sys.getrecursionlimit()
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self.printer, self.printer
        reserve = bytearray(RESERVE_BYTES)
        try:
            return function(*arguments)
        finally:
            del reserve
            for names, saved in self.untouched:
                names.update(saved)
            sys.setrecursionlimit(depth)

    def function(self, name: str) -> Callable[..., object]:
        found: Callable[..., object] | None = self.names.get(name)
        if not callable(found):
            raise Refusal("code.no_function", name=name)
        return found

    def run(self, then: Callable[[], None] = lambda: None) -> CodeFault | None:
        """Run the source from top to bottom, and `then`, which may call its functions."""
        linecache.cache[FILE_NAME] = (len(self.source), None, self.source.splitlines(keepends=True), FILE_NAME)
        self.report({"began": True})
        compiled = []
        try:
            compiled = [compile(self.source, FILE_NAME, "exec")]
            self.call(exec, compiled[0], self.names)
            then()
        except BaseException as error:  # exit() raises one that is no Exception
            return describe(error, self.source, _with_inner(compiled))
        return None
