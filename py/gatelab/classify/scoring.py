"""A classifier's test, beside its baselines, as plain data with what it means."""

from collections.abc import Generator, Iterator
from dataclasses import asdict
from functools import partial
from typing import TypedDict, cast

import numpy as np

from gatelab.cells import Array
from gatelab.classify.examples import READ_CHARACTERS, Floats, Kind, Sentences, finding
from gatelab.classify.fitting import AccuracyPoint
from gatelab.classify.model import Classifier, in_chunks, network_chances
from gatelab.classify.problem import Problem
from gatelab.classify.settings import ClassifierSettings
from gatelab.classify.splitting import TEST, TRAIN, VALIDATION, SplitName
from gatelab.messages import Finding
from gatelab.significance import Answer, difference
from gatelab.tables.cells import Places
from gatelab.tables.choices import listed

CHANCE_LEVEL = 0.01  # "it has learned something" is the claim that all the others rest on
FEW_TESTED, FEW_TRAINED = 30, 100  # the second for each class
FEW_FAMILIES = 8
POOR_RECALL = 0.2
MEMORISED = 0.15  # a gap between training and validation accuracy
LISTED = 10


class Accuracy(TypedDict):
    accuracy: float


class ClassScores(Accuracy):
    low: float  # the 95% interval
    high: float
    confusion: list[list[int]]  # [actual][answered]
    recall: list[float | None]


class Answered(TypedDict):
    """A test example. `chance` is the one that the network gave to its own answer."""

    text: str
    readings: list[list[float]] | None
    actual: int
    answered: int
    chance: float
    unordered: int


class ClassifierSummary(TypedDict):
    kind: Kind
    settings: ClassifierSettings
    classes: list[str]
    sizes: dict[str, int]
    split: SplitName
    curve: list[AccuracyPoint]
    best_step: int
    parameters: int
    test: ClassScores
    baselines: dict[str, Accuracy]
    against: dict[str, Answer]
    mistakes: list[Answered]
    showcase: list[Answered]
    findings: list[Finding]  # the first is the verdict


def losses(problem: Problem, wrong: Array) -> Floats:
    """Mistakes as `significance` takes them. Related examples err together, so each family counts once, by its size."""
    family = np.unique(problem.families[problem.rows(TEST)], return_inverse=True)[1]
    if _few_families(problem):
        return wrong.astype(np.float64)
    return np.bincount(family, wrong) * (int(family.max()) + 1) / len(family)


def _few_families(problem: Problem) -> bool:
    """Then nothing could ever be shown, so each example counts by itself, and a finding says so."""
    related = problem.window is not None or problem.examples.groups is not None
    return related and len(np.unique(problem.families[problem.rows(TEST)])) < FEW_FAMILIES


