"""Lesson 12: labelled data, training and models. The page keeps the data and each model, and sends them back."""

import json
from collections.abc import Generator
from functools import lru_cache
from typing import Literal, TypedDict, cast

from gatelab import classify
from gatelab.cells import CELLS
from gatelab.classify import AccuracyPoint, CellComparison, ClassifierSettings, ClassifierSummary, Examples, SampleName
from gatelab.classify.examples import Kind, LabelChoices, LabelledOverview
from gatelab.classify.labels import FoundLabel
from gatelab.classify.model_file import MEGABYTES
from gatelab.classify.reading import ColumnPreview, Reading
from gatelab.course.bridge import exposed
from gatelab.course.data.problems import DataProblem, problem_of
from gatelab.course.workbench import cited, paced
from gatelab.errors import Refusal
from gatelab.jobs import Phase, relayed
from gatelab.messages import Language
from gatelab.samples import Credit
from gatelab.stored import check_size

LIMITS = classify.LIMITS


class LabelledSource(TypedDict):
    kind: Literal["sample", "file"]
    name: str
    choices: LabelChoices


class LabelsUnderstood(TypedDict):
    """Either `overview` or `problem`. The rest comes with both, so that a guess can be changed."""

    sheets: list[str]
    columns: list[ColumnPreview]
    choices: LabelChoices
    labels: list[FoundLabel]
    overview: LabelledOverview | None
    problem: DataProblem | None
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


class ClassifierAnswers(TypedDict):
    """Either `summary` or `problem`. `run` has a summary where there was something to score."""

    summary: classify.UseSummary | None
    problem: DataProblem | None
    run: ClassifierRun


def _files(source: LabelledSource, data: bytes) -> list[tuple[str, bytes]]:
    name = source["name"]
    return [(name, classify.sample_file(cast(SampleName, name)) if source["kind"] == "sample" else data)]


@lru_cache(maxsize=2)
def _reading(source: str, data: bytes) -> Reading:
    own = json.loads(source)
    return classify.understand(_files(own, data), own["choices"])


def examples_of(source: LabelledSource, data: bytes = b"") -> Examples:
    return _reading(json.dumps(source), data).result()


@lru_cache(maxsize=4)
def model_of(saved: bytes) -> classify.Classifier:
    return classify.loads(saved)


def _credit(source: LabelledSource) -> Credit | None:
    return classify.CREDITS.get(cast(SampleName, source["name"])) if source["kind"] == "sample" else None


@exposed
def understand(source: LabelledSource, data: bytes = b"") -> LabelsUnderstood:
    reading = _reading(json.dumps(source), data)
    return LabelsUnderstood(
        sheets=reading.sheets,
        columns=reading.columns,
        choices=reading.choices,
        labels=reading.labels,
        overview=classify.overview(reading.examples) if reading.examples else None,
        problem=problem_of(reading.refusal) if reading.refusal else None,
        credit=_credit(source),
    )


@exposed
def sample(name: str) -> SampleFile:
    text = classify.sample_file(cast(SampleName, name)).decode()
    kind = "json" if text[0] == "[" else "tsv" if "\t" in text else "csv"
    return SampleFile(name=f"gatelab-{name}.{kind}", text="\ufeff" * (kind != "json") + text)


def _run(result: classify.Result, asked: ClassifierSettings, source: LabelledSource, data: Examples) -> ClassifierRun:
    overview, credit = classify.overview(data), _credit(source)
    return ClassifierRun(asked=asked, kind=data.kind, summary=result.summary, overview=overview, credit=credit)


@exposed
def train(
    source: LabelledSource, settings: ClassifierSettings, data: bytes = b""
) -> Generator[AccuracyPoint | Phase | None, None, TrainedClassifier]:
    result = yield from paced(classify.classify(examples_of(source, data), classify.Settings(**settings)))
    return {**_run(result, settings, source, examples_of(source, data)), "model": classify.dumps(result.model)}


@exposed
def compare_cells(
    source: LabelledSource, settings: ClassifierSettings, seeds: int, data: bytes = b""
) -> Generator[Phase | CellComparison | None, None, CellComparison]:
    own = classify.Settings(**settings)
    job = classify.compare(examples_of(source, data), own, list(dict.fromkeys([*CELLS, own.cell])), seeds)
    compared = yield from paced(
        relayed(job, lambda told: told.get("so_far") or Phase(phase="training", done=told["run"], total=told["runs"]))
    )
    return compared.summary


@exposed
def admit_model(size: int) -> None:
    """Asked before a file is read into memory."""
    check_size(size, MEGABYTES)


@exposed
def read_model(model: bytes) -> ClassifierRun:
    loaded = model_of(model)
    return ClassifierRun(asked=loaded.settings.plain(), kind=loaded.kind, summary=None, overview=None, credit=None)


def _given(source: LabelledSource, model: bytes, data: bytes) -> Examples:
    return classify.read_for(model_of(model), _files(source, data), source["choices"])


@exposed
def answer(source: LabelledSource, model: bytes, data: bytes = b"") -> Generator[Phase | None, None, ClassifierAnswers]:
    run = read_model(model)
    try:
        examples = _given(source, model, data)
        used = yield from paced(classify.use(model_of(model), examples))
    except Refusal as refusal:
        return ClassifierAnswers(summary=None, problem=problem_of(refusal), run=run)
    used.summary["findings"] += examples.notes
    scored = _run(used.result, run["asked"], source, examples) if used.result else run
    return ClassifierAnswers(summary=used.summary, problem=None, run=scored)


@exposed
def answers_csv(
    source: LabelledSource, model: bytes, language: Language, data: bytes = b""
) -> Generator[Phase | None, None, str]:
    used = yield from paced(classify.use(model_of(model), _given(source, model, data)))
    return classify.predictions_csv(used, language)


@exposed
def keras(source: LabelledSource, model: bytes, language: Language, data: bytes = b"") -> str:
    origin = cited(_credit(source), language, source["name"])
    return classify.notebook(model_of(model), examples_of(source, data), language, origin)
