"""A trained model on other data: its answers, and its score on the labelled examples that it has not met."""

import csv
import io
from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import TypedDict

import numpy as np

from gatelab.classify.encoding import Sensors
from gatelab.classify.examples import Examples, Floats, Recordings, shown
from gatelab.classify.labels import FILE_LINES, finding
from gatelab.classify.model import Classifier
from gatelab.classify.problem import Problem, as_one_part, in_form, matched, was_trained_on
from gatelab.classify.run import SCORING, Result
from gatelab.classify.scoring import ClassifierSummary, score
from gatelab.classify.splitting import TEST, UNUSED
from gatelab.errors import Refusal
from gatelab.jobs import PREPARING, Phase, during
from gatelab.messages import Finding, Language, word
from gatelab.tables.cells import Mask
from gatelab.tables.numbers import is_number

LISTED = 50


class AnsweredRow(TypedDict):
    file: str
    line: int
    text: str
    answer: str
    probability: float
    actual: str | None
    seen: bool


class UseSummary(TypedDict):
    count: int
    seen: int | None  # examples that the model was trained on. None if it has no record of them
    answers: dict[str, int]  # how often each class was the answer
    rows: list[AnsweredRow]  # the first ones
    scores: ClassifierSummary | None
    findings: list[Finding]


@dataclass(frozen=True, eq=False)
class Used:
    summary: UseSummary
    problem: Problem
    probabilities: Floats
    seen: Mask
    result: Result | None


def use(model: Classifier, examples: Examples) -> Generator[Phase, None, Used]:
    sensors = model.encoding if isinstance(model.encoding, Sensors) else None
    examples = matched(examples, model.classes, sensors.channels if sensors else None, strict=False)
    if sensors and isinstance(examples, Recordings):
        examples = in_form(examples, sensors.form)
    problem = yield from during(PREPARING, as_one_part(examples, model.encoding, model.settings.window))
    count, known = len(problem.labels), model.trained_on
    seen = (
        np.zeros(count, np.bool_) if known is None else (yield from during(PREPARING, was_trained_on(problem, known)))
    )
    scores = yield from during(SCORING, model.scores(problem.sequences, problem.texts, np.arange(count)))
    probabilities, fresh, result = model.mixed(scores), (problem.labels >= 0) & ~seen, None
    if fresh.any():
        tested = replace(problem, parts=np.where(fresh, TEST, UNUSED))
        result = Result(model, *score(model, tested, {name: one[fresh] for name, one in scores.items()}, [], 0))
    found = [finding("answered", count=f"{count:,}")]
    if seen.any():
        found.append(finding("all_seen" if seen.all() else "some_seen", count=f"{seen.sum():,}"))
    answers = np.bincount(probabilities.argmax(axis=1), minlength=len(model.classes)).tolist()
    summary = UseSummary(
        count=count,
        seen=None if known is None else int(seen.sum()),
        answers=dict(zip(model.classes, answers, strict=True)),
        rows=[],
        scores=result.summary if result else None,
        findings=found + [note for note in examples.notes if note["code"] == "classify.unscored_classes"],
    )
    used = Used(summary, problem, probabilities, seen, result)
    summary["rows"] = [{**row, "text": shown(row["text"])} for row in _rows(used, LISTED)]
    return used


def apply(model: Classifier, examples: Examples) -> Generator[Phase, None, Result]:
    """Score a trained model on the examples that it was not trained on."""
    used = yield from use(model, examples)
    if used.result is None:
        raise Refusal("classify.nothing_to_score")
    return used.result


def _rows(used: Used, most: int | None = None) -> list[AnsweredRow]:
    problem, classes, probabilities = used.problem, used.problem.examples.classes, used.probabilities
    lines = problem.examples.lines if problem.texts else problem.examples.lines[problem.sequences.starts]
    return [
        AnsweredRow(
            file=problem.examples.files[line // FILE_LINES - 1] if line > FILE_LINES else "",
            line=line % FILE_LINES,
            text=problem.texts[row] if problem.texts else "",
            answer=classes[probabilities[row].argmax()],
            probability=float(probabilities[row].max()),
            actual=classes[problem.labels[row]] if problem.labels[row] >= 0 else None,
            seen=bool(used.seen[row]),
        )
        for row, line in enumerate(lines[:most].tolist())
    ]


def predictions_csv(used: Used, language: Language = "en") -> str:
    """A row for each text, window or recording. It opens in Excel with Hangul intact, and no cell is a formula."""
    problem = used.problem
    wanted = {
        "file": problem.examples.files,
        "text": problem.texts,
        "actual": problem.labels.max() >= 0,
        "seen": used.seen.any(),
    }
    names = [name for name in AnsweredRow.__annotations__ if wanted.get(name, True)]

    def cell(value: object) -> object:
        if isinstance(value, str):
            return f"'{value}" if value.startswith(tuple("=+-@")) and not is_number(value) else value
        return round(value, 4) if isinstance(value, float) else int(value) if isinstance(value, bool) else value

    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(word(f"classify.label_{name}", {}, language) for name in names)
    writer.writerows([cell(row.get(name)) for name in names] for row in _rows(used))
    return "\ufeff" + file.getvalue()
