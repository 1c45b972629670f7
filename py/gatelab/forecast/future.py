"""The forecast beyond the data's end, with a band from the errors made in the validation period."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from gatelab.forecast.evaluation import Evaluation
from gatelab.forecast.model import Model
from gatelab.forecast.problem import Floats, Problem, Rows

COVERAGE = 0.8
MOST_LEADS = 24
FEWEST_ERRORS = 8  # a lead with fewer validation errors than this has no band worth drawing
ORIGINS = 128


@dataclass(frozen=True)
class Future:
    leads: Rows  # steps after the last known value
    values: Floats
    low: Floats
    high: Floats


def look_ahead(model: Model, problem: Problem, validation: Evaluation) -> Generator[None, None, Future]:
    """Feed forecasts back as inputs where that is possible; otherwise go as far as the horizon."""
    periods, level = problem.periods, model.encoding.level
    last = len(periods.values) - 1
    ends = np.arange(last - problem.horizon + 1, last + 1)
    ends = ends[(periods.history[ends] >= problem.window) & (periods.stretch[ends] == periods.stretch[last])]
    if len(ends) == 0:
        return Future(ends, *np.zeros((3, 0)))
    if problem.horizon == 1 and len(model.columns) == 1:
        widths = yield from widths_by_lead(model, problem)
        leads = np.arange(1, len(widths) + 1)
        values = (yield from roll(model, problem.windows(ends), len(widths)))[0]
    else:
        # Each of these is a forecast over the whole horizon, from an earlier window, so they share one width.
        widths = np.array([width(level(validation.actual) - level(validation.forecasts["network"]))])
        leads = ends + problem.horizon - last
        values = (yield from roll(model, problem.windows(ends), 1))[:, 0]
    low, high = (model.encoding.value(level(values) + side * widths) for side in (-1, 1))
    return Future(leads, values, low, high)


def width(errors: Floats) -> float:
    return float(np.quantile(np.abs(errors), COVERAGE))


def roll(model: Model, windows: Floats, leads: int) -> Generator[None, None, Floats]:
    """(N, leads): forecast one step, append it to the window, and go on."""
    paths = np.empty((len(windows), leads))
    for start in range(0, len(windows), model.chunk):
        part, path = windows[start : start + model.chunk], paths[start : start + model.chunk]
        for lead in range(leads):
            path[:, lead] = model.predict(part)
            part = np.roll(part, -1, axis=1)
            part[:, -1, 0] = path[:, lead]
            yield None
    return paths


def widths_by_lead(model: Model, problem: Problem) -> Generator[None, None, Floats]:
    """Roll forward from validation windows in the same way, and measure the errors while still inside that period."""
    periods, level = problem.periods, model.encoding.level
    origins = problem.sample(problem.validation, ORIGINS)
    paths = yield from roll(model, problem.windows(origins), MOST_LEADS)
    widths: list[float] = []
    for lead, path in enumerate(paths.T, start=1):
        rows = np.minimum(origins + lead, periods.split.test.start)
        known = (rows < periods.split.test.start) & periods.leads_to(origins, rows)
        if widths and known.sum() < FEWEST_ERRORS:
            break
        widths.append(width(level(periods.target[rows[known]]) - level(path[known])))
    return np.array(widths)
