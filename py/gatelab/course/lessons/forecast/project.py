"""The project file: a student's data, runs and notes, to carry between school and home."""

import base64
from typing import Any, TypedDict, cast

from gatelab.course.bridge import exposed
from gatelab.course.data.lab import DataSource, series_of
from gatelab.course.lessons.forecast.lab import FittedRun
from gatelab.forecast import model_file
from gatelab.forecast.stored import check_size, conforms, opened, parse, part, require
from gatelab.samples import CREDITS

VERSION = 1
MEGABYTES = 150  # room for two of the largest data files


class ProjectNotes(TypedDict):
    author: str
    origin: str
    question: str
    prediction: str
    interpretation: str
    limits: str


class ProjectRun(FittedRun):
    id: str
    number: int
    file: str  # a key of `files`, or "" for a sample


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
    files: dict[str, str]  # each data file's own bytes, in base64


@exposed
def admit(size: int) -> None:
    """Asked before a file is read into memory."""
    check_size(size, MEGABYTES)


@exposed
def read(content: bytes) -> ProjectFile:
    """The whole file is checked before the page takes any of it."""
    stored = opened(parse(content, "project", MEGABYTES), "project", VERSION)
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
                require(tuple(series_of(run["source"]).columns) == model.columns)
            if history := run["history"]:
                require(history["best_step"] in [check["step"] for check in history["checks"]])
    return project


def _check_data(source: DataSource, file: str, project: ProjectFile) -> None:
    require(file in project["files"] if source["kind"] == "file" else file == "")
    require(source["kind"] != "sample" or source["name"] in CREDITS)
