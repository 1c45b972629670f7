"""The forecast beyond the data's end, from a model refitted on all the data.

A network with an output for each lead first rehearses on the training period. Validation says how long to train it and
up to which lead it helps, and its later errors measure the band. Then it is trained anew on everything.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from gatelab.errors import Refusal
from gatelab.forecast import seasons
from gatelab.forecast.band import COVERAGE, PastErrors
from gatelab.forecast.encoding import Encoded
from gatelab.forecast.evaluation import Evaluation
from gatelab.forecast.fitting import LEAST_GAIN, Examples, descend, diverged, fit, untrained
from gatelab.forecast.logarithm import Logarithm
from gatelab.forecast.model import Model
from gatelab.forecast.problem import Floats, Periods, Problem, Rows, spread_out
from gatelab.forecast.settings import Settings
from gatelab.forecast.trend_season import TrendSeason
from gatelab.jobs import Phase, during, relayed
from gatelab.significance import difference

MOST_LEADS = 48  # that a network shapes
LENIENT = 0.2  # the level at which its gain on validation is tested: a wrong yes costs little
HALF_TRUST = 30  # validation windows, on whose word half of the correction is used
ORIGINS = 200  # after the training period, and half as many within it
MOST_ERRORS = 150_000  # origins × leads
REFITS = 4  # of trend and season while the band is measured, within the training period and again after it


@dataclass(frozen=True)
class Band:
    """The errors are in levels, over their season's `scale`, so that a wet summer gets more room than a dry winter."""

    past: PastErrors
    logarithm: Logarithm
    scale: Floats  # at each lead
    least: float  # 0 for a quantity that was never negative
    held: int
    checked: int

    def moved(self, values: Floats, errors: Floats, leads: Rows) -> Floats:
        """The values at some leads, had their forecast erred so."""
        levels = self.logarithm.level(values) + errors * self.scale[leads - 1]
        return np.maximum(self.logarithm.value(levels), self.least)


@dataclass(frozen=True)
class Future:
    leads: Rows  # steps after the last known value
    values: Floats
    baseline: Floats  # by trend and season alone
    low: Floats  # NaN where there is no band
    high: Floats
    network_reach: int = 0  # the leads that the network shapes
    refitted: bool = False
    band: Band | None = None

    @property
    def band_reach(self) -> int:
        return int(self.leads[~np.isnan(self.low)].max(initial=0))


NO_FUTURE = Future(np.zeros(0, np.intp), *(np.zeros(0),) * 4)


@dataclass(frozen=True)
class Rehearsal:
    model: Model
    table: Encoded
    steps: int
    reach: int
    trust: float = 1  # the share of its correction that is used: less, the less validation there was


