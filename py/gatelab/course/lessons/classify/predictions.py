"""Lesson 12's predictions. Each trains the run that the lab then trains too, in the page's language."""

from collections.abc import Generator
from typing import Any

from gatelab.classify import Result, Settings, classify, look
from gatelab.course.lessons.classify.lab import examples_of
from gatelab.course.predictions import Outcome, prediction
from gatelab.messages import Language, word

Experiment = Generator[object, None, Outcome]

# Whatever the student has set, these go back to their defaults.
IN_LAB: dict[str, Any] = dict.fromkeys(["cell", "units", "examples", "shuffle", "seed", "rate", "steps", "window"]) | {
    "sample": "school",
    "tab": "result",
}


def _trained(language: Language, settings: Settings, name: str = "") -> Generator[object, None, Result]:
    return classify(examples_of({"kind": "sample", "name": name or f"school_{language}", "choices": {}}), settings)


def _outcome(actual: str, result: Result, **more: float) -> Outcome:
    simple = {name: score for name, score in result.summary["baselines"].items() if name != "commonest"}
    shares = {name: score["accuracy"] for name, score in {"network": result.summary["test"], **simple}.items()}
    best = {"unordered": max(score["accuracy"] for score in simple.values())}
    values = {name: round(100 * share) for name, share in (shares | best | more).items()}
    return Outcome(actual, values, {f"accuracy-{name}": share for name, share in shares.items()})


@prediction("train", **IN_LAB | {"sample": "circles"})
def circles(language: Language) -> Experiment:
    result = yield from _trained(language, Settings(), "circles")
    return _outcome("half" if result.summary["baselines"]["unordered"]["accuracy"] < 0.75 else "high", result)


@prediction("train", **IN_LAB)
def order(language: Language) -> Experiment:
    result = yield from _trained(language, Settings())
    verdict = result.summary["findings"][0]["code"].removeprefix("classify.")
    return _outcome({"beats_counting": "lstm", "counting_wins": "unordered"}.get(verdict, "same"), result)


@prediction("train", **IN_LAB | {"examples": 60})
def few(language: Language, examples: int) -> Experiment:
    result = yield from _trained(language, Settings(examples=examples))
    return _outcome(
        "holds" if result.summary["test"]["accuracy"] >= 0.85 else "falls",
        result,
        train=result.summary["curve"][-1]["train"],
    )


@prediction("train", **IN_LAB | {"shuffle": True})
def shuffled(language: Language) -> Experiment:
    result = yield from _trained(language, Settings(shuffle_labels=True))
    accuracy = result.summary["test"]["accuracy"]
    actual = "zero" if accuracy < 0.25 else "half" if accuracy < 0.65 else "high"
    return _outcome(actual, result, train=result.summary["curve"][-1]["train"])


@prediction("train", **IN_LAB | {"example": "reversed", "text": None})
def turn(language: Language) -> Experiment:
    """The two sentences hold the same tokens."""
    result = yield from _trained(language, Settings())
    first, second = (look(result.model, word(f"classify_lesson.{name}", {}, language)) for name in ("turn", "reversed"))
    lstm_flips = first["answer"] != second["answer"]
    unordered_flips = (first["unordered"][0] > 0.5) != (second["unordered"][0] > 0.5)
    actual = ("both" if unordered_flips else "lstm") if lstm_flips else "neither"
    labels = {"first": result.model.classes[first["answer"]], "second": result.model.classes[second["answer"]]}
    return Outcome(actual, labels, {"accuracy-network": result.summary["test"]["accuracy"]})
