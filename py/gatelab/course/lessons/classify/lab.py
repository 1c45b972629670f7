"""Lesson 11+: labelled data, training and models. The page keeps the data and each model, and sends them back."""

import json
from collections.abc import Generator
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from typing import Literal, TypedDict, cast

from gatelab import classify
from gatelab.classify import (
    AccuracyPoint,
    CellComparison,
    ClassifierSettings,
    ClassifierSummary,
    Examples,
    LabelChoices,
    LabelledOverview,
    SampleName,
)
from gatelab.classify.examples import Kind
from gatelab.classify.model_file import MEGABYTES
from gatelab.course.bridge import exposed
from gatelab.course.workbench import cited, paced
from gatelab.errors import Refusal
from gatelab.jobs import Phase, relayed
from gatelab.messages import Finding, Language
from gatelab.samples import Credit
from gatelab.stored import check_size
from gatelab.tables.files import DataFile, is_workbook

LIMITS = classify.LIMITS


class LabelledSource(TypedDict):
    kind: Literal["sample", "file"]
    name: str
    choices: LabelChoices


class LabelsUnderstood(TypedDict):
    """Either `overview` or `problem`. Sheets and columns come with both, so that a guess can be changed."""

    sheets: list[str]
    columns: list[str]
    overview: LabelledOverview | None
    problem: Finding | None
    credit: Credit | None


class SampleFile(TypedDict):
    name: str
    text: str


class ClassifierRun(TypedDict):
    """A model that was only loaded has no summary, and no data to describe."""

    asked: ClassifierSettings
    kind: Kind
    summary: ClassifierSummary | None
    overview: LabelledOverview | None
    credit: Credit | None


class TrainedClassifier(ClassifierRun):
    model: str


@lru_cache(maxsize=2)
def _read(sample: str, data: bytes, choices: str) -> tuple[Examples, LabelledOverview]:
    examples = classify.read_examples(
        classify.sample_file(cast(SampleName, sample)) if sample else data, json.loads(choices)
    )
    return examples, classify.overview(examples)


def examples_of(source: LabelledSource, data: bytes = b"") -> tuple[Examples, LabelledOverview]:
    return _read(source["name"] if source["kind"] == "sample" else "", data, json.dumps(source["choices"]))


@lru_cache(maxsize=4)
def model_of(saved: bytes) -> classify.Classifier:
    return classify.loads(saved)


def _credit(source: LabelledSource) -> Credit | None:
    return classify.CREDITS.get(cast(SampleName, source["name"])) if source["kind"] == "sample" else None


@exposed
def understand(source: LabelledSource, data: bytes = b"") -> LabelsUnderstood:
    found = LabelsUnderstood(sheets=[], columns=[], overview=None, problem=None, credit=_credit(source))
    if source["kind"] == "file":
        with suppress(Refusal):  # reading the examples meets it again
            found["sheets"] = DataFile(data).sheets if is_workbook(data) else []
            found["columns"] = classify.column_names(data, source["choices"])
    try:
        found["overview"] = examples_of(source, data)[1]
    except Refusal as refusal:
        found["problem"] = Finding(code=refusal.code, values=refusal.values)
    return found


@exposed
def sample(name: str) -> SampleFile:
    text = classify.sample_file(cast(SampleName, name)).decode()
    return SampleFile(name=f"gatelab-{name}.{'tsv' if chr(9) in text else 'csv'}", text="\ufeff" + text)


def _run(result: classify.Result, asked: ClassifierSettings, source: LabelledSource, data: bytes) -> ClassifierRun:
    overview = examples_of(source, data)[1]
    return ClassifierRun(
        asked=asked, kind=result.model.kind, summary=result.summary, overview=overview, credit=_credit(source)
    )


@exposed
def train(
    source: LabelledSource, settings: ClassifierSettings, data: bytes = b""
) -> Generator[AccuracyPoint | Phase | None, None, TrainedClassifier]:
    result = yield from paced(classify.classify(examples_of(source, data)[0], classify.Settings(**settings)))
    return {**_run(result, settings, source, data), "model": classify.dumps(result.model)}


@exposed
def compare_cells(
    source: LabelledSource, settings: ClassifierSettings, seeds: int, data: bytes = b""
) -> Generator[Phase | CellComparison | None, None, CellComparison]:
    job = classify.compare(examples_of(source, data)[0], classify.Settings(**settings), seeds=seeds)
    compared = yield from paced(
        relayed(job, lambda told: Phase(phase="training", done=told["run"], total=told["runs"]))
    )
    return compared.summary


@exposed
def admit_model(size: int) -> None:
    """Asked before a file is read into memory."""
    check_size(size, MEGABYTES)


@exposed
def read_model(model: bytes) -> ClassifierRun:
    loaded = model_of(model)
    asked = cast(ClassifierSettings, asdict(loaded.settings))
    return ClassifierRun(asked=asked, kind=loaded.kind, summary=None, overview=None, credit=None)


@exposed
def score(source: LabelledSource, model: bytes, data: bytes = b"") -> Generator[Phase, None, ClassifierRun]:
    """A loaded model, on all of the data."""
    result = yield from classify.apply(model_of(model), examples_of(source, data)[0])
    return _run(result, read_model(model)["asked"], source, data)


@exposed
def keras(source: LabelledSource, model: bytes, language: Language, data: bytes = b"") -> str:
    origin = cited(_credit(source), language, source["name"])
    return classify.notebook(model_of(model), examples_of(source, data)[0], language, origin)
