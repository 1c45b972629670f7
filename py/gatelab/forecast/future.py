"""The forecast beyond the data's end: trend and season, corrected by the tested network at the leads that it shapes.

After training, trend and season are fitted again to all the data. A loaded model is used just as it is.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from gatelab.forecast import seasons
from gatelab.forecast.band import COVERAGE, PastErrors
from gatelab.forecast.encoding import Encoded
from gatelab.forecast.logarithm import Logarithm
from gatelab.forecast.model import Model
from gatelab.forecast.problem import Floats, Periods, Rows, spread_out
from gatelab.forecast.trend_season import Track, TrendSeason
from gatelab.jobs import Phase, during

ORIGINS = 200  # after the training period, and half as many within it
MOST_ERRORS = 150_000  # origins × leads
REFITS = 4  # of trend and season while the band is measured, within the training period and again after it


@dataclass(frozen=True)
class Band:
    """The errors are in levels, over their season's `scale`, so that a wet summer gets more room than a dry winter."""

    past: PastErrors
    logarithm: Logarithm
    scale: Floats  # at each lead
    never_negative: bool
    held: int
    checked: int

    @property
    def least(self) -> float:
        return 0 if self.never_negative else -np.inf

    def moved(self, values: Floats, errors: Floats, leads: Rows) -> Floats:
        """The values at some leads, had their forecast erred so."""
        return self.logarithm.value(self.logarithm.level(values) + errors * self.scale[leads - 1])


@dataclass(frozen=True)
class Future:
    leads: Rows  # steps after the last known value
    values: Floats
    baseline: Floats  # by trend and season alone. NaN for a loaded model that has none
    low: Floats  # NaN where there is no band
    high: Floats
    network_reach: int = 0  # the furthest lead that the network shapes
    refitted: bool = False
    band: Band | None = None

    @property
    def band_reach(self) -> int:
        return int(self.leads[~np.isnan(self.low)].max(initial=0))


NO_FUTURE = Future(np.zeros(0, np.intp), *(np.zeros(0),) * 4)


