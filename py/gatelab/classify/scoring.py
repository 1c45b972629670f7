"""A classifier's test, beside its baselines, as plain data with what it means."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import NotRequired, TypedDict, cast

import numpy as np

from gatelab.cells import Array
from gatelab.classify.encoding import Vocabulary
from gatelab.classify.examples import READ_TOKENS, Floats, Kind, Sentences, shown
from gatelab.classify.fitting import AccuracyPoint
from gatelab.classify.labels import finding
from gatelab.classify.model import Classifier
from gatelab.classify.problem import Problem
from gatelab.classify.settings import ClassifierSettings
from gatelab.classify.splitting import FEWEST_FAMILIES, TEST, TRAIN, VALIDATION, SplitName
from gatelab.messages import Finding
from gatelab.significance import Answer, difference
from gatelab.tables.cells import Places
from gatelab.tables.choices import listed

CHANCE_Z = 2.576  # 99%: "it has learned something" is the claim that all the others rest on
FEW_TESTED, FEW_TRAINED = 30, 100  # the second for each class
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
    """A test example. `chance` is the probability of the answer that was given."""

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
    alone: NotRequired[Accuracy]  # the network's, where the answer mixes it with counting
    mix: NotRequired[dict[str, float]]
    baselines: dict[str, Accuracy]
    against: dict[str, Answer]
    mistakes: list[Answered]
    showcase: list[Answered]
    findings: list[Finding]  # the first is the verdict


def score(
    model: Classifier, problem: Problem, scores: dict[str, Floats], curve: list[AccuracyPoint], best_step: int
) -> tuple[ClassifierSummary, Floats]:
    """From each method's scores for the test examples. Also gives the losses of the network alone."""
    rows, classes = problem.rows(TEST), len(model.classes)
    family = np.unique(problem.families[rows], return_inverse=True)[1]
    probabilities, actual = model.mixed(scores), problem.labels[rows]
    answers = probabilities.argmax(axis=1)
    wrong, errors = answers != actual, {name: one.argmax(axis=1) != actual for name, one in scores.items()}
    alone = errors.pop("network")
    unordered = scores.get("unordered", probabilities).argmax(axis=1)
    few = family.max() + 1 < FEWEST_FAMILIES

    def losses(mistakes: Array) -> Floats:
        """Related examples err together, so each family is one sample, weighted by its size."""
        return np.bincount(family, mistakes) * (int(family.max()) + 1) / len(family)

    commonest = float((actual == model.commonest).mean())
    least, most = interval(wrong, family, CHANCE_Z)
    # Always giving another answer than the commonest may do better, and is no more learning.
    learned = least > np.bincount(actual).max() / len(actual)
    against: dict[str, Answer] = {
        "commonest": "too_few" if few else "better" if learned else "worse" if most < commonest else "too_close",
        **{name: difference(losses(wrong), losses(theirs)).answer for name, theirs in errors.items()},
    }

    def answered(places: Places) -> list[Answered]:
        return [
            Answered(
                text=_text(problem, rows[place]),
                readings=_readings(problem, rows[place]),
                actual=int(actual[place]),
                answered=int(answers[place]),
                chance=float(probabilities[place].max()),
                unordered=int(unordered[place]),
            )
            for place in places.tolist()
        ]

    confusion = np.bincount(actual * classes + answers, minlength=classes**2).reshape(classes, classes)
    low, high = interval(wrong, family)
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
        baselines={"commonest": Accuracy(accuracy=commonest)}
        | {name: Accuracy(accuracy=float((~theirs).mean())) for name, theirs in errors.items()},
        against=against,
        mistakes=answered(mistaken[np.argsort(probabilities[mistaken, actual[mistaken]], kind="stable")[:LISTED]]),
        showcase=answered(np.concatenate(showcase)),
        findings=[],
    )
    found = [_verdict(summary, model, int(family.max()) + 1)]
    if len(model.mix) > 1:
        summary["alone"], summary["mix"] = Accuracy(accuracy=float((~alone).mean())), model.mix
        if against["commonest"] == "better":
            apart = [difference(losses(alone), losses(theirs)).answer for theirs in errors.values()]
            code = "alone_loses" if "worse" in apart else "alone_wins" if set(apart) == {"better"} else "alone_ties"
            found.append(
                finding(
                    code + "_unordered" * (not problem.texts),
                    alone=percent(summary["alone"]["accuracy"]),
                    **_figures(summary),
                )
            )
    summary["findings"] = [*found, *_cautions(summary, problem)]
    return summary, losses(alone)


def _text(problem: Problem, row: int) -> str:
    return shown(problem.texts[row]) if problem.texts else ""


def _readings(problem: Problem, row: int) -> list[list[float]] | None:
    if isinstance(problem.examples, Sentences):
        return None
    window: list[list[float]] = problem.examples.values[problem.sequences.starts[row] :][: problem.window].tolist()
    return window