def score(
    model: Classifier, problem: Problem, curve: list[AccuracyPoint], best_step: int
) -> Generator[None, None, tuple[ClassifierSummary, Floats]]:
    rows, classes = problem.rows(TEST), len(model.classes)
    chances = yield from network_chances(model.network, problem.sequences, rows)
    simple = yield from in_chunks(partial(model.unordered.chances, problem.sequences), problem.sequences, rows)
    actual, answers, unordered = problem.labels[rows], chances.argmax(axis=1), simple.argmax(axis=1)
    wrong, others = answers != actual, {"commonest": actual != model.commonest, "unordered": unordered != actual}
    ours = losses(problem, wrong)
    guessing = np.full(
        len(rows), others["commonest"].mean()
    )  # the split fixes the classes' shares, so this has no luck
    against = {
        "commonest": difference(ours, losses(problem, guessing), level=CHANCE_LEVEL).answer,
        "unordered": difference(ours, losses(problem, others["unordered"])).answer,
    }
    if against["commonest"] == "better" and (~wrong).sum() <= np.bincount(actual).max():
        against["commonest"] = "too_close"  # always giving another answer would do as well
    yield None

    def answered(places: Places) -> list[Answered]:
        return [
            Answered(
                text=_text(problem, rows[place]),
                readings=_readings(problem, rows[place]),
                actual=int(actual[place]),
                answered=int(answers[place]),
                chance=float(chances[place].max()),
                unordered=int(unordered[place]),
            )
            for place in places.tolist()
        ]

    confusion = np.bincount(actual * classes + answers, minlength=classes**2).reshape(classes, classes)
    low, high = interval(problem, wrong)
    mistaken, showcase = np.flatnonzero(wrong), []
    for label in range(classes):
        own = np.random.default_rng(0).permutation(np.flatnonzero(actual == label))
        showcase.append(own[np.argsort(wrong[own], kind="stable")[: max(1, LISTED // classes)]])
    summary = ClassifierSummary(
        kind=model.kind,
        settings=cast(ClassifierSettings, asdict(model.settings)),
        classes=model.classes,
        sizes={"train": len(problem.rows(TRAIN)), "validation": len(problem.rows(VALIDATION)), "test": len(rows)},
        split=problem.split,
        curve=curve,
        best_step=best_step,
        parameters=model.network.parameter_count,
        test=ClassScores(
            accuracy=float((~wrong).mean()),
            low=low,
            high=high,
            confusion=confusion.tolist(),
            recall=[float(row[label] / row.sum()) if row.any() else None for label, row in enumerate(confusion)],
        ),
        baselines={name: Accuracy(accuracy=float((~theirs).mean())) for name, theirs in others.items()},
        against=against,
        mistakes=answered(mistaken[np.argsort(chances[mistaken, actual[mistaken]], kind="stable")[:LISTED]]),
        showcase=answered(np.concatenate(showcase)),
        findings=[],
    )
    summary["findings"] = [_verdict(summary), *_cautions(summary, problem)]
    return summary, ours


def _text(problem: Problem, row: int) -> str:
    return problem.examples.texts[row][:READ_CHARACTERS] if isinstance(problem.examples, Sentences) else ""


def _readings(problem: Problem, row: int) -> list[list[float]] | None:
    if isinstance(problem.examples, Sentences):
        return None
    window: list[list[float]] = problem.examples.values[problem.sequences.starts[row] :][: problem.window].tolist()
    return window


def interval(problem: Problem, wrong: Array) -> tuple[float, float]:
    """Wilson's interval, for as many independent examples as the spread between families is worth."""
    accuracy, count = 1 - float(wrong.mean()), float(len(wrong))
    deviations = losses(problem, wrong - wrong.mean())
    if len(deviations) > 1 and (variance := float(deviations.var(ddof=1)) / len(deviations)) > 1e-20:
        count = min(count, accuracy * (1 - accuracy) / variance)
    pull = 1.96**2 / count
    reach = (pull * accuracy * (1 - accuracy) + pull**2 / 4) ** 0.5
    low, high = ((accuracy + pull / 2 + sign * reach) / (1 + pull) for sign in (-1, 1))
    return max(0.0, min(low, accuracy)), min(1.0, max(high, accuracy))


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def _verdict(summary: ClassifierSummary) -> Finding:
    accuracy, against = summary["test"]["accuracy"], summary["against"]
    commonest, unordered = (summary["baselines"][name]["accuracy"] for name in ("commonest", "unordered"))
    lacking = summary["sizes"]["test"] < FEW_TESTED or against["commonest"] == "too_few"
    if against["commonest"] == "better":
        code = {"better": "beats_unordered", "worse": "unordered_wins"}.get(against["unordered"], "ties_unordered")
    elif against["unordered"] == "worse" and unordered > commonest + 0.1:
        code = "unordered_wins"
    elif accuracy > commonest + 0.1 and lacking and not summary["settings"]["shuffle_labels"]:
        code = "undecided"
    else:
        code = "below_chance" if against["commonest"] == "worse" and accuracy < commonest - 0.15 else "at_chance"
    return finding(code, accuracy=percent(accuracy), commonest=percent(commonest), unordered=percent(unordered))


def _cautions(summary: ClassifierSummary, problem: Problem) -> Iterator[Finding]:
    sizes, test, classes = summary["sizes"], summary["test"], summary["classes"]
    if not summary["curve"]:
        yield finding("applied")
    elif summary["settings"]["shuffle_labels"]:
        yield finding("shuffled")
    elif sizes["train"] < FEW_TRAINED * len(classes):
        yield finding("few_trained", count=f"{sizes['train']:,}")
    if sizes["test"] < FEW_TESTED or test["high"] - test["low"] > 0.2:
        yield finding("few_tested", count=f"{sizes['test']:,}", low=percent(test["low"]), high=percent(test["high"]))
    recalls = list(zip(classes, test["recall"], strict=True))
    if untested := [name for name, recall in recalls if recall is None]:
        yield finding("untested_classes", names=listed(untested))
    if missed := [name for name, recall in recalls if recall is not None and recall < POOR_RECALL]:
        yield finding("missed_classes", names=listed(missed), share=round(100 * POOR_RECALL))
    if summary["curve"] and (last := summary["curve"][-1])["train"] - last["validation"] > MEMORISED:
        yield finding("memorised", train=percent(last["train"]), validation=percent(last["validation"]))
    if problem.split == "time":
        yield finding("same_recording")
    elif _few_families(problem):
        yield finding("few_families")
    if problem.split == "recording" and problem.examples.groups is not None:
        yield finding("groups_unused")
