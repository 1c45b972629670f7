"""A whole run as a job: prepare, train, score."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from gatelab.classify.baselines import Counts, Forest
from gatelab.classify.examples import GESTURES, Examples, Floats, Recordings
from gatelab.classify.fitting import AccuracyPoint, Fitted, best_mix, fit, fit_baselines, tracking_unit
from gatelab.classify.model import Classifier
from gatelab.classify.problem import Problem, as_one_part, prepare, trained_fingerprints
from gatelab.classify.scoring import ClassifierSummary, score
from gatelab.classify.settings import Settings
from gatelab.classify.splitting import TEST, TRAIN, VALIDATION
from gatelab.errors import Refusal
from gatelab.jobs import PREPARING, Phase, during

SCORING = Phase(phase="scoring", done=0, total=1)


@dataclass(frozen=True, eq=False)
class Result:
    model: Classifier
    summary: ClassifierSummary
    losses: Floats  # the network's alone, for `significance`


def classify(
    examples: Examples, settings: Settings | None = None, test: Examples | None = None
) -> Generator[AccuracyPoint | Phase, None, Result]:
    """Train on some of the examples, and score on the rest or on `test`: `result = finish(classify(examples))`."""
    settings = settings or Settings()
    problem = yield from during(PREPARING, prepare(examples, settings, test))
    return (yield from solve(problem, settings))


def teach(gestures: Recordings, settings: Settings | None = None) -> Generator[AccuracyPoint | Phase, None, Classifier]:
    """Train on every example, where there are few and the test is the next one that is drawn."""
    settings = settings or Settings()
    gestures.check_classes()
    if gestures.form not in GESTURES:
        raise Refusal("classify.damaged_actions")
    problem = yield from during(PREPARING, as_one_part(gestures, None, settings.window))
    fitted = yield from fit(problem, settings)
    return (yield from during(SCORING, _model(problem, settings, fitted, None)))


def solve(
    problem: Problem, settings: Settings, baselines: dict[str, Counts | Forest] | None = None
) -> Generator[AccuracyPoint | Phase, None, Result]:
    """`baselines` are those of an earlier run on the same problem."""
    fitted = yield from fit(problem, settings)
    model = yield from during(SCORING, _model(problem, settings, fitted, baselines))
    scores = yield from during(SCORING, model.scores(problem.sequences, problem.texts, problem.rows(TEST)))
    return Result(model, *score(model, problem, scores, fitted.curve, fitted.best_step))


def _model(
    problem: Problem, settings: Settings, fitted: Fitted, baselines: dict[str, Counts | Forest] | None
) -> Generator[None, None, Classifier]:
    model = Classifier(
        network=fitted.network,
        encoding=problem.encoding,
        classes=problem.examples.classes,
        settings=replace(settings, steps=fitted.steps, window=problem.window),
        baselines=baselines or (yield from fit_baselines(problem)),
        mix={"network": 1.0},
        commonest=int(np.bincount(problem.labels[problem.rows(TRAIN)]).argmax()),
        unit=tracking_unit(fitted.network, problem),
        trained_on=(yield from trained_fingerprints(problem)),
    )
    if problem.of_gestures:
        return model  # a few gestures are too few to weigh methods by
    rows = problem.rows(VALIDATION)
    scores = yield from model.scores(problem.sequences, problem.texts, rows)
    return replace(model, mix=(yield from best_mix(scores, problem.labels[rows], problem.independent(VALIDATION))))