def interval(wrong: Array, family: Places, z: float = 1.96) -> tuple[float, float]:
    """Wilson's interval, for as many independent examples as the families are worth.

    That is judged by how much their accuracies differ. A few that happen to agree prove little, so the judging adds
    families that are all right and all wrong, as Agresti and Coull add examples.
    """
    accuracy, sizes = 1 - float(wrong.mean()), np.bincount(family).astype(np.float64)
    weights = sizes * sizes.sum() / np.square(sizes).sum()
    fewest, added = float(weights.sum()), z**2 / 2
    pulled = (accuracy * fewest + added) / (fewest + 2 * added)
    shares = 1 - np.bincount(family, wrong) / sizes
    squares = float(np.square(weights * (shares - pulled)).sum()) + added * (pulled**2 + (1 - pulled) ** 2)
    count = min(max(pulled * (1 - pulled) * (fewest + 2 * added) ** 2 / squares - 2 * added, fewest), len(wrong))
    pull = z**2 / count
    reach = (pull * accuracy * (1 - accuracy) + pull**2 / 4) ** 0.5
    low, high = ((accuracy + pull / 2 + sign * reach) / (1 + pull) for sign in (-1, 1))
    return max(0.0, min(low, accuracy)), min(1.0, max(high, accuracy))


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def _figures(summary: ClassifierSummary) -> dict[str, str]:
    """`simple` is the best of the simple methods that read the examples."""
    scores = {name: one["accuracy"] for name, one in summary["baselines"].items()}
    simple = max((one for name, one in scores.items() if name != "commonest"), default=0)
    return {
        name: percent(one)
        for name, one in (scores | {"accuracy": summary["test"]["accuracy"], "simple": simple}).items()
    }


def _verdict(summary: ClassifierSummary, model: Classifier, families: int) -> Finding:
    accuracy, against, figures = summary["test"]["accuracy"], dict(summary["against"]), _figures(summary)
    chance, commonest = against.pop("commonest"), summary["baselines"]["commonest"]["accuracy"]
    rival = "counting" if "ngrams" in against else "unordered"
    if model.trained_on is None:
        code = "old_model"
    elif chance == "too_few":
        code = "no_verdict"
    elif sum(recall is not None for recall in summary["test"]["recall"]) == 1:
        code = "one_class_scored"
    elif "worse" in against.values() and float(figures["simple"]) / 100 > commonest + 0.1 * (chance != "better"):
        code = f"{rival}_wins"
    elif chance == "better":
        code = f"beats_{rival}" if set(against.values()) == {"better"} else f"ties_{rival}"
    elif accuracy > commonest + 0.1 and families < FEW_TESTED and not summary["settings"]["shuffle_labels"]:
        code = "undecided"
    else:
        code = "below_chance" if chance == "worse" and accuracy < commonest - 0.15 else "at_chance"
    return finding(code, families=families, **figures)


def _cautions(summary: ClassifierSummary, problem: Problem) -> Iterator[Finding]:
    sizes, test, classes = summary["sizes"], summary["test"], summary["classes"]
    if summary["settings"]["shuffle_labels"]:
        yield finding("shuffled")
    elif problem.texts and 0 < sizes["train"] < FEW_TRAINED * len(classes):
        yield finding("few_trained", count=f"{sizes['train']:,}")
    if test["high"] - test["low"] > 0.2 and summary["against"]["commonest"] != "too_few":
        yield finding("few_tested", count=f"{sizes['test']:,}", low=percent(test["low"]), high=percent(test["high"]))
    recalls = list(zip(classes, test["recall"], strict=True))
    if summary["curve"] and (untested := [name for name, recall in recalls if recall is None]):
        yield finding("untested_classes", names=listed(untested))
    if missed := [name for name, recall in recalls if recall is not None and recall < POOR_RECALL]:
        yield finding("missed_classes", names=listed(missed), share=round(100 * POOR_RECALL))
    chose = problem.independent(VALIDATION) >= FEWEST_FAMILIES
    if chose and (last := summary["curve"][-1])["train"] - last["validation"] > MEMORISED:
        yield finding("memorised", train=percent(last["train"]), validation=percent(last["validation"]))
    if isinstance(problem.encoding, Vocabulary):
        lengths = np.fromiter(map(len, problem.texts), np.intp)
        cut = (lengths > problem.encoding.characters) | (
            problem.encoding.words & (problem.sequences.lengths == READ_TOKENS)
        )
        if cut.any():
            yield finding(
                "cut_words" if problem.encoding.words else "cut_long",
                count=f"{cut.sum():,}",
                most=problem.encoding.length,
            )
    if problem.split == "time":
        yield finding("same_recording")
    if problem.split == "recording" and problem.examples.groups is not None:
        yield finding("groups_unused")
