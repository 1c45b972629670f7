"""The forecast lab. The page owns the data and each run's model file, and sends them with every call."""

from collections.abc import Generator
from dataclasses import asdict, replace
from typing import NotRequired, TypedDict, cast

from gatelab.course.bridge import exposed
from gatelab.course.data.lab import DataSource, credit_of, series_of, understand
from gatelab.course.data.problems import DataProblem
from gatelab.course.lessons.forecast.charts import ForecastChart, split_chart
from gatelab.course.lessons.forecast.future import FutureQuestion, steps_for
from gatelab.course.lessons.forecast.view import ForecastAxis, RunView, axis_of, view_of
from gatelab.course.workbench import cited, paced
from gatelab.errors import Refusal
from gatelab.forecast import Check, History, Model, Phase, Result, Settings, model_file
from gatelab.forecast import settings as library_settings
from gatelab.forecast.comparison import input_groups
from gatelab.forecast.defaults import complete
from gatelab.forecast.notebook import notebook
from gatelab.forecast.predictions import predictions_csv
from gatelab.forecast.problem import Periods, Problem
from gatelab.forecast.run import apply, forecast_in_phases, look_ahead
from gatelab.forecast.settings import PlainSettings
from gatelab.forecast.story import qualifiers
from gatelab.forecast.use import choices_for
from gatelab.messages import Language
from gatelab.stored import check_size, conforms, parse, part, require
from gatelab.timeseries import TimeSeries

LIMITS = library_settings.LIMITS

Progress = Check | Phase | None


class ForecastPlan(TypedDict):
    settings: PlainSettings
    axis: ForecastAxis
    chart: ForecastChart
    samples: dict[str, int]
    input_groups: list[list[str]]


class TrainingRecord(TypedDict):
    checks: list[Check]
    best_step: int
    diverged: bool


class KeptRun(TypedDict):
    """What names a run, beside the bytes of its data and its model."""

    source: DataSource
    history: TrainingRecord | None
    question: NotRequired[FutureQuestion]


class ScoredForecast(KeptRun):
    model: model_file.PlainModel
    validation_mae: float | None  # a loaded model has none
    asked: NotRequired[PlainSettings]  # as the student set them, with the automatic ones open
    view: RunView


@exposed
def plan(source: DataSource, settings: PlainSettings, data: bytes = b"") -> ForecastPlan:
    """What a run would do: its automatic choices and its split."""
    periods = Periods(series_of(source, data))
    chosen = complete(Settings(**settings), periods)
    problem = Problem.of(periods, chosen.window or 0, chosen.horizon)
    return ForecastPlan(
        settings=cast(PlainSettings, asdict(chosen)),
        axis=axis_of(periods.series, source),
        chart=split_chart(periods),
        samples={name: len(getattr(problem, name)) for name in periods.split._fields},
        input_groups=input_groups(list(periods.series.columns)[1:]),
    )


@exposed
def train(
    source: DataSource,
    settings: PlainSettings,
    question: FutureQuestion | None = None,
    inputs: list[str] | None = None,
    data: bytes = b"",
) -> Generator[Progress, None, ScoredForecast]:
    """`inputs` leaves out the data's other further inputs."""
    series = series_of(source, data)
    if inputs is not None:
        series = replace(series, columns={name: series.columns[name] for name in (series.name, *inputs)})
    ahead = steps_for(series, question)
    result = yield from paced(forecast_in_phases(series, Settings(**settings), ahead))
    return {**(yield from _new_run(result, source, data, question, ahead)), "asked": settings}


@exposed
def admit_model(size: int) -> None:
    """Asked before a file is read into memory."""
    check_size(size, model_file.MEGABYTES)


@exposed
def read_model(model: bytes) -> None:
    """Refuses a file that is no model."""
    model_file.loads(model)


