"""A classifier's test, beside its baselines, as plain data with what it means."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

import numpy as np

from gatelab.classify.encoding import Vocabulary
from gatelab.classify.examples import Floats, Kind, shown
from gatelab.classify.fitting import AccuracyPoint
from gatelab.classify.labels import finding
from gatelab.classify.model import Classifier
from gatelab.classify.problem import Problem
from gatelab.classify.settings import ClassifierSettings
from gatelab.classify.splitting import FEWEST_FAMILIES, TEST, TRAIN, VALIDATION, SplitName
from gatelab.messages import Finding
from gatelab.significance import LEVEL, Answer, difference
from gatelab.tables.cells import Mask, Places
from gatelab.tables.choices import listed

CHANCE_LEVEL, CHANCE_Z = 0.01, 2.576  # "it has learned something" is the claim that all the others rest on
WIDE_GAP = 0.1  # over the commonest class: a score this far ahead is not called chance, even if it is not proven
FEW_GROUPS = 30
FEW_TRAINED = 100  # of each class
POOR_RECALL = 0.2
MEMORISED = 0.15  # a gap between training and validation accuracy, beyond one mistake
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
    against = {"commonest": against_chance(wrong, actual, family, model.commonest)}
    against |= {name: _paired(wrong, theirs, family) for name, theirs in errors.items()}

    def answered(place: int) -> Answered:
        return Answered(
            text=shown(problem.texts[rows[place]]) if problem.texts else "",
            readings=problem.readings(rows[place]),
            actual=int(actual[place]),
            answered=int(answers[place]),
            chance=float(probabilities[place].max()),
            unordered=int(unordered[place]),
        )

    confusion = np.bincount(actual * classes + answers, minlength=classes**2).reshape(classes, classes)
    low, high = interval(wrong, family)
    mistaken, showcase = np.flatnonzero(wrong), []
    worst = mistaken[np.argsort(probabilities[mistaken, actual[mistaken]], kind="stable")[:LISTED]]
    for label in range(classes):
        own = np.random.default_rng(0).permutation(np.flatnonzero(actual == label))
        showcase.append(own[np.argsort(wrong[own], kind="stable")[: max(1, LISTED // classes)]])
    summary = ClassifierSummary(
        kind=model.kind,
        settings=model.settings.plain(),
        classes=model.classes,
        sizes={"train": len(problem.rows(TRAIN)), "validation": len(problem.rows(VALIDATION)), "test": len(rows)},
        split=problem.split,
        curve=curve,
        best_step=best_step,
        parameters=model.network.parameter_count,
        test=ClassScores(
            **_accuracy(wrong),
            low=low,
            high=high,
            confusion=confusion.tolist(),
            recall=[float(row[label] / row.sum()) if row.any() else None for label, row in enumerate(confusion)],
        ),
        baselines={name: _accuracy(one) for name, one in ({"commonest": actual != model.commonest} | errors).items()},
        against=against,
        mistakes=list(map(answered, worst)),
        showcase=list(map(answered, np.concatenate(showcase))),
        findings=[],
    )
    found = summary["findings"] = [_verdict(summary, model, int(family.max()) + 1)]
    if len(model.mix) > 1:
        summary["alone"], summary["mix"] = _accuracy(alone), model.mix
        if against["commonest"] == "better":
            apart = {_paired(alone, theirs, family) for theirs in errors.values()}
            wins = apart == set(against.values()) == {"better"}  # no second chance where the verdict is a tie
            code = "alone_loses" if "worse" in apart else "alone_wins" if wins else "alone_ties"
            found.append(finding(code if problem.texts else f"{code}_unordered", **_figures(summary)))
    found += _cautions(summary, problem)
    return summary, _losses(alone, family)


def _accuracy(wrong: Mask) -> Accuracy:
    return Accuracy(accuracy=float((~wrong).mean()))


def _losses(wrong: Mask, family: Places) -> Floats:
    """Related examples err together, so each family is one sample, weighted by its size."""
    return np.bincount(family, wrong) * (int(family.max()) + 1) / len(family)


def _paired(ours: Mask, theirs: Mask, family: Places, level: float = LEVEL) -> Answer:
    return difference(_losses(ours, family), _losses(theirs, family), level=level).answer


def against_chance(wrong: Mask, actual: Places, family: Places, commonest: int) -> Answer:
    """Whether the answers beat the best constant one, which need not be the commonest class of training.

    The interval settles it for families of one label each. Where each holds several, as a topic does, a lead that
    nearly all of them share is proof enough, though their number leaves the interval wide.
    """
    if family.max() + 1 < FEWEST_FAMILIES:
        return "too_few"
    (low, high), shares = interval(wrong, family, CHANCE_Z), np.bincount(actual) / len(actual)
    leads = (_paired(wrong, actual != label, family, CHANCE_LEVEL) for label in range(len(shares)))
    if low > shares.max() or set(leads) == {"better"}:
        return "better"
    return "worse" if high < (actual == commonest).mean() else "too_close"


def interval(wrong: Mask, family: Places, z: float = 1.96) -> tuple[float, float]:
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


def _best_simple(summary: ClassifierSummary) -> float:
    return max((one["accuracy"] for name, one in summary["baselines"].items() if name != "commonest"), default=0)


def _figures(summary: ClassifierSummary) -> dict[str, str]:
    scores = {**summary["baselines"], "accuracy": summary["test"], "alone": summary.get("alone", summary["test"])}
    return {name: percent(one["accuracy"]) for name, one in scores.items()} | {"simple": percent(_best_simple(summary))}


def _verdict(summary: ClassifierSummary, model: Classifier, families: int) -> Finding:
    accuracy, against, count = summary["test"]["accuracy"], dict(summary["against"]), summary["sizes"]["test"]
    chance, commonest = against.pop("commonest"), summary["baselines"]["commonest"]["accuracy"]
    rival = "counting" if "ngrams" in against else "unordered"
    # A wide gap on many examples looks certain, so the verdict says when it is their groups that are few.
    simple, few_groups = _best_simple(summary), families <= min(FEW_GROUPS, count / 2)
    if model.trained_on is None:
        code = "old_model"
    elif chance == "too_few":
        code = "no_verdict"
    elif sum(recall is not None for recall in summary["test"]["recall"]) == 1:
        code = "one_class_scored"
    elif "worse" in against.values() and simple > commonest + WIDE_GAP * (chance != "better"):
        code = f"{rival}_wins"
    elif chance == "better" and set(against.values()) == {"better"}:
        code = f"beats_{rival}"
    elif chance == "better":
        code = "ties_groups" if few_groups and abs(accuracy - simple) > WIDE_GAP / 2 else f"ties_{rival}"
    elif accuracy > commonest + WIDE_GAP and not summary["settings"]["shuffle_labels"]:
        code = "undecided_groups" if few_groups else "undecided"
    else:
        code = "below_chance" if chance == "worse" and accuracy < commonest - 0.15 else "at_chance"
    return finding(code, families=families, count=f"{count:,}", **_figures(summary))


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
    if chose and (last := summary["curve"][-1])["train"] - last["validation"] > MEMORISED + 1 / sizes["validation"]:
        yield finding("memorised", train=percent(last["train"]), validation=percent(last["validation"]))
    if isinstance(read := problem.encoding, Vocabulary):
        cut = np.fromiter(map(len, problem.texts), np.intp) > read.characters
        cut |= read.words & (problem.sequences.lengths == read.length)
        if cut.any():
            yield finding("cut_words" if read.words else "cut_long", count=f"{cut.sum():,}", most=read.length)
    kinds = np.unique(problem.families.astype(np.int64) * len(classes) + problem.labels)
    if problem.split == "group" and len(np.unique(problem.families)) == len(kinds) <= len(problem.labels) / 2:
        yield finding("label_a_group", count=f"{len(kinds):,}")
    if problem.split == "time":
        yield finding("same_recording")
    if problem.split == "recording" and problem.examples.groups is not None:
        yield finding("groups_unused")
