"""Training a classifier's network and its simple methods, and mixing their answers."""

from collections.abc import Generator, Iterator
from copy import copy
from itertools import product
from typing import NamedTuple, TypedDict, final

import numpy as np

from gatelab.classify.baselines import Counts, Forest, statistics
from gatelab.classify.encoding import Runs, Sensors, Vocabulary
from gatelab.classify.examples import Floats
from gatelab.classify.gestures import varied
from gatelab.classify.model import TrackingUnit, scores_of
from gatelab.classify.network import EmbeddingTrainer, PooledNetwork
from gatelab.classify.problem import Problem
from gatelab.classify.settings import Settings
from gatelab.classify.splitting import FEWEST_FAMILIES, TRAIN, VALIDATION
from gatelab.jobs import Phase, during
from gatelab.networks import Batch, softmax
from gatelab.tables.cells import Places
from gatelab.training import Adam, train

MANY = 10_000  # training examples, from which a batch is twice as large
BATCH = 32
PASSES, FEWEST_STEPS, MOST_STEPS, GESTURE_STEPS = 3, 600, 3000, 300
MOST_TOKENS = 3_500_000  # that a default run reads
EMBEDDING, EMBEDDING_SPREAD, EMBEDDING_RATE = 16, 0.05, 15  # its rate is so many times the network's
HIDDEN_SHARE = 0.4  # of the tokens, which training shows as unseen so that no answer rests on one of them
CHECKS = 12
EARLY_CHECKS = 8, 25  # so that a long run's curve moves at once
MOST_WATCHED = 300  # training examples that the curve scores
MOST_RUNS, MOST_COUNTED = 400_000, 6_000_000  # weights of the `ngrams` baseline, and characters that train it
MOST_PLANTED = 3000  # windows that train the forest
MIX_WEIGHTS = 0.0, 0.15, 0.3, 0.5, 0.75, 1.0


@final
class AccuracyPoint(TypedDict):
    """Of the network alone."""

    step: int
    steps: int
    train: float
    validation: float


class Fitted(NamedTuple):
    network: PooledNetwork
    curve: list[AccuracyPoint]
    steps: int
    best_step: int


def batch_size(count: int) -> int:
    return BATCH * (1 + (count >= MANY))


def default_steps(problem: Problem, rows: Places) -> int:
    if problem.of_gestures:
        return GESTURE_STEPS + 100 * (len(problem.examples.classes) - 2)
    size = batch_size(len(rows))
    affordable = MOST_TOKENS / size / float(problem.sequences.lengths[rows].mean())
    return int(round(min(max(FEWEST_STEPS, min(PASSES * len(rows) / size, affordable)), MOST_STEPS), -2))


