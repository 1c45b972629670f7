"""A whole run, from a series to a judged result. Runs are generators, so a caller can draw, pause or stop."""

from collections.abc import Generator
from dataclasses import dataclass, field, replace

import numpy as np

from gatelab.errors import Refusal
from gatelab.forecast import findings
from gatelab.forecast.defaults import baseline_season, complete
from gatelab.forecast.distances import Distance, Verdict, by_distance
from gatelab.forecast.encoding import Encoded
from gatelab.forecast.evaluation import Evaluation, Forecaster, baselines, evaluate, usual_direction
from gatelab.forecast.fitting import Check, History, examples_of, fit, learned
from gatelab.forecast.future import NO_FUTURE, Future, own_future, refitted_future, usual_ahead
from gatelab.forecast.model import Model, origin_of
from gatelab.forecast.problem import Periods, Problem, Rows
from gatelab.forecast.settings import Settings, check_limit
from gatelab.forecast.trend_season import Track, tested_track
from gatelab.forecast.use import columns_for
from gatelab.jobs import PREPARING, Phase, during, relayed
from gatelab.messages import Finding
from gatelab.timeseries import TimeSeries


@dataclass(frozen=True)
class Result:
    model: Model
    problem: Problem
    table: Encoded
    history: History | None  # None if the model came ready-made
    validation: Evaluation | None  # likewise
    test: Evaluation
    whole: Evaluation  # the model alone, over every period
    season: int | None  # of the seasonal baseline
    direction: int  # of the direction baseline: +1 or −1
    distances: dict[int, Distance]
    verdicts: dict[str, Verdict]
    findings: list[Finding]
    future: Future = NO_FUTURE
    future_findings: list[Finding] = field(default_factory=list)

    @property
    def learned(self) -> bool:
        return learned(self.model, self.history)


def forecast(
    series: TimeSeries, settings: Settings | None = None, ahead: int | None = None
) -> Generator[Check | None, None, Result]:
    """Train on `series`, whose first column is the target and whose other columns are further inputs.

    The future goes `ahead` steps past the last value: about a season by default, and nowhere for 0.
    """
    return relayed(forecast_in_phases(series, settings, ahead), lambda told: None if "phase" in told else told)


def forecast_in_phases(
    series: TimeSeries, settings: Settings | None = None, ahead: int | None = None
) -> Generator[Check | Phase, None, Result]:
    """As `forecast`, but between the checks it says how far each phase has come."""
    _check_ahead(ahead)
    periods = Periods(series)
    yield PREPARING
    settings = complete(settings or Settings(), periods)
    assert settings.window is not None
    yield PREPARING
    problem = Problem.of(periods, settings.window, settings.horizon)
    track = yield from during(PREPARING, tested_track(problem))
    training, validation = yield from during(PREPARING, examples_of(problem, settings.transform, track))
    yield PREPARING
    model, history = yield from fit(settings, training, validation)
    return (yield from look_ahead((yield from _judge(model, training.table, problem, history, track)), ahead))


def apply(
    model: Model, series: TimeSeries, history: History | None = None, ahead: int | None = None
) -> Generator[Phase, None, Result]:
    """Score a fitted model on every window that it has not seen, and forecast with it. Nothing is trained.

    With its `history`, the model is taken to be this very series' own, and the run is rebuilt with its three periods.
    """
    _check_ahead(ahead)
    series = columns_for(model, series)
    periods = Periods(series) if history else _unseen(model, series)
    if not history and np.nanmin(periods.target) < 0:
        model = replace(model, never_negative=False)
    problem = Problem.of(periods, model.window, model.settings.horizon)
    yield PREPARING
    table = yield from during(PREPARING, model.read(problem.periods))
    track = (yield from during(PREPARING, tested_track(problem))) if history and not table.track else table.track
    return (yield from look_ahead((yield from _judge(model, table, problem, history, track)), ahead))


def look_ahead(result: Result, ahead: int | None = None) -> Generator[Phase, None, Result]:
    """The same run with another future."""
    _check_ahead(ahead)
    model, problem = result.model, result.problem
    if ahead == 0:
        return replace(result, future=NO_FUTURE, future_findings=[])
    ahead = ahead or usual_ahead(problem.periods, problem.horizon)
    if result.history:
        future = yield from refitted_future(model, result.table, problem.periods, ahead)
    else:
        future = yield from during(Phase(phase="band", done=0, total=1), own_future(model, problem.periods, ahead))
    return replace(result, future=future, future_findings=list(findings.about_future(model, problem, future, ahead)))


def _check_ahead(ahead: int | None) -> None:
    if ahead not in (None, 0):
        check_limit("ahead", ahead)


def _unseen(model: Model, series: TimeSeries) -> Periods:
    """A ready-made model's test period: all of the series but the values that it was fitted to."""
    periods, origin = Periods(series, 0), model.origin
    found, count = origin_of(periods, 0), len(periods.values)
    if origin and origin["dated"] and found["dated"]:
        step = origin["step"]
        if found["step"] != step or (step == "other" and not 0.5 < found["tick"] / origin["tick"] < 2):
            raise Refusal(f"forecast.other_step_{step}")
    if count < (needed := model.window + model.settings.horizon):
        raise Refusal("forecast.short_for_model", count=count, needed=needed)
    return Periods(series, origin["rows"]) if origin and model.saw(periods) and origin["rows"] < count else periods


def _judge(
    model: Model, table: Encoded, problem: Problem, history: History | None, track: Track | None
) -> Generator[Phase, None, Result]:
    ends = np.concatenate([problem.train, problem.validation, problem.test])

    def scoring(done: int) -> Phase:
        return Phase(phase="scoring", done=done, total=len(ends))

    def scored(methods: dict[str, Forecaster], ends: Rows, before: int) -> Generator[Phase, None, Evaluation]:
        job = evaluate({"network": lambda ends: model.at_horizon(table, ends), **methods}, problem, ends, model.chunk)
        return relayed(job, lambda done: scoring(before + done))

    season = baseline_season(problem.periods)
    methods = yield from during(scoring(0), baselines(model, table, problem, season, track))
    train = yield from scored({}, problem.train, 0)
    validation = yield from scored(methods, problem.validation, len(problem.train))
    test = yield from scored(methods, problem.test, len(ends) - len(problem.test))
    forecasts = np.concatenate([part.forecasts["network"] for part in (train, validation, test)])
    whole, chosen_on = Evaluation.of(problem, ends, {"network": forecasts}), validation if history else None
    distances = yield from during(
        scoring(len(ends)), by_distance(model, table, problem, season, track, chosen_on, test)
    )
    at = distances[problem.horizon]
    verdicts = {"last_value": at.against("last_value"), "best_simple": at.against(at.best())}
    found = [
        *findings.about_verdicts(verdicts, problem.horizon, history is not None),
        *findings.about_scores(model, test, verdicts, learned(model, history)),
        *(findings.about_training(history) if history else findings.about_loading(model, problem)),
        *findings.about_data(problem, test),
    ]
    direction = usual_direction(problem)
    return Result(model, problem, table, history, chosen_on, test, whole, season, direction, distances, verdicts, found)
