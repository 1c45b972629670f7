"""What the page keeps of the lab's work, and hands back with each call."""

from typing import Literal, NotRequired, TypedDict

from gatelab.course.data.lab import DataSource
from gatelab.forecast import Check, model_file
from gatelab.forecast.settings import PlainSettings


class TrainingRecord(TypedDict):
    checks: list[Check]
    best_step: int
    diverged: bool


class FutureQuestion(TypedDict):
    """How far to look, as a date or in steps, and the span to give one figure for. "" and 0 leave a part open."""

    until: str
    ahead: int
    first: str
    last: str
    take: Literal["mean", "sum"]


class FittedRun(TypedDict):
    """A loaded model has no validation."""

    source: DataSource
    model: model_file.PlainModel
    history: TrainingRecord | None
    validation_mae: float | None
    asked: NotRequired[PlainSettings]  # as the student set them, with the automatic ones open
    question: NotRequired[FutureQuestion]
