"""A whole run, from a series to a judged result. Runs are generators, so a caller can draw, pause or stop."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from gatelab.errors import Refusal
from gatelab.forecast import findings
from gatelab.forecast.defaults import baseline_season, complete, fit_encoding
from gatelab.forecast.evaluation import Evaluation, evaluate, forecasters, usual_direction
from gatelab.forecast.fitting import Check, History, fit
from gatelab.forecast.future import Future, look_ahead
from gatelab.forecast.model import Model
from gatelab.forecast.problem import Periods, Problem
from gatelab.forecast.settings import Settings
from gatelab.networks import ManyToOne, Start
from gatelab.timeseries import TimeSeries

Outcome = TypeVar("Outcome")

MOST_VALIDATED = 2000  # windows; every test window is scored


@dataclass(frozen=True)
class Result:
    model: Model
    problem: Problem
    history: History | None  # None if the model came ready-made
    validation: Evaluation
    test: Evaluation
    season: int | None  # of the seasonal baseline
    direction: int  # of the direction baseline: +1 or −1
    future: Future
    findings: list[findings.Finding]


def forecast(series: TimeSeries, settings: Settings | None = None) -> Generator[Check | None, None, Result]:
    """Train on `series`, whose first column is the target and whose other columns are further inputs."""
    periods = Periods(series)
    settings = complete(settings or Settings(), periods)
    assert settings.window is not None
    problem = Problem.of(periods, settings.window, settings.horizon)
    yield None
    network = ManyToOne(settings.design(len(series.columns)), Start(forget_bias=1), settings.seed)
    model = Model(network, fit_encoding(problem, settings.transform), settings, tuple(series.columns))
    history = yield from fit(model, problem)
    return (yield from judge(model, problem, history))


def apply(model: Model, series: TimeSeries, history: History | None = None) -> Generator[None, None, Result]:
    """Score a fitted model on a series, and forecast beyond its end, with no training."""
    if len(series.columns) != len(model.columns):
        raise Refusal("forecast.other_columns", columns=", ".join(model.columns))
    return (yield from judge(model, Problem.of(Periods(series), model.window, model.settings.horizon), history))


def judge(model: Model, problem: Problem, history: History | None) -> Generator[None, None, Result]:
    season = baseline_season(problem.periods)
    methods = yield from forecasters(model, problem, season)
    validation = yield from evaluate(methods, problem, problem.sample(problem.validation, MOST_VALIDATED), model.chunk)
    test = yield from evaluate(methods, problem, problem.test, model.chunk)
    future = yield from look_ahead(model, problem, validation)
    found = [
        *findings.about_scores(problem, test),
        *(findings.about_training(history) if history else [findings.finding("ready_made")]),
        *findings.about_data(problem, test),
        *([] if len(future.leads) else [findings.finding("no_future")]),
    ]
    return Result(model, problem, history, validation, test, season, usual_direction(problem), future, found)


def finish(run: Generator[object, None, Outcome]) -> Outcome:
    """Run to the end: `result = finish(forecast(series))`."""
    while True:
        try:
            next(run)
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
