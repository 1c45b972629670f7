"""A test window of a run, as one of its trained cells reads it."""

from collections.abc import Generator
from typing import TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.lessons.forecast.lab import KeptRun, Progress, result_of
from gatelab.course.lessons.forecast.view import ForecastAxis, axis_of
from gatelab.course.stepper.walk import Walk, walk
from gatelab.forecast.summary import times_of
from gatelab.windows import window_rows


class OpenedWindow(TypedDict):
    walk: Walk
    layers: list[str]
    count: int  # of test windows
    axis: ForecastAxis
    time: str
    actual: float
    predicted: float


@exposed
def open_window(
    run: KeptRun, model: bytes, number: int, layer: str, data: bytes = b""
) -> Generator[Progress, None, OpenedWindow]:
    """`number` counts from 1."""
    result = yield from result_of(run, model, data, future=False)
    problem, index = result.problem, min(max(number, 1), len(result.problem.test)) - 1
    ends = problem.test[index : index + 1]
    layers = {opened.name: opened for opened in result.model.network.open(result.table.inputs(ends)[0])}
    shown = layers.get(layer, layers["layer1"])
    values = problem.periods.target[window_rows(ends, problem.window)[0]]
    labels = [f"{value:.0f}" if 1e4 <= abs(value) < 1e7 else f"{value:.4g}" for value in values]
    return OpenedWindow(
        walk=walk(shown.cell, shown.xs, labels[::-1] if shown.reverse else labels),
        layers=list(layers),
        count=len(problem.test),
        axis=axis_of(problem.periods.series, run["source"]),
        time=times_of(problem.periods.series, result.test.rows[index : index + 1])[0],
        actual=float(result.test.actual[index]),
        predicted=float(result.test.forecasts["network"][index]),
    )
