"""`plot` and `new_chart`, which a student's code can call without importing them."""

import math
from collections.abc import Callable
from typing import TypedDict

import numpy as np

from gatelab.cells import Array
from gatelab.errors import Refusal

MOST_CHARTS, MOST_LINES, MOST_POINTS = 4, 6, 5000
LONGEST_LABEL = 60
LARGEST_VALUE = 1e100  # an axis cannot span the whole range of floats


class PlottedLine(TypedDict):
    label: str
    values: list[float | None]
    sparse: bool  # it has no point at some x of the other lines


class PlottedChart(TypedDict):
    number: int
    title: str
    x: list[float]
    lines: list[PlottedLine]


def _numbers(values: object) -> Array:
    try:
        return np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError):
        raise Refusal("code.plot_numbers") from None


class Plotter:
    def __init__(self, show: Callable[[PlottedChart], None]) -> None:
        self.show = show
        self.number, self.title = 0, ""
        self.lines: list[tuple[str, dict[float, float | None]]] = []

    def new_chart(self, title: str = "") -> None:
        """Start another chart. Later calls of plot draw on it."""
        self.number += bool(self.lines)
        self.title, self.lines = str(title)[:LONGEST_LABEL], []

    def plot(self, x: object, y: object = None, label: str = "") -> None:
        """plot(y) or plot(x, y) draws a line, or one for each column of a table. NaN leaves a gap."""
        ys = _numbers(x if y is None else y)
        if ys.ndim not in (1, 2) or ys.size == 0:
            raise Refusal("code.plot_numbers")
        columns = ys.reshape(len(ys), -1).T
        if self.number >= MOST_CHARTS or len(self.lines) + len(columns) > MOST_LINES or len(ys) > MOST_POINTS:
            raise Refusal("code.plot_limit", charts=MOST_CHARTS, lines=MOST_LINES, points=MOST_POINTS)
        xs = np.arange(len(ys), dtype=np.float64) if y is None else _numbers(x)
        if xs.shape != (len(ys),) or not (abs(xs) < LARGEST_VALUE).all() or len(set(xs.tolist())) < len(ys):
            raise Refusal("code.plot_x", count=len(ys))

        name = str(label)[:LONGEST_LABEL]
        for index, column in enumerate(columns, 1):
            own = f"{name} {index}" if name and len(columns) > 1 else name or f"y{len(self.lines) + 1}"
            drawable = [value if math.fabs(value) < LARGEST_VALUE else None for value in column.tolist()]
            self.lines.append((own, dict(zip(xs.tolist(), drawable, strict=True))))
        self.show(self.chart())

    def chart(self) -> PlottedChart:
        x = sorted({at for _, points in self.lines for at in points})
        lines: list[PlottedLine] = [
            {"label": label, "values": [points.get(at) for at in x], "sparse": len(points) < len(x)}
            for label, points in self.lines
        ]
        return {"number": self.number, "title": self.title, "x": x, "lines": lines}
