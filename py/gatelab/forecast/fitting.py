"""Making a model and training it. Validation chooses the weights to keep, and how far each output is trusted."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace
from typing import TypedDict, final

import numpy as np
from numpy.typing import NDArray

from gatelab.autocorrelation import autocorrelation
from gatelab.errors import Refusal
from gatelab.forecast.defaults import wanders
from gatelab.forecast.encoding import TRACK_CHANNELS, Encoded, Encoding
from gatelab.forecast.logarithm import Logarithm
from gatelab.forecast.model import WORK_AT_ONCE, Model, Origin
from gatelab.forecast.problem import RECENT, Floats, Periods, Problem, Rows, spread_out
from gatelab.forecast.settings import Settings
from gatelab.forecast.trend_season import TrendSeason
from gatelab.jobs import Phase, during
from gatelab.networks import Batch, ManyToOne, Start
from gatelab.scaling import Scaler
from gatelab.significance import difference
from gatelab.training import Adam, train_in_pieces

BATCH = 32
CHECK_EVERY = 25  # steps
PATIENCE = (100, 400)  # steps without a better validation loss: a third of all steps, within these
WATCHED = 512  # validation windows at each check
MOST_LEADS = 48  # that a network shapes, unless its horizon is further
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
    """Windows, and their labels before the row `stop`. A label that is not known counts as 0: nothing to add."""

    periods: Periods
    ends: Rows
    stop: int

    def known(self, ends: Rows, leads: Rows) -> NDArray[np.bool_]:
        rows = ends[:, None] + leads
        return (rows < self.stop) & self.periods.leads_to(ends[:, None], np.minimum(rows, self.stop - 1))

    def batch(self, table: Encoded, ends: Rows) -> Batch:
        labels = np.where(self.known(ends, table.leads), table.labels(ends), 0)
        return Batch(table.inputs(ends).astype(np.float32), labels.astype(np.float32))

    def batches(self, table: Encoded, seed: int) -> Iterator[Batch]:
        """Endless shuffled batches. Several are encoded at once, which costs little more than one."""
        rng, size = np.random.default_rng(seed), min(BATCH, len(self.ends))
        block = size * max(1, min(25, 2000 // (table.window * table.values.shape[1])))
        waiting = self.ends[:0]
        while True:
            while len(waiting) < block:
                waiting = np.concatenate([waiting, rng.permutation(self.ends)])
            examples, waiting = self.batch(table, waiting[:block]), waiting[block:]
            for start in range(0, block, size):
                yield Batch(examples.x[start : start + size], examples.y[start : start + size])


def untrained(problem: Problem, settings: Settings, trend_season: TrendSeason) -> tuple[Model, Encoded]:
    """A model whose encoding is fitted to the training examples, with an output for each lead."""
    training, _ = examples_of(problem)
    outputs = max(settings.horizon, min(MOST_LEADS, len(problem.periods.split.validation) // 2))
    periods, corrects = problem.periods, settings.transform == "trend_season"
    target = periods.target[: training.stop]
    logs = settings.transform == "log_change" and float(np.nanmin(target)) > 0
    logarithm = trend_season.logarithm if corrects else Logarithm.of(target, logs)
    further = [
        settings.transform != "plain" and wanders(periods, column) for column in range(1, periods.values.shape[1])
    ]
    changes = np.array([settings.transform != "plain", *further])
    channels = len(changes) + (TRACK_CHANNELS - (not _returns(periods, trend_season)) if corrects else 0)
    unit = Scaler(np.zeros(channels), np.ones(channels))
    model = Model(
        new_network(settings, channels, outputs),
        Encoding(logarithm, changes, unit, unit),
        settings,
        tuple(periods.series.columns),
        trend_season if corrects else None,
        never_negative=bool(np.nanmin(periods.target[: periods.split.test.start]) >= 0),
        origin=Origin.of(periods, periods.split.test.start),
        preparation=periods.series.preparation,
        trust=(1.0,) * outputs,
    )
    ends = problem.sample(training.ends, RECENT)
    table = model.read(periods).fitted(ends, training.known(ends, model.leads))
    return replace(model, encoding=table.encoding), table


def _returns(periods: Periods, method: TrendSeason) -> bool:
    """Whether the series returns to a usual level. A random walk does not, so its level would only be memorised."""
    stop = periods.split.train.stop
    clock = periods.clock[:stop]
    rest = method.logarithm.level(periods.target[:stop]) - method.season(clock) - method.slope * clock
    return bool(stop * (1 - autocorrelation(rest)) > UNIT_ROOT)


def new_network(settings: Settings, channels: int, outputs: int) -> ManyToOne:
    network = ManyToOne(settings.design(channels, outputs), Start(forget_bias=1), settings.seed)
    if settings.transform == "trend_season":  # it starts by correcting nothing, so learning nothing does no harm
        network.V[...], network.b_y[...] = 0, 0
    return network


def descend(model: Model, table: Encoded, training: Examples, steps: int) -> Iterator[float | None]:
    """Yields each step's loss, and None within a step that is too long for one piece."""
    settings, piece = model.settings, max(WORK_AT_ONCE // (2 * model.window * model.network.parameter_count), 1)
    optimiser, batches = Adam(settings.rate), training.batches(table, settings.seed)
    for progress in train_in_pieces(model.network, batches, optimiser, steps, piece=piece):
        if progress:  # smaller steps settle the second half
            optimiser.rate = settings.rate * min(1, 2 * (1 - progress.step / (settings.steps or steps)))
        yield progress.loss if progress else None


def fit(model: Model, table: Encoded, problem: Problem) -> Generator[Check | Phase, None, tuple[Model, History]]:
    training, validation = examples_of(problem)
    history = yield from _stop_early(model, table, training, validation)
    if table.track:
        ends = problem.sample(validation.ends, 2 * WATCHED)
        phase = Phase(phase="training", done=model.settings.steps or 0, total=model.settings.steps or 0)
        model = replace(model, trust=(yield from during(phase, _trust(model, table, validation, ends))))
    return model, history


def _trust(model: Model, table: Encoded, validation: Examples, ends: Rows) -> Generator[None, None, tuple[float, ...]]:
    """For leads 1, 2–3, 4–7 and so on: the share of the correction that errs least, less the likelier it is luck."""
    assert table.track
    periods, leads, trust = validation.periods, model.leads, np.zeros(len(model.leads))
    logarithm, known = model.encoding.logarithm, validation.known(ends, leads)
    first = table.track.forecast(ends, leads)
    corrections = logarithm.level((yield from model.forecasts(table, periods, ends, leads))) - first
    misses = logarithm.level(periods.target[np.minimum(ends[:, None] + leads, validation.stop - 1)]) - first

    def errors(share: float, group: NDArray[np.bool_]) -> Floats:
        sums: Floats = np.where(known, np.abs(misses - share * corrections), 0)[:, group].sum(axis=1)
        return sums

    octaves, horizon = np.log2(leads).astype(np.intp), leads == table.horizon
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


def _stop_early(
    model: Model, table: Encoded, training: Examples, validation: Examples
) -> Generator[Check | Phase, None, History]:
    def loss(examples: Batch) -> Generator[None, None, float]:
        total = 0.0
        for start in range(0, len(examples), model.chunk):
            part = examples.take(slice(start, start + model.chunk))
            total += network.loss(part) * len(part)
            yield None
        return total / len(examples)

    def watched(examples: Examples) -> Batch:
        most = max(min(WATCHED, 8 * model.chunk), BATCH)  # a large network must not spend its time on checks
        return examples.batch(table, spread_out(examples.ends, most))

    network, steps = model.network, model.settings.steps or 0
    phase, checked = Phase(phase="training", done=0, total=steps), watched(validation)
    first_loss, best_weights = (yield from during(phase, loss(checked))), network.weights()
    first_train = yield from during(phase, loss(watched(training)))
    history = History([Check(step=0, steps=steps, train=first_train, validation=first_loss)])
    yield history.checks[0]

    best_loss, patience = first_loss, min(max(steps // 3, PATIENCE[0]), PATIENCE[1])
    losses: list[float] = []
    step = 0
    try:
        for batch_loss in descend(model, table, training, steps):
            if batch_loss is not None:
                step += 1
                losses.append(batch_loss)
                phase = Phase(phase="training", done=step, total=steps)
            yield phase
            if batch_loss is None or (step % CHECK_EVERY and step < steps):
                continue
            validation_loss = yield from during(phase, loss(checked))
            history.checks.append(
                Check(step=step, steps=steps, train=sum(losses) / len(losses), validation=validation_loss)
            )
            losses.clear()
            yield history.checks[-1]
            if validation_loss < best_loss:
                best_loss, best_weights, history.best_step = validation_loss, network.weights(), step
            elif step - history.best_step >= patience:
                break
    except Refusal as refusal:
        if not diverged(refusal):
            raise
        history.diverged = True
    history.diverged |= history.checks[-1]["train"] > 3 * max(first_train, 1)
    network.set_weights(best_weights)
    return history


def diverged(refusal: Refusal) -> bool:
    return refusal.code in ("training.diverged", "network.overflow")


def learned(model: Model, history: History | None) -> bool:
    """Whether the network has a part in the forecast at its horizon, and one that training earned."""
    shapes = bool(model.shapes(np.array([model.settings.horizon]))[0] and model.network.V.any())
    return shapes and (history is None or model.trend_season is not None or history.helped)


def examples_of(problem: Problem) -> tuple[Examples, Examples]:
    """For training and for validation."""
    periods = problem.periods
    return (
        Examples(periods, problem.train, periods.split.train.stop),
        Examples(periods, problem.validation, periods.split.validation.stop),
    )
