"""Making a model and training it. Validation chooses the weights to keep, and how far each output is trusted."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypedDict, final

import numpy as np
from numpy.typing import NDArray

from gatelab.autocorrelation import autocorrelation
from gatelab.errors import Refusal
from gatelab.forecast.defaults import wanders
from gatelab.forecast.encoding import TRACK_CHANNELS, Encoded, Encoding
from gatelab.forecast.logarithm import Logarithm
from gatelab.forecast.model import WORK_AT_ONCE, Model, origin_of
from gatelab.forecast.problem import RECENT, Floats, Periods, Problem, Rows, spread_out
from gatelab.forecast.settings import Settings, Transform
from gatelab.forecast.trend_season import Track, TrendSeason
from gatelab.jobs import Phase, during
from gatelab.networks import Batch, ManyToOne, Start
from gatelab.scaling import Scaler
from gatelab.significance import difference
from gatelab.training import Adam, train_in_pieces

BATCH = 32
CHECK_EVERY = 25  # steps
PATIENCE = (100, 400)  # steps without a better validation loss: a third of all steps, within these
WATCHED = 512  # validation windows at each check
MOST_KEPT = 300_000  # numbers in examples that are encoded once and kept
SHARES = np.array([0, 0.2, 0.4, 0.6, 0.8])  # of a correction, to try on validation
FEW_WINDOWS = 30  # for validation: on fewer, a gain must pass a test, and even then is used only in part
UNIT_ROOT = 25  # Dickey and Fuller's n (1 − ρ), which a random walk seldom exceeds
LEAST_GAIN = 0.01  # of the untrained validation error. The best of many checks gains this much by luck


@final
class Check(TypedDict):
    """Mean squared errors on the scaled labels. The training loss is the mean since the check before."""

    step: int
    steps: int
    train: float
    validation: float


@dataclass
class History:
    checks: list[Check] = field(default_factory=list)
    best_step: int = 0  # that of the least validation loss, whose weights are kept
    diverged: bool = False

    @property
    def helped(self) -> bool:
        losses = {check["step"]: check["validation"] for check in self.checks}
        return self.best_step > 0 and losses.get(self.best_step, 0) < (1 - LEAST_GAIN) * losses.get(0, np.inf)


@dataclass(frozen=True)
class Examples:
    """Windows, and their labels before the row `stop`. They depend on no cell or seed, so runs can share them."""

    problem: Problem
    table: Encoded
    ends: Rows
    stop: int

    def later(self, ends: Rows) -> Floats:
        return self.problem.periods.later(ends, self.table.leads, self.stop)

    def batch(self, ends: Rows) -> Batch:
        labels = self.table.labels(ends, self.later(ends))
        return Batch(self.table.inputs(ends).astype(np.float32), labels.astype(np.float32))

    @cached_property
    def whole(self) -> Batch | None:
        size = self.table.window * len(self.table.encoding.inputs.mean) + len(self.table.leads)
        return self.batch(self.ends) if size * len(self.ends) <= MOST_KEPT else None

    def take(self, indexes: Rows) -> Batch:
        return self.whole.take(indexes) if self.whole else self.batch(self.ends[indexes])

    def some(self, most: int) -> Batch:
        return self.take(spread_out(np.arange(len(self.ends)), most))

    def batches(self, seed: int) -> Iterator[Batch]:
        """Endless shuffled batches. Several are encoded at once, which costs little more than one."""
        rng, size = np.random.default_rng(seed), min(BATCH, len(self.ends))
        block = size * max(1, min(25, 2000 // (self.table.window * self.table.values.shape[1])))
        waiting = self.ends[:0]
        while True:
            while len(waiting) < block:
                waiting = np.concatenate([waiting, rng.permutation(len(self.ends))])
            examples, waiting = self.take(waiting[:block]), waiting[block:]
            for start in range(0, block, size):
                yield Batch(examples.x[start : start + size], examples.y[start : start + size])


def examples_of(
    problem: Problem, transform: Transform | None, track: Track
) -> Generator[None, None, tuple[Examples, Examples]]:
    """For training and for validation, under an encoding that is fitted to the first."""
    periods, corrects, stop = problem.periods, transform == "trend_season", problem.periods.split.train.stop
    logs = transform == "log_change" and float(np.nanmin(periods.target[:stop])) > 0
    logarithm = track.method.logarithm if corrects else Logarithm.of(periods.target[:stop], logs)
    further = [wanders(periods, column) for column in range(1, periods.values.shape[1])]
    changes = np.array([True, *further]) & (transform != "plain")
    channels = len(changes) + (TRACK_CHANNELS - (not _returns(periods, track.method)) if corrects else 0)
    unit = Scaler(np.zeros(channels), np.ones(channels))
    encoding, leads = Encoding(logarithm, changes, unit, unit), problem.leads
    table = Encoded(encoding, periods.values, problem.window, leads, problem.horizon, track if corrects else None)
    sample = problem.sample(problem.train, RECENT)
    yield None
    table = yield from table.fitted(sample, periods.later(sample, leads, stop))
    validation = Examples(problem, table, problem.validation, periods.split.validation.stop)
    return Examples(problem, table, problem.train, stop), validation


def _returns(periods: Periods, method: TrendSeason) -> bool:
    """Whether the series returns to a usual level. A random walk does not, so its level would only be memorised."""
    stop = periods.split.train.stop
    clock = periods.clock[:stop]
    rest = method.logarithm.level(periods.target[:stop]) - method.season(clock) - method.slope * clock
    return bool(stop * (1 - autocorrelation(rest)) > UNIT_ROOT)


def fit(
    settings: Settings, training: Examples, validation: Examples
) -> Generator[Check | Phase, None, tuple[Model, History]]:
    table, periods = training.table, training.problem.periods
    design = settings.design(len(table.encoding.inputs.mean), len(table.leads))
    network = ManyToOne(design, Start(forget_bias=1), settings.seed)
    if table.track:  # it starts by correcting nothing, so learning nothing does no harm
        network.V[...], network.b_y[...] = 0, 0
    model = Model(
        network,
        table.encoding,
        settings,
        tuple(periods.series.columns),
        table.track.method if table.track else None,
        never_negative=periods.never_negative,
        origin=origin_of(periods, periods.split.test.start),
        preparation=periods.series.preparation,
        trust=(1.0,) * len(table.leads),
    )
    history = yield from _train(model, training, validation)
    if table.track:
        phase = Phase(phase="training", done=settings.steps or 0, total=settings.steps or 0)
        model = replace(model, trust=(yield from during(phase, _trust(model, table.track, validation))))
    return model, history


def _train(model: Model, training: Examples, validation: Examples) -> Generator[Check | Phase, None, History]:
    """Stops early, and leaves the network with the weights of the least validation loss."""
    network, settings, steps, step = model.network, model.settings, model.settings.steps or 0, 0

    def loss(examples: Batch) -> Generator[Phase, None, float]:
        total = 0.0
        for start in range(0, len(examples), model.chunk):
            yield Phase(phase="training", done=step, total=steps)
            part = examples.take(slice(start, start + model.chunk))
            total += network.loss(part) * len(part)
        return total / len(examples)

    most = max(min(WATCHED, 8 * model.chunk), BATCH)  # a large network must not spend its time on checks
    watched = validation.some(most)
    best_loss, best_weights = (yield from loss(watched)), network.weights()
    first_train = yield from loss(training.some(most))
    history = History([Check(step=0, steps=steps, train=first_train, validation=best_loss)])
    yield history.checks[0]

    patience, piece = np.clip(steps // 3, *PATIENCE), WORK_AT_ONCE // (2 * model.window * network.parameter_count)
    optimiser, losses = Adam(settings.rate), []
    try:
        for progress in train_in_pieces(network, training.batches(settings.seed), optimiser, steps, piece=piece or 1):
            if progress:
                step = progress.step
                losses.append(progress.loss)
                optimiser.rate = settings.rate * min(1, 2 * (1 - step / steps))  # smaller steps settle the second half
            yield Phase(phase="training", done=step, total=steps)
            if not progress or (step % CHECK_EVERY and step < steps):
                continue
            check = Check(
                step=step, steps=steps, train=sum(losses) / len(losses), validation=(yield from loss(watched))
            )
            history.checks.append(check)
            losses.clear()
            yield check
            if check["validation"] < best_loss:
                best_loss, best_weights, history.best_step = check["validation"], network.weights(), step
            elif step - history.best_step >= patience:
                break
    except Refusal as refusal:
        if refusal.code not in ("training.diverged", "network.overflow"):
            raise
        history.diverged = True
    history.diverged |= history.checks[-1]["train"] > 3 * max(first_train, 1)
    network.set_weights(best_weights)
    return history


def _trust(model: Model, track: Track, validation: Examples) -> Generator[None, None, tuple[float, ...]]:
    """For leads 1, 2–3, 4–7 and so on: the share of the correction that errs least, less the likelier it is luck."""
    problem, leads, trust = validation.problem, model.leads, np.zeros(len(model.leads))
    ends, level = problem.sample(validation.ends, 2 * WATCHED), model.encoding.logarithm.level
    first = track.forecast(ends, leads)
    corrections = level((yield from model.forecasts(validation.table, problem.periods, ends, leads))) - first
    misses = level(validation.later(ends)) - first

    def errors(share: float, group: NDArray[np.bool_]) -> Floats:
        sums: Floats = np.nansum(np.abs(misses[:, group] - share * corrections[:, group]), axis=1)
        return sums

    octaves, horizon = np.log2(leads).astype(np.intp), leads == problem.horizon
    for group in (octaves == octave for octave in np.unique(octaves)):
        losses = np.array([errors(share, group) for share in SHARES])
        best = int(losses.sum(axis=1).argmin())
        p = difference(losses[best], losses[0], 1).p
        if p is not None and losses[best].sum() < (1 - LEAST_GAIN) * losses[0].sum():
            trust[group] = SHARES[best] * max(1 - 2 * p, 0)
    # Early stopping has already sized the horizon's correction, so it is used whole or not at all.
    trust[horizon] = np.sum(errors(1, horizon) ** 2) < (1 - LEAST_GAIN) * np.sum(errors(0, horizon) ** 2)
    if len(ends) < FEW_WINDOWS:
        gain = difference(errors(1, horizon), errors(0, horizon), 1, level=0.2)
        trust *= len(ends) / (2 * FEW_WINDOWS) if gain.answer == "better" else 0
    return tuple(trust.round(3).tolist())


def learned(model: Model, history: History | None) -> bool:
    """Whether the network has a part in the forecast at its horizon, and one that training earned."""
    shapes = bool(model.shapes(model.settings.horizon) and model.network.V.any())
    return shapes and (history is None or model.trend_season is not None or history.helped)