def usual_ahead(periods: Periods, horizon: int) -> int:
    season = periods.series.season or periods.found_season or 12
    return max(horizon, min(season * -(-12 // season), 24, len(periods.values) // 4))


def refitted_future(model: Model, table: Encoded, periods: Periods, ahead: int) -> Generator[Phase, None, Future]:
    """`table` is the series as the model read it in the test."""
    end, leads, phase = len(periods.values), np.arange(1, ahead + 1), Phase(phase="refitting", done=0, total=1)
    model = replace(model, never_negative=bool(np.nanmin(periods.target) >= 0))
    # The network can correct only a forecast on the scale that it knows.
    logarithm = model.encoding.logarithm if model.trend_season and model.reach else None
    method = yield from during(phase, TrendSeason.fit(periods, end, logarithm))
    clock = seasons.clock(periods.series, max(ahead, len(model.leads), table.horizon))
    track = yield from during(phase, method.follow(periods.target, clock))
    shaped, baseline = yield from during(phase, _forecasts(model, table, track, periods, np.array([end - 1]), leads))
    past = yield from _past_errors(model, table, periods, method.logarithm, ahead)
    phase = Phase(phase="band", done=1, total=1)
    scale = yield from during(phase, _seasonal_scale(periods, track, clock))
    past = replace(past, errors=past.errors / scale[past.origins[:, None] + leads[: past.errors.shape[1]]])
    tried = yield from during(phase, past.tried(periods.split.test))
    band = Band(past, method.logarithm, scale[end:], model.never_negative, *tried)
    return _banded(shaped[0], baseline[0], band, periods.target, refitted=True)


def own_future(model: Model, periods: Periods, ahead: int) -> Generator[None, None, Future]:
    """Nothing is fitted, so a network that forecasts alone reaches only as far as its outputs."""
    end, table = len(periods.values), (yield from model.read(periods, ahead))
    leads = np.arange(1, (ahead if table.track else min(ahead, model.reach)) + 1)
    shaped, baseline = yield from _forecasts(model, table, table.track, periods, np.array([end - 1]), leads)
    if np.isnan(_either(shaped, baseline)).any():
        return NO_FUTURE
    logarithm, leads = model.encoding.logarithm, leads[: max(len(periods.split.test) // 2, 1)]
    origins = spread_out(np.arange(max(periods.split.test.start, model.window) - 1, end - 1), _most_origins(leads))
    values = _either(*(yield from _forecasts(model, table, table.track, periods, origins, leads)))
    past = PastErrors(origins, _errors(periods, logarithm, origins, values), 0)
    band = Band(past, logarithm, np.ones(ahead), model.never_negative, *(yield from past.tried(periods.split.test)))
    return _banded(shaped[0], baseline[0], band, periods.target, refitted=False)


def _forecasts(
    model: Model, table: Encoded, track: Track | None, periods: Periods, origins: Rows, leads: Rows
) -> Generator[None, None, tuple[Floats, Floats]]:
    """The network's, NaN where it shapes none; and those of the track alone, which it corrects unless it is alone."""
    shaped = yield from model.forecasts(replace(table, track=table.track and track), periods, origins, leads)
    return shaped, track.values(origins, leads, model.never_negative) if track else np.full_like(shaped, np.nan)


def _either(shaped: Floats, baseline: Floats) -> Floats:
    return np.where(np.isnan(shaped), baseline, shaped)


def _most_origins(leads: Rows) -> int:
    return max(min(ORIGINS, MOST_ERRORS // len(leads)), 24)


def _banded(shaped: Floats, baseline: Floats, band: Band, target: Floats, refitted: bool) -> Future:
    values, leads = _either(shaped, baseline), np.arange(1, len(shaped) + 1)
    recent, widths = target[~np.isnan(target)][-400:], np.full(len(leads), np.nan)
    widths[: band.past.errors.shape[1]] = band.past.widths(len(target))
    low, high = (np.maximum(band.moved(values, side * widths, leads), band.least) for side in (-1, 1))
    if band.never_negative and np.mean(recent == 0) > 1 - COVERAGE:  # no band without 0 could keep its promise
        low = np.where(np.isnan(low), low, 0)
    return Future(leads, values, baseline, low, high, int(leads[~np.isnan(shaped)].max(initial=0)), refitted, band)


def _past_errors(
    model: Model, table: Encoded, periods: Periods, logarithm: Logarithm, ahead: int
) -> Generator[Phase, None, PastErrors]:
    """Forecast from many earlier origins as from the last, each time with what had been fitted by then."""
    end, held_out = len(periods.values), periods.split.train.stop - 1
    known = np.flatnonzero(~np.isnan(periods.target[:-1]))
    known, leads = known[max(len(known) // 4, 4) :], np.arange(1, min(ahead, end // 2) + 1)
    most, clock = _most_origins(leads), seasons.clock(periods.series, table.horizon)
    early, late = spread_out(known[known < held_out], most // 2), spread_out(known[known >= held_out], most)
    groups = [group for part in (early, late) for group in np.array_split(part, REFITS) if len(group)]
    forecasts = [np.zeros((0, len(leads)))]
    for done, group in enumerate(groups):
        phase, unseen = Phase(phase="band", done=done, total=len(groups)), group[0] >= held_out
        corrected = unseen and model.trend_season and model.reach
        fitting = TrendSeason.fit(periods, int(group[0]) + 1, model.encoding.logarithm if corrected else None)
        method = yield from during(phase, fitting)
        track = yield from during(phase, method.follow(periods.target[: group[-1] + 1], clock))
        shaped, values = yield from during(phase, _forecasts(model, table, track, periods, group, leads))
        if model.trend_season is None:  # the errors of trend and season say nothing of a network that forecasts alone
            values[:, model.shapes(leads)] = np.nan
        forecasts.append(_either(shaped, values) if unseen else values)
    origins = np.concatenate([early, late])
    return PastErrors(origins, _errors(periods, logarithm, origins, np.concatenate(forecasts)), held_out)


def _errors(periods: Periods, logarithm: Logarithm, origins: Rows, values: Floats) -> Floats:
    return logarithm.level(periods.later(origins, np.arange(1, values.shape[1] + 1))) - logarithm.level(values)


def _seasonal_scale(periods: Periods, track: Track, clock: Floats) -> Generator[None, None, Floats]:
    """How large the errors are at each time of the season, beside their mean."""
    rows = np.flatnonzero(~np.isnan(periods.before_test[:, 0]))[-20_000:][1:]
    sizes = np.abs(track.method.logarithm.level(periods.target[rows]) - track.between(rows - 1, rows))
    scale = np.ones(len(clock))
    for cycle in track.method.cycles if sizes.any() else ():
        yield None
        slots, rest = len(cycle.terms), sizes / sizes.mean() - scale[rows]
        if len(sizes) >= 10 * slots and (found := seasons.measure(clock[rows], rest, cycle.period, slots)):
            scale += found.at(clock)
    return np.maximum(scale, 0.2)
