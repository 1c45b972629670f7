"""Training with early stopping: the weights that are kept are those that did best on the validation period."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import TypedDict

import numpy as np

from gatelab.errors import Refusal
from gatelab.forecast.model import Model
from gatelab.forecast.problem import Problem, Rows
from gatelab.networks import Batch
from gatelab.training import Adam, train

BATCH = 32
CHECK_EVERY = 25  # steps
PATIENCE = 400  # steps without a better validation loss
WATCHED = 512  # validation windows at each check


class Check(TypedDict):
    """Mean squared errors on the scaled labels. The training loss is the mean since the check before."""

    step: int
    steps: int
    train: float
    validation: float


@dataclass
class History:
    checks: list[Check] = field(default_factory=list)
    best_step: int = 0
    diverged: bool = False


def fit(model: Model, problem: Problem) -> Generator[Check | None, None, History]:
    """Train `model` in place. Yields each check, and None after every other piece of work."""

    def batch(ends: Rows) -> Batch:
        windows = problem.windows(ends)
        return Batch(model.encoding.encode(windows), model.encoding.encode_labels(windows, problem.labels(ends)))

    def loss(examples: Batch) -> Generator[None, None, float]:
        total = 0.0
        for start in range(0, len(examples), model.chunk):
            part = examples.take(slice(start, start + model.chunk))
            total += network.loss(part) * len(part)
            yield None
        return total / len(examples)

    network, settings, steps = model.network, model.settings, model.settings.steps or 0
    watched = batch(problem.sample(problem.validation, WATCHED))
    best_loss, best_weights = (yield from loss(watched)), network.weights()
    untrained = yield from loss(batch(problem.sample(problem.train, WATCHED)))
    history = History([Check(step=0, steps=steps, train=untrained, validation=best_loss)])
    yield history.checks[0]

    batches = (batch(ends.x) for ends in Batch(problem.train, problem.train).shuffled(BATCH, settings.seed))
    optimiser = Adam(settings.rate)
    losses: list[float] = []
    try:
        for step, batch_loss, _ in train(network, batches, optimiser, steps):
            losses.append(batch_loss)
            optimiser.rate = settings.rate * min(1, 2 * (1 - step / steps))  # smaller steps settle the second half
            if step % CHECK_EVERY and step < steps:
                yield None
                continue
            check = Check(step=step, steps=steps, train=float(np.mean(losses)), validation=(yield from loss(watched)))
            losses.clear()
            history.checks.append(check)
            yield check
            if check["validation"] < best_loss:
                best_loss, best_weights, history.best_step = check["validation"], network.weights(), step
            elif step - history.best_step >= PATIENCE:
                break
    except Refusal as refusal:
        if refusal.code not in ("training.diverged", "network.overflow"):
            raise
        history.diverged = True
    history.diverged |= history.checks[-1]["train"] > 3 * max(untrained, 1)
    network.set_weights(best_weights)
    return history
