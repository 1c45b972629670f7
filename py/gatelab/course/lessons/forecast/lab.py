"""The forecast lab. The page owns the data and each run's model file, and sends them with every call."""

import json
import zlib
from collections.abc import Generator
from dataclasses import asdict
from typing import TypedDict, cast

from gatelab.course.bridge import exposed
from gatelab.course.data.lab import DataSource, series_of
from gatelab.course.lessons.forecast.charts import ForecastChart, chart, result_charts, x_of
from gatelab.course.stepper.walk import Walk, walk
from gatelab.errors import Refusal
from gatelab.forecast import Check, History, Result, Settings, apply, forecast, model_file
from gatelab.forecast.defaults import complete
from gatelab.forecast.predictions import predictions_csv
from gatelab.forecast.problem import Periods, Problem
from gatelab.forecast.progress import during
from gatelab.forecast.settings import PlainSettings
from gatelab.forecast.stored import check_size
from gatelab.forecast.summary import ResultSummary, summarize, times_of
from gatelab.messages import Language
from gatelab.samples import CREDITS, Credit, SampleName
from gatelab.timeseries import Step, TimeSeries, iso_times


class ForecastAxis(TypedDict):
    """How to word the series' times. `first_time` is None if it has none."""

    column: str
    step: Step
    first_time: str | None


class ForecastPlan(TypedDict):
    settings: PlainSettings
    axis: ForecastAxis
    chart: ForecastChart
    samples: dict[str, int]


class TrainingRecord(TypedDict):
    checks: list[Check]
    best_step: int
    diverged: bool


class FittedRun(TypedDict):
    """Runs can be ranked against each other when they share a `contest`: one target series and one horizon."""

    source: DataSource
    model: model_file.PlainModel
    history: TrainingRecord | None
    contest: str
    validation_mae: float
    validation_ratio: float | None  # to the last value's


class RunView(TypedDict):
    summary: ResultSummary
    axis: ForecastAxis
    charts: dict[str, ForecastChart]
    credit: Credit | None


class OpenedWindow(TypedDict):
    walk: Walk
    layers: list[str]
    count: int  # of test windows
    axis: ForecastAxis
    time: str
    actual: float
    predicted: float


@exposed
def plan(source: DataSource, settings: PlainSettings, data: bytes = b"") -> ForecastPlan:
    """What a run would do: its automatic choices and its split."""
    periods = Periods(series_of(source, data))
    chosen = complete(Settings(**settings), periods)
    problem = Problem.of(periods, chosen.window or 0, chosen.horizon)
    return ForecastPlan(
        settings=cast(PlainSettings, asdict(chosen)),
        axis=_axis(periods.series),
        chart=chart(periods, x_of(periods), {"actual": periods.target}),
        samples={name: len(getattr(problem, name)) for name in periods.split._fields},
    )


@exposed
def train(source: DataSource, settings: PlainSettings, data: bytes = b"") -> Generator[Check | None, None, FittedRun]:
    series = series_of(source, data)
    return _fitted(source, series, (yield from forecast(series, Settings(**settings))))


@exposed
def admit_model(size: int) -> None:
    """Asked before a file is read into memory."""
    check_size(size, model_file.MEGABYTES)


@exposed
def load_model(source: DataSource, model: bytes, data: bytes = b"") -> Generator[None, None, FittedRun]:
    """A model file as a run on the open data, whose columns are found by name."""
    loaded = model_file.loads(model)
    target, *inputs = loaded.columns
    source = {**source, "choices": {**source["choices"], "value": target, "inputs": inputs}}
    try:
        series = series_of(source, data)
    except Refusal as refusal:
        if refusal.code != "table.no_column":
            raise
        raise Refusal("forecast.other_columns", columns=", ".join(loaded.columns)) from None
    if tuple(series.columns) != loaded.columns:
        raise Refusal("forecast.other_columns", columns=", ".join(loaded.columns))
    return _fitted(source, series, (yield from during(None, apply(loaded, series))))


@exposed
def show(
    source: DataSource, model: bytes, history: TrainingRecord | None, data: bytes = b""
) -> Generator[None, None, RunView]:
    result = yield from result_of(source, data, model, history)
    return RunView(
        summary=summarize(result),
        axis=_axis(result.problem.periods.series),
        charts=result_charts(result),
        credit=CREDITS[cast(SampleName, source["name"])] if source["kind"] == "sample" else None,
    )


@exposed
def predictions(
    source: DataSource, model: bytes, history: TrainingRecord | None, language: Language, data: bytes = b""
) -> Generator[None, None, str]:
    return predictions_csv((yield from result_of(source, data, model, history)), language)


@exposed
def open_window(
    source: DataSource, model: bytes, history: TrainingRecord | None, number: int, layer: str, data: bytes = b""
) -> Generator[None, None, OpenedWindow]:
    """The test window `number`, counted from 1, as one trained cell reads it."""
    result = yield from result_of(source, data, model, history)
    problem, index = result.problem, min(max(number, 1), len(result.problem.test)) - 1
    window = problem.windows(problem.test[index : index + 1])
    layers = {
        opened.name: opened for opened in result.model.network.open(result.inputs(problem.test[index : index + 1])[0])
    }
    shown = layers.get(layer, layers["layer1"])
    labels = [f"{value:.0f}" if 1e4 <= abs(value) < 1e7 else f"{value:.4g}" for value in window[0, :, 0]]
    return OpenedWindow(
        walk=walk(shown.cell, shown.xs, labels[::-1] if shown.reverse else labels),
        layers=list(layers),
        count=len(problem.test),
        axis=_axis(problem.periods.series),
        time=times_of(problem.periods.series, result.test.rows[index : index + 1])[0],
        actual=float(result.test.actual[index]),
        predicted=float(result.test.forecasts["network"][index]),
    )


def _axis(series: TimeSeries) -> ForecastAxis:
    first = None if series.times is None else iso_times(series.times[:50])[0]
    return ForecastAxis(column=series.name, step=series.step, first_time=first)


def _fitted(source: DataSource, series: TimeSeries, result: Result) -> FittedRun:
    error, baseline = ((result.validation or result.test).scores(name)["mae"] for name in ("network", "last_value"))
    run = FittedRun(
        source=source,
        model=model_file.to_plain(result.model),
        history=cast(TrainingRecord, asdict(result.history)) if result.history else None,
        contest=f"{zlib.crc32(series.target.tobytes()):08x}-{result.model.settings.horizon}",
        validation_mae=error,
        validation_ratio=error / baseline if baseline else None,
    )
    _latest[:] = [(series, (run["model"], run["history"]), result)]
    return run


# The page asks several things of one run in a row, and scoring a long series takes a while.
_latest: list[tuple[TimeSeries, object, Result]] = []


def result_of(
    source: DataSource, data: bytes, model: bytes, record: TrainingRecord | None
) -> Generator[None, None, Result]:
    series, run = series_of(source, data), (json.loads(model), record)
    for known_series, known_run, result in _latest:
        if known_series is series and known_run == run:
            return result
    result = yield from during(
        None, apply(model_file.from_plain(run[0]), series, History(**record) if record else None)
    )
    _latest[:] = [(series, run, result)]
    return result