@exposed
def use(
    source: DataSource, model: bytes, question: FutureQuestion | None = None, data: bytes = b""
) -> Generator[Progress, None, ScoredForecast]:
    """A model file as a run on new data, whose columns are found by name, and prepared as the model's was."""
    loaded = model_file.loads(model)
    source = _read_for(loaded, source)
    try:
        series = series_of(source, data)
    except Refusal as refusal:
        if refusal.code == "table.no_column":
            raise Refusal("forecast.other_columns", columns=", ".join(loaded.columns)) from None
        if refusal.code != "prepare.months_of_years":
            raise
        del source["choices"]["months"]  # yearly values are used as they are, and the result warns of it
        series = series_of(source, data)
    ahead = steps_for(series, question)
    result = yield from paced(apply(loaded, series, None, ahead))
    return (yield from _new_run(result, source, data, question, ahead))


@exposed
def open_question(source: DataSource, model: bytes, data: bytes = b"") -> DataProblem | None:
    """What the student must settle before a model can read the data, such as its station."""
    problem = understand(_read_for(model_file.loads(model), source), data)["problem"]
    return problem if problem and problem["choice"] and not problem["of_joined"] else None


def _read_for(model: Model, source: DataSource) -> DataSource:
    return source if source["kind"] == "generated" else {**source, "choices": choices_for(model, source["choices"])}


@exposed
def show(run: KeptRun, model: bytes, data: bytes = b"") -> Generator[Progress, None, RunView]:
    """The view of a run that came without one, or with another question about the future."""
    result = yield from result_of(run, model, data)
    return (yield from view_of(result, run.get("question"), run["source"], data))


@exposed
def predictions(run: KeptRun, model: bytes, language: Language, data: bytes = b"") -> Generator[Progress, None, str]:
    return predictions_csv((yield from result_of(run, model, data)), language, qualifiers(run["source"]["choices"]))


@exposed
def keras(
    run: KeptRun, model: bytes, language: Language, title: str, data: bytes = b""
) -> Generator[Progress, None, str]:
    return notebook(
        (yield from result_of(run, model, data)), language, cited(credit_of(run["source"]), language, title)
    )


class _Scored(TypedDict):
    series: TimeSeries
    run: object
    ahead: int | None
    result: Result


# The page asks several things of one run in a row, and scoring a long series takes a while.
_latest: list[_Scored] = []


def result_of(run: KeptRun, model: bytes, data: bytes, *, future: bool = True) -> Generator[Progress, None, Result]:
    """Without `future`, the result's future is whichever costs nothing."""
    with part("runs"):
        require(conforms(run, KeptRun))
    series, record = series_of(run["source"], data), run["history"]
    plain, ahead = parse(model, "model", model_file.MEGABYTES), steps_for(series, run.get("question"))
    known = next((one for one in _latest if one["series"] is series and one["run"] == (plain, record)), None)
    if known and (known["ahead"] == ahead or not future):
        return known["result"]
    if known:
        result = yield from paced(look_ahead(known["result"], ahead))
    else:
        ahead, fitted = ahead if future else 0, model_file.from_plain(plain)
        result = yield from paced(apply(fitted, series, History(**record) if record else None, ahead))
    _latest[:] = [_Scored(series=series, run=(plain, record), ahead=ahead, result=result)]
    return result


def _new_run(
    result: Result, source: DataSource, data: bytes, question: FutureQuestion | None, ahead: int | None
) -> Generator[None, None, ScoredForecast]:
    series, view = series_of(source, data), (yield from view_of(result, question, source, data))
    scores = view["summary"]["validation"]
    run = ScoredForecast(
        source=source,
        model=model_file.to_plain(result.model),
        history=cast(TrainingRecord, asdict(result.history)) if result.history else None,
        validation_mae=scores["mae"] if scores else None,
        view=view,
    )
    if question:
        run["question"] = question
    _latest[:] = [_Scored(series=series, run=(run["model"], run["history"]), ahead=ahead, result=result)]
    return run
