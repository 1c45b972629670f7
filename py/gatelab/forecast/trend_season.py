"""A forecast by trend and season: the Theta method (Assimakopoulos and Nikolopoulos, 2000), with a fading deviation.

    forecast = season + trend + level + persistence^lead × (last value − season − trend − level)

The level is an exponentially weighted mean of what season and trend leave. In a long series the shapes of the day and
the week keep adapting too: see `adapting.py`.
"""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gatelab.calendars import STEP_MONTHS
from gatelab.forecast import adapting, seasons
from gatelab.forecast.adapting import Adjustment
from gatelab.forecast.logarithm import Logarithm, changes_in_logs
from gatelab.forecast.problem import Floats, Periods, Problem, Rows, spread_out
from gatelab.forecast.seasons import YEAR, Cycle

SMOOTHINGS = np.array([1, 0.85, 0.7, 0.55, 0.4, 0.3, 0.22, 0.15, 0.1, 0.06, 0.03, 0.01, 0.003])
PERSISTENCES = np.array([0, 0.3, 0.5, 0.7, 0.85])
LOGS_UNLESS = 1.05  # they make the changes this much larger
SLOWNESS = 0.016  # what a slow level must gain to be chosen, since it would be slow to follow a shift too
USUAL_SMOOTHING = 0.01
MOST_FITTED = 50_000  # the latest values, for the season and the slope
MOST_SMOOTHED = 3000  # for the smoothing
MOST_TRIED = 600  # origins of the forecasts by which it is chosen


@dataclass(frozen=True)
class Track:
    """A series as the method follows it, in levels. Each row's `level` and `deviation` use no later value."""

    method: "TrendSeason"
    season: Floats  # these two go on beyond the data
    path: Floats  # season + trend
    level: Floats
    deviation: Floats
    usual: Floats  # a far slower level
    adjustments: tuple[Adjustment, ...]

    def forecast(self, ends: Rows, leads: Rows) -> Floats:
        """(ends, leads). Leads that pass the clock's end repeat its last time."""
        return self.between(ends[:, None], np.minimum(ends[:, None] + leads, len(self.path) - 1))

    def values(self, ends: Rows, leads: Rows, never_negative: bool) -> Floats:
        """The same in original units."""
        return np.maximum(self.method.logarithm.value(self.forecast(ends, leads)), 0 if never_negative else -np.inf)

    @cached_property
    def one_step(self) -> Floats:
        """Each row as it was forecast from the row before."""
        rows = np.arange(len(self.level))
        levels = self.between(rows - 1, rows)
        levels[0] = self.path[0] + self.level[0]
        return levels

    def between(self, ends: Rows, rows: Rows) -> Floats:
        """The forecast of each row, made at its end."""
        fading = self.deviation[ends] * self.method.persistence ** (rows - ends)
        levels: Floats = self.path[rows] + self.level[ends] + fading
        return sum((adjustment.at(ends, rows) for adjustment in self.adjustments), levels)


@dataclass(frozen=True)
class TrendSeason:
    logarithm: Logarithm
    cycles: tuple[Cycle, ...]
    slope: float  # of the level, on the clock
    smoothing: float  # the newest value's weight in the level
    persistence: float  # the share of a deviation that is left a step later

    @classmethod
    def fit(
        cls, periods: Periods, stop: int, logarithm: Logarithm | None = None
    ) -> Generator[None, None, "TrendSeason"]:
        """Fit to the rows before `stop`. It chooses whether to take logarithms, unless it is told."""
        yield None
        rows = np.flatnonzero(~np.isnan(periods.target[:stop]))[-MOST_FITTED:]
        known, times = periods.target[rows], periods.clock[rows]
        logarithm = logarithm or Logarithm.of(known, changes_in_logs(known) < LOGS_UNLESS)
        rest, cycles = _without_strays(logarithm.level(known)), []
        adapts = len(rows) >= adapting.FEWEST_VALUES and periods.series.step not in STEP_MONTHS
        for period, slots in seasons.candidates(periods.series, periods.clock, periods.found_season):
            yield None
            if cycle := seasons.measure(times, rest, period, slots, adapts and period != YEAR):
                cycles.append(cycle)
                rest = rest - cycle.at(times)
        yield None
        times, rest = times - times.mean(), rest - rest.mean()
        slope = float(times @ rest / (times @ times)) if len(rows) > 2 else 0.0
        slope *= _trusted_share(rest, slope * times)
        rest, short = (rest - slope * times)[-MOST_SMOOTHED:], [cycle for cycle in cycles if cycle.period != YEAR]
        if not (short and adapts):
            return cls(logarithm, tuple(cycles), slope, *_best_smoothing(rest))
        smoothing, persistence, rates = yield from adapting.best_rates(rest, periods.clock[rows][-len(rest) :], short)
        rate_of = dict(zip((cycle.period for cycle in short), rates, strict=True))
        cycles = [replace(cycle, rate=rate_of.get(cycle.period, 0.0)) for cycle in cycles]
        return cls(logarithm, tuple(cycles), slope, smoothing, persistence)

    def season(self, clock: Floats) -> Floats:
        return sum((cycle.at(clock) for cycle in self.cycles), np.zeros(len(clock)))

    def follow(self, target: Floats, clock: Floats) -> Generator[None, None, Track]:
        """`clock` holds the time of each value, and then of each step to forecast."""
        season = self.season(clock)
        path = season + self.slope * (clock - clock[0])
        known = ~np.isnan(target)
        rows, rest = np.flatnonzero(known), (self.logarithm.level(target) - path[: len(target)])[known]
        usual = smoothed(rest, np.array([USUAL_SMOOTHING]))[0]
        yield None
        moving = [cycle for cycle in self.cycles if cycle.rate]
        adjustments = yield from adapting.follow(rest, rows, clock, moving, self.smoothing)
        yield None
        rest = rest - sum(adjustment.at(rows - 1, rows) for adjustment in adjustments)
        level, latest = smoothed(rest, np.array([self.smoothing]))[0], np.maximum(np.cumsum(known) - 1, 0)
        yield None
        return Track(self, season, path, level[latest], (rest - level)[latest], usual[latest], adjustments)