def fit(problem: Problem, settings: Settings) -> Generator[AccuracyPoint | Phase, None, Fitted]:
    """The weights that did best in validation are kept. Where it is too small to choose by, the last are."""
    training, validation = problem.rows(TRAIN), problem.rows(VALIDATION)
    steps, classes = settings.steps or default_steps(problem, training), len(problem.examples.classes)
    embedding, size = None, problem.encoding.size
    if isinstance(problem.encoding, Vocabulary):
        rng = np.random.default_rng([settings.seed, 3])
        embedding = EMBEDDING_SPREAD * rng.standard_normal((size, EMBEDDING), np.float32)
    network = PooledNetwork(
        settings.design(size if embedding is None else EMBEDDING, classes), settings.seed, embedding
    )
    vectors = None if embedding is None else EmbeddingTrainer(network, embedding)
    watched = np.concatenate([validation, training[:: len(training) // MOST_WATCHED + 1]])
    checks = {round(steps * check / CHECKS) for check in range(CHECKS + 1)} | set(EARLY_CHECKS)
    optimiser = Adam(settings.rate)
    updates = train(network, _batches(problem, training, settings.seed), optimiser, steps)
    curve, chooses = [], problem.independent(VALIDATION) >= FEWEST_FAMILIES
    best_merit, best_step, best = (-1.0, 0.0), steps, None
    for step in range(steps + 1):
        phase = Phase(phase="training", done=step, total=steps)
        if step:
            optimiser.rate = settings.rate * min(1, 2 * (1 - (step - 1) / steps))  # falls to 0 in the second half
            next(updates)
            if vectors:
                vectors.update(EMBEDDING_RATE * optimiser.rate)
            yield phase
        if step in checks and (held := len(validation)):
            scores = yield from during(phase, scores_of(network, problem.sequences, (), watched))
            right = scores.argmax(axis=1) == problem.labels[watched]
            point = AccuracyPoint(
                step=step, steps=steps, train=float(right[held:].mean()), validation=float(right[:held].mean())
            )
            # A small validation set often ties, and then the probability of the right answers decides.
            merit = point["validation"], float(softmax(scores)[np.arange(held), problem.labels[validation]].mean())
            if chooses and merit > best_merit:
                best_merit, best_step, best = merit, step, (network.weights(), copy(embedding))
            curve.append(point)
            yield point
    if best:
        weights, network.embedding = best
        network.set_weights(weights)
    return Fitted(network, curve, steps, best_step)


def _batches(problem: Problem, rows: Places, seed: int) -> Iterator[Batch]:
    rng, encoding = np.random.default_rng([seed, 2]), problem.encoding
    filled = np.resize(rows, max(len(rows), BATCH))
    for chosen in Batch(filled, problem.labels[filled]).shuffled(batch_size(len(rows)), seed):
        x, lengths = problem.sequences.flat(chosen.x)
        if isinstance(encoding, Vocabulary):
            x *= rng.random(x.shape, np.float32) >= HIDDEN_SHARE  # the number of what is unseen is 0
        else:
            x = varied(x.reshape(len(lengths), -1, encoding.size), encoding.form, rng).reshape(x.shape)
        yield Batch(x, chosen.y, lengths)


def fit_baselines(problem: Problem) -> Generator[None, None, dict[str, Counts | Forest]]:
    rows, encoding, classes = problem.rows(TRAIN), problem.encoding, len(problem.examples.classes)
    rng = np.random.default_rng(0)
    if isinstance(encoding, Sensors):
        # It sees gestures varied, as the network does.
        repeats = 1 + 200 // len(rows) * problem.of_gestures
        rows, table = np.tile(rng.permutation(rows)[:MOST_PLANTED], repeats), []
        for chunk in np.array_split(rows, len(rows) // 100 + 1):
            windows = problem.sequences.flat(chunk)[0].reshape(len(chunk), -1, encoding.size)
            table.append(statistics(varied(windows, encoding.form, rng)))
            yield None
        return {"unordered": (yield from Forest.fit(np.concatenate(table), problem.labels[rows], classes))}
    unordered = yield from Counts.fit(encoding, problem.sequences.flat, rows, problem.labels, classes)
    rows = rng.permutation(rows)
    lengths = np.minimum(np.fromiter(map(len, problem.texts_of(rows)), np.intp), encoding.characters)
    rows, most = rows[: lengths.cumsum().searchsorted(MOST_COUNTED)], MOST_RUNS // max(2, classes - 1)
    runs = yield from Runs.fit(problem.texts_of(rows), encoding.run_sizes, encoding.characters, most)
    # Numbered a batch at a time: all at once, the runs would take more memory than the rest of the training.
    ngrams = Counts.fit(runs, lambda chosen: runs.numbered(problem.texts_of(chosen)), rows, problem.labels, classes)
    return {"unordered": unordered, "ngrams": (yield from ngrams)}


def best_mix(scores: dict[str, Floats], labels: Places, families: int) -> Generator[None, None, dict[str, float]]:
    """The weights with the least loss in validation. A few examples or recordings hardly move them from the usual."""
    usual = 1 / 3 if "ngrams" in scores else np.array([0.15, 1])  # on new recordings the forest is the steadier
    stacked, merits = np.stack(list(scores.values())), {}
    for weights in product((0.05, *MIX_WEIGHTS[1:]), *[MIX_WEIGHTS] * (len(scores) - 1)):
        mixed = softmax((np.array(weights)[:, None, None] * stacked).sum(axis=0).astype(np.float32))
        loss = -np.log(mixed[np.arange(len(labels)), labels] + 1e-9).mean() * min(len(labels), 10 * families)
        merits[weights] = loss + 3 * np.square(np.array(weights) - usual).sum()
        yield None
    return dict(zip(scores, min(merits, key=merits.__getitem__), strict=True))


def tracking_unit(network: PooledNetwork, problem: Problem) -> TrackingUnit:
    """Over every step of some examples, the unit and class whose value and running probability correlate most."""
    rows = problem.rows(VALIDATION if (problem.parts == VALIDATION).any() else TRAIN)
    stack = network.read(*problem.sequences.flat(rows[:: len(rows) // 50 + 1]))
    each = [h[:length] for h, length in zip(stack.packing.unpack(stack.outputs()), stack.packing.lengths, strict=True)]
    answers = softmax(network.read_out(np.concatenate([network.running(h) for h in each])))
    units, answers = (part - part.mean(axis=0) for part in (np.concatenate(each), answers))
    sizes = np.sqrt(np.outer(np.square(units).sum(axis=0), np.square(answers).sum(axis=0)))
    correlations = units.T @ answers / np.maximum(sizes, 1e-12)
    index, toward = divmod(int(correlations.argmax()), correlations.shape[1])
    return TrackingUnit(index=index, state="h", correlation=min(float(correlations.max()), 1.0), toward=toward)