def usual_ahead(periods: Periods, horizon: int) -> int:
    season = periods.series.season or periods.found_season or 12
    return max(horizon, min(season * -(-12 // season), 24, len(periods.values) // 4))


def refitted_future(
    problem: Problem, settings: Settings, trained: TrendSeason, ahead: int
) -> Generator[Phase, None, Future]:
    """`trained` is the trend and season of the training period."""
    periods, leads = problem.periods, np.arange(1, ahead + 1)
    end, clock = len(periods.values), seasons.clock(periods.series, ahead)
    method = yield from during(Phase(phase="refitting", done=0, total=1), TrendSeason.fit(periods, end))
    last, least = np.array([end - 1]), 0 if np.nanmin(periods.target) >= 0 else -np.inf
    baseline = np.maximum(method.logarithm.value(method.follow(periods.target, clock).forecast(last, leads)[0]), least)
    values, rehearsal = baseline.copy(), None
    if periods.history[-1] >= problem.window:
        rehearsal = yield from _rehearse(problem, settings, trained)
    if rehearsal and (shaped := (yield from _refit(problem, rehearsal, method))) is not None:
        reach = min(rehearsal.reach, ahead)
        values[:reach] += rehearsal.trust * (shaped[:reach] - baseline[:reach])
    else:
        rehearsal = None
    past = yield from _past_errors(periods, method.logarithm, rehearsal, ahead, least)
    band = yield from during(Phase(phase="band", done=1, total=1), _band(periods, past, method, clock, least))
    return _banded(
        Future(leads, values, baseline, values, values, min(rehearsal.reach, ahead) if rehearsal else 0, True),
        band,
        periods.target,
    )


def own_future(model: Model, table: Encoded, problem: Problem, test: Evaluation) -> Generator[Phase, None, Future]:
    """With no training: each of the last windows gives one forecast, so they reach as far as the horizon."""
    periods, phase = problem.periods, Phase(phase="band", done=0, total=1)
    end, horizon, logarithm = len(periods.values), problem.horizon, model.encoding.logarithm
    ends = np.arange(end - horizon, end)
    ends = ends[(periods.history[ends] >= problem.window) & (periods.stretch[ends] == periods.stretch[-1])]
    if len(ends) == 0:
        return NO_FUTURE
    leads, least = ends + horizon - end + 1, 0 if np.nanmin(periods.target) >= 0 else -np.inf
    values = model.values((yield from during(phase, model.levels_in_chunks(table, ends))))[:, 0]
    method = yield from during(phase, TrendSeason.fit(periods, end))
    track = method.follow(periods.target, seasons.clock(periods.series, horizon))
    baseline = np.maximum(method.logarithm.value(track.forecast(np.array([end - 1]), leads)[0]), least)
    # Every one of these is a forecast over the whole horizon, so they share the test period's errors.
    scored = spread_out(np.arange(len(test.rows)), ORIGINS)
    errors = (logarithm.level(test.actual) - logarithm.level(test.forecasts["network"]))[scored, None]
    past = PastErrors(test.rows[scored] - 1, errors, 0)
    band = Band(past, logarithm, np.ones(horizon), least, *(yield from during(phase, past.tried(periods.split.test))))
    low, high = (band.moved(values, side * past.widths(end), leads) for side in (-1, 1))
    return Future(leads, np.maximum(values, least), baseline, low, high, horizon, False, band)


def _banded(future: Future, band: Band, target: Floats) -> Future:
    end, recent = len(target), target[~np.isnan(target)][-400:]
    widths = np.full(len(future.leads), np.nan)
    widths[: band.past.errors.shape[1]] = band.past.widths(end)
    low, high = (band.moved(future.values, side * widths, future.leads) for side in (-1, 1))
    if band.least == 0 and np.mean(recent == 0) > 1 - COVERAGE:  # no band without 0 could keep its promise
        low = np.where(np.isnan(low), low, 0)
    return replace(future, low=low, high=high, band=band)


def _rehearse(problem: Problem, settings: Settings, trained: TrendSeason) -> Generator[Phase, None, Rehearsal | None]:
    """None if the network does not help."""
    periods, steps = problem.periods, settings.steps or 0
    leads = np.arange(1, max(1, min(MOST_LEADS, len(periods.split.validation) // 2)) + 1)
    training, validation = (
        Examples(periods, periods.ends(part, problem.window, 1), part.stop) for part in periods.split[:2]
    )
    if len(training.ends) < 2 or len(validation.ends) == 0:
        return None
    model, table = untrained(problem, settings, training, trained, leads)
    history = yield from relayed(
        fit(model, table, training, validation),
        lambda told: Phase(phase="refitting", done=told["done"] if "phase" in told else told["step"], total=2 * steps),
    )
    if history.best_step == 0:
        return None
    if table.track is None:
        return Rehearsal(model, table, history.best_step, len(leads))
    ends = problem.sample(validation.ends, 2 * ORIGINS)
    levels = yield from during(
        Phase(phase="refitting", done=steps, total=2 * steps), model.levels_in_chunks(table, ends)
    )
    actual = trained.logarithm.level(periods.target[np.minimum(ends[:, None] + leads, validation.stop - 1)])
    ours, theirs = (
        np.where(validation.known(ends, leads), np.abs(actual - forecast), 0) / table.encoding.label.spread
        for forecast in (levels, table.track.forecast(ends, leads))
    )
    reach = int(np.argmax(np.cumsum((theirs - ours - LEAST_GAIN * theirs).sum(axis=0)))) + 1
    helps = difference(ours[:, :reach].sum(axis=1), theirs[:, :reach].sum(axis=1), 1, level=LENIENT).answer == "better"
    trust = len(ends) / (len(ends) + HALF_TRUST)
    return Rehearsal(model, table, history.best_step, reach, trust) if helps else None


def _refit(problem: Problem, rehearsal: Rehearsal, method: TrendSeason) -> Generator[Phase, None, Floats | None]:
    """The forecasts from the last window, by a network trained on all the data. None if it diverges."""
    periods, steps = problem.periods, rehearsal.steps
    end = len(periods.values)
    everything = Examples(periods, periods.ends(range(end), problem.window, 1), end)
    model, table = untrained(problem, rehearsal.model.settings, everything, method, rehearsal.table.leads)
    done = steps
    try:
        for loss in descend(model, table, everything, steps):
            done += loss is not None
            yield Phase(phase="refitting", done=done, total=2 * steps)
        values: Floats = model.values(model.levels(table, np.array([end - 1])))[0]
    except Refusal as refusal:
        if not diverged(refusal):
            raise
        return None
    return values


def _past_errors(
    periods: Periods, logarithm: Logarithm, rehearsal: Rehearsal | None, ahead: int, least: float
) -> Generator[Phase, None, PastErrors]:
    """Forecast from many earlier origins as from the last, each time with what had been fitted by then."""
    end, held_out = len(periods.values), periods.split.train.stop - 1
    known = np.flatnonzero(~np.isnan(periods.target[:-1]))
    known = known[max(len(known) // 4, 4) :]
    leads = np.arange(1, min(ahead, end // 2) + 1)
    most = max(min(ORIGINS, MOST_ERRORS // len(leads)), 24)
    early, late = spread_out(known[known < held_out], most // 2), spread_out(known[known >= held_out], most)
    groups = [group for part in (early, late) for group in np.array_split(part, REFITS) if len(group)]
    origins, forecasts = np.concatenate([early, late]), [np.zeros((0, len(leads)))]
    for done, group in enumerate(groups):
        phase = Phase(phase="band", done=done, total=len(groups))
        method = yield from during(phase, TrendSeason.fit(periods, int(group[0]) + 1))
        yield phase
        track = method.follow(periods.target[: group[-1] + 1], periods.clock)
        forecasts.append(method.logarithm.value(track.forecast(group, leads)))
    values = np.concatenate(forecasts)
    if rehearsal:
        model, reach = rehearsal.model, min(rehearsal.reach, len(leads))
        readable = (origins >= held_out) & (periods.history[origins] >= model.window)
        phase = Phase(phase="band", done=len(groups), total=len(groups))
        levels = yield from during(phase, model.levels_in_chunks(rehearsal.table, origins[readable]))
        if model.trend_season is None:  # the errors of trend and season say nothing of a network that forecasts alone
            values[:, :reach] = np.nan
        shaped, plain = model.values(levels)[:, :reach], values[readable, :reach]
        values[readable, :reach] = shaped if rehearsal.trust == 1 else plain + rehearsal.trust * (shaped - plain)
    rows = np.minimum(origins[:, None] + leads, end - 1)
    errors = logarithm.level(periods.target[rows]) - logarithm.level(np.maximum(values, least))
    comparable = (origins[:, None] + leads < end) & periods.leads_to(origins[:, None], rows)
    return PastErrors(origins, np.where(comparable, errors, np.nan), held_out)


def _band(
    periods: Periods, past: PastErrors, method: TrendSeason, clock: Floats, least: float
) -> Generator[None, None, Band]:
    end, leads = len(periods.values), np.arange(1, past.errors.shape[1] + 1)
    yield None
    scale = _seasonal_scale(periods, method, clock)
    past = replace(past, errors=past.errors / scale[past.origins[:, None] + leads])
    return Band(past, method.logarithm, scale[end:], least, *(yield from past.tried(periods.split.test)))


def _seasonal_scale(periods: Periods, method: TrendSeason, clock: Floats) -> Floats:
    """How large the errors are at each time of the season, beside their mean."""
    rows = np.flatnonzero(~np.isnan(periods.before_test[:, 0]))[-20_000:]
    forecasts = method.follow(periods.target, periods.clock).forecast(rows - 1, np.array([1]))[1:, 0]
    sizes = np.abs(method.logarithm.level(periods.target[rows[1:]]) - forecasts)
    scale, times = np.ones(len(clock)), clock[rows[1:]]
    for cycle in method.cycles if sizes.any() else ():
        slots, rest = len(cycle.terms), sizes / sizes.mean() - scale[rows[1:]]
        if len(sizes) >= 10 * slots and (found := seasons.measure(times, rest, cycle.period, slots)):
            scale += found.at(clock)
    return np.maximum(scale, 0.2)