def tested_track(problem: Problem) -> Generator[None, None, Track]:
    """The whole series, followed by a method that was fitted to its training period."""
    periods = problem.periods
    method = yield from TrendSeason.fit(periods, periods.split.train.stop)
    return (yield from method.follow(periods.target, seasons.clock(periods.series, len(problem.leads))))


def smoothed(values: Floats, smoothings: Floats) -> Floats:
    """(smoothings, values): the mean of the values so far, each weighing 1 − smoothing times as much as the next."""
    decay = 1 - smoothings[:, None]
    sums = np.tile(np.array([values - values[0], np.ones(len(values))])[:, None], (1, len(smoothings), 1))
    reach = 1
    while reach < len(values) and decay.max() > 1e-16:  # each pass doubles how far back a sum reaches
        sums[:, :, reach:] += decay * sums[:, :, :-reach]
        reach, decay = 2 * reach, np.where(decay > 1e-16, decay * decay, 0)
    means: Floats = values[0] + sums[0] / sums[1]
    return means


def _without_strays(levels: Floats) -> Floats:
    """One mistyped value must not bend the season or the slope."""
    ordered, edge = np.sort(levels), -(-len(levels) // 100)
    low, high = ordered[min(edge, len(levels) - 1)], ordered[-min(edge + 1, len(levels))]
    return np.clip(levels, 2 * low - high, 2 * high - low) if low < high else levels


def _trusted_share(values: Floats, line: Floats) -> float:
    """Half the slope, since most trends bend. Up to all of it, where the whole line has long forecast far better."""
    lead = max(len(values) // 4, 1)
    stride = -(-len(values) // MOST_TRIED)

    def error(share: float) -> float:
        rest, steps = (values - share * line)[::stride], max(lead // stride, 1)
        return float(np.abs(smoothed(rest, SMOOTHINGS[:-1:3])[:, :-steps] - rest[steps:]).mean(axis=1).min())

    if len(values) < 40 or (half := error(0.5)) == 0:
        return 0.5
    return 0.5 + 0.5 * float(np.clip((0.55 - error(1) / half) / 0.2, 0, 1))


def _best_smoothing(values: Floats) -> tuple[float, float]:
    """The smoothing and the persistence with the least squared error, over short and longer leads alike."""
    if len(values) < 4:
        return 1.0, 0.0
    levels = smoothed(values, SMOOTHINGS)[:, None]
    badness = np.zeros((len(SMOOTHINGS), len(PERSISTENCES)))
    for lead in (1, 3, 9, 27, 81):
        if lead == 1 or lead <= len(values) / 25:
            origins = spread_out(np.arange(len(values) - lead), MOST_TRIED)
            level = levels[..., origins]
            errors = level + (PERSISTENCES**lead)[:, None] * (values[origins] - level) - values[origins + lead]
            badness += np.log((errors**2).mean(axis=-1) + 1e-300)
            badness -= SLOWNESS * np.log(SMOOTHINGS)[:, None] * (lead < 27)
    best = np.unravel_index(badness.argmin(), badness.shape)
    return float(SMOOTHINGS[best[0]]), float(PERSISTENCES[best[1]])
