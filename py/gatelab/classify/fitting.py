"""Training a classifier's network, and keeping the weights that did best on validation."""

from collections.abc import Generator, Iterator
from typing import NamedTuple, TypedDict, final

import numpy as np

from gatelab.classify.encoding import UNSEEN, Alphabet
from gatelab.classify.model import CHUNK, TrackingUnit, network_chances
from gatelab.classify.problem import Problem
from gatelab.classify.settings import Settings
from gatelab.classify.splitting import TRAIN, VALIDATION
from gatelab.jobs import Phase, during
from gatelab.networks import Batch, ManyToOne, Start, softmax
from gatelab.tables.cells import Places
from gatelab.training import Adam, train

MANY = 10_000  # training examples, from which a batch is twice as large
BATCH = 32
PASSES, FEWEST_STEPS, MOST_STEPS = 3, 1000, 4000
HIDDEN_SHARE = 0.1  # of the characters, which training shows as unseen so that no answer rests on one of them
CHECKS = 20
EARLY_CHECKS = 8, 25  # so that a long run's curve moves at once
MOST_WATCHED = 400  # training examples that the curve scores
START = Start(forget_bias=1.0)


@final
class AccuracyPoint(TypedDict):
    step: int
    steps: int
    train: float
    validation: float


class Fitted(NamedTuple):
    network: ManyToOne
    curve: list[AccuracyPoint]
    best_step: int


def batch_size(count: int) -> int:
    return BATCH * (1 + (count >= MANY))


def default_steps(count: int) -> int:
    return min(max(FEWEST_STEPS, round(PASSES * count // batch_size(count), -2)), MOST_STEPS)


def fit(problem: Problem, settings: Settings) -> Generator[AccuracyPoint | Phase, None, Fitted]:
    training, validation = problem.rows(TRAIN), problem.rows(VALIDATION)
    steps, classes = settings.steps or default_steps(len(training)), len(problem.examples.classes)
    network = ManyToOne(settings.design(problem.encoding.size, classes), START, settings.seed)
    watched = np.concatenate([validation, training[:: len(training) // MOST_WATCHED + 1]])
    checks = {round(steps * check / CHECKS) for check in range(CHECKS + 1)} | set(EARLY_CHECKS)
    optimiser = Adam(settings.rate)
    updates = train(network, _batches(problem, training, settings.seed), optimiser, steps)
    curve, best = [], ((-1.0, 0.0), 0, network.weights())
    for step in range(steps + 1):
        phase = Phase(phase="training", done=step, total=steps)
        if step:
            optimiser.rate = settings.rate * min(1, 2 * (1 - (step - 1) / steps))  # falls to 0 in the second half
            next(updates)
            yield phase
        if step in checks:
            chances = yield from during(phase, network_chances(network, problem.sequences, watched))
            right, held = chances.argmax(axis=1) == problem.labels[watched], len(validation)
            point = AccuracyPoint(
                step=step, steps=steps, train=float(right[held:].mean()), validation=float(right[:held].mean())
            )
            # A small validation set often ties, and then the chance given to the right answers decides.
            merit = point["validation"], float(chances[np.arange(held), problem.labels[validation]].mean())
            if merit > best[0]:
                best = merit, step, network.weights()
            curve.append(point)
            yield curve[-1]
    network.set_weights(best[2])
    return Fitted(network, curve, best[1])


def _batches(problem: Problem, rows: Places, seed: int) -> Iterator[Batch]:
    rng = np.random.default_rng([seed, 2])
    for chosen in Batch(rows, problem.labels[rows]).shuffled(batch_size(len(rows)), seed):
        x, lengths = problem.sequences.padded(chosen.x)
        if isinstance(problem.encoding, Alphabet):
            x[rng.random(x.shape, np.float32) < HIDDEN_SHARE] = UNSEEN
        yield Batch(x, chosen.y, lengths)


def tracking_unit(network: ManyToOne, problem: Problem) -> TrackingUnit:
    """Over every step of some validation examples, the unit and class whose value and chance correlate most."""
    rows = problem.rows(VALIDATION)
    passes = network.passes_in_turn(*problem.sequences.padded(rows[:: len(rows) // CHUNK + 1]))
    h = np.concatenate([stack.outputs() for stack in passes])
    h = h[:: len(h) // 4000 + 1]
    units, chances = (part - part.mean(axis=0) for part in (h, softmax(network.read_out(h))))
    sizes = np.sqrt(np.outer(np.square(units).sum(axis=0), np.square(chances).sum(axis=0)))
    correlations = units.T @ chances / np.maximum(sizes, 1e-12)
    index, toward = divmod(int(correlations.argmax()), correlations.shape[1])
    return TrackingUnit(index=index, state="h", correlation=min(float(correlations.max()), 1.0), toward=toward)
