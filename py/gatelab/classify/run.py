"""A whole run as a job: prepare, train, score."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from gatelab.classify.examples import Examples, Floats
from gatelab.classify.fitting import AccuracyPoint, fit, tracking_unit
from gatelab.classify.model import Classifier
from gatelab.classify.problem import Problem, as_test, prepare
from gatelab.classify.scoring import ClassifierSummary, score
from gatelab.classify.settings import Settings
from gatelab.classify.splitting import TRAIN
from gatelab.classify.unordered import Unordered
from gatelab.jobs import Phase, during

PREPARING = Phase(phase="preparing", done=0, total=1)
SCORING = Phase(phase="scoring", done=0, total=1)


@dataclass(frozen=True, eq=False)
class Result:
    model: Classifier
    summary: ClassifierSummary
    losses: Floats  # for `significance`


def classify(
    examples: Examples, settings: Settings | None = None, test: Examples | None = None
) -> Generator[AccuracyPoint | Phase, None, Result]:
    """Train on some of the examples, and score on the rest or on `test`: `result = finish(classify(examples))`."""
    settings = settings or Settings()
    problem = yield from during(PREPARING, prepare(examples, settings, test))
    return (yield from solve(problem, settings))


def solve(problem: Problem, settings: Settings) -> Generator[AccuracyPoint | Phase, None, Result]:
    network, curve, best_step = yield from fit(problem, settings)
    rows, classes = problem.rows(TRAIN), problem.examples.classes
    baseline = Unordered.fit(problem.sequences, rows, problem.labels, problem.encoding.size, len(classes))
    unordered = yield from during(SCORING, baseline)
    settings = replace(settings, steps=curve[-1]["steps"], window=problem.window)
    commonest = int(np.bincount(problem.labels[rows]).argmax())
    unit = tracking_unit(network, problem)
    yield SCORING
    model = Classifier(network, problem.encoding, classes, settings, unordered, commonest, unit)
    return Result(model, *(yield from during(SCORING, score(model, problem, curve, best_step))))


def apply(model: Classifier, examples: Examples) -> Generator[Phase, None, Result]:
    """Score a trained model on all of the examples."""
    problem = yield from during(PREPARING, as_test(examples, model.classes, model.encoding, model.settings.window))
    return Result(model, *(yield from during(SCORING, score(model, problem, [], 0))))
