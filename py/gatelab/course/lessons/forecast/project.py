"""The project file: a student's data, runs and notes, to carry between school and home."""

import base64
from typing import Any, NotRequired, TypedDict, cast

from gatelab.course.bridge import exposed
from gatelab.course.data.lab import DataSource, series_of
from gatelab.course.lessons.forecast.experiment import VARIED, Ticks
from gatelab.course.lessons.forecast.records import FittedRun
from gatelab.course.lessons.forecast.view import ForecastAxis
from gatelab.forecast import Settings, model_file
from gatelab.forecast.comparison import Comparison
from gatelab.forecast.settings import PlainSettings
from gatelab.messages import word
from gatelab.preparation import preparation_in
from gatelab.samples import CREDITS
from gatelab.stored import check_size, conforms, opened, parse, part, require

VERSION = 2
MEGABYTES = 150  # room for two of the largest data files
MOST_HEADER_ROW = 1_000_000


class ProjectNotes(TypedDict):
    author: str
    origin: str
    question: str
    prediction: str
    interpretation: str
    limits: str
    features: NotRequired[str]
    method: NotRequired[str]


class ProjectRun(FittedRun):
    id: str
    number: int
    file: str  # a key of `files`, or "" for a sample


class ProjectExperiment(TypedDict):
    """`comparison` is as far as the experiment got."""

    id: str
    number: int
    source: DataSource
    file: str
    fingerprint: str
    axis: ForecastAxis
    asked: PlainSettings
    ticks: Ticks
    comparison: Comparison


class ProjectFocus(TypedDict):
    """The open data, and the id of the chosen run."""

    source: DataSource
    file: str
    run: str | None


class ProjectFile(TypedDict):
    format: str
    version: int
    notes: ProjectNotes
    focus: ProjectFocus
    runs: list[ProjectRun]
    experiments: list[ProjectExperiment]
    predicted: dict[str, str]  # by data, the prediction as it stood at the first training
    files: dict[str, str]  # each data file's own bytes, in base64


@exposed
def admit(size: int) -> None:
    """Asked before a file is read into memory."""
    check_size(size, MEGABYTES)


@exposed
def read(content: bytes) -> ProjectFile:
    """The whole file is checked before the page takes any of it."""
    stored = opened(parse(content, "project", MEGABYTES), "project", VERSION)
    if stored["version"] == 1:
        stored = stored | {"version": VERSION, "experiments": [], "predicted": {}}
    shapes: dict[str, Any] = ProjectFile.__annotations__
    for name, shape in shapes.items():
        with part(name):
            require(conforms(stored[name], shape))
    project = cast(ProjectFile, {name: stored[name] for name in shapes})
    with part("files"):
        for text in project["files"].values():
            base64.b64decode(text, validate=True)
    with part("focus"):
        _check_data(project["focus"]["source"], project["focus"]["file"], project)
    with part("runs"):
        require(len({run["id"] for run in project["runs"]}) == len(project["runs"]))
        for run in project["runs"]:
            _check_data(run["source"], run["file"], project)
            model = model_file.from_plain(run["model"])
            if run["source"]["kind"] != "file":  # the page looks these columns up in its catalogue
                require(set(model.columns) <= set(series_of(run["source"]).columns))
            if history := run["history"]:
                require(history["best_step"] in [check["step"] for check in history["checks"]])
            if "asked" in run:
                Settings(**run["asked"])
    with part("experiments"):
        require(len({one["id"] for one in project["experiments"]}) == len(project["experiments"]))
        for experiment in project["experiments"]:
            _check_experiment(experiment, project)
    return project


def _check_experiment(experiment: ProjectExperiment, project: ProjectFile) -> None:
    """The page shows it as it stands, so all that it looks up by name must be known."""
    source, comparison = experiment["source"], experiment["comparison"]
    _check_data(source, experiment["file"], project)
    for settings in (experiment["asked"], *(group["settings"] for group in comparison["groups"])):
        Settings(**settings)
    require({*comparison["varied"], *(effect["setting"] for effect in comparison["effects"])} <= VARIED)
    require(comparison["baselines"].keys() <= {"last_value", "trend_season"})
    for found in comparison["findings"]:
        require(found["code"].startswith("forecast.") and word(found["code"], found["values"]))
    if source["kind"] != "file":
        require(experiment["axis"]["column"] == series_of(source).name)


def _check_data(source: DataSource, file: str, project: ProjectFile) -> None:
    require(file in project["files"] if source["kind"] == "file" else file == "")
    require(source["kind"] != "sample" or source["name"] in CREDITS)
    preparation_in(source["choices"])
    require(0 <= source["choices"].get("header_row", 0) <= MOST_HEADER_ROW)
