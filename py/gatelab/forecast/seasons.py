"""What repeats with the clock: the shape of a day, a week or a year, measured by classical decomposition."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gatelab.autocorrelation import autocorrelation
from gatelab.calendars import DAY, STEP_MONTHS, months_of, seconds_of
from gatelab.timeseries import TimeSeries

Floats = NDArray[np.float64]

LONGEST_SEASON = 60  # rows, of one that the calendar does not suggest
YEAR = 365.2425  # days
YEAR_SLOTS = 24  # for days and weeks, whose own dates are too noisy to have a term each
MOST_SLOTS = 2016  # a week of five-minute readings
BEYOND_CHANCE = 2  # standard deviations of the F statistic
DOUBT = 1.5  # a season keeps 1 − DOUBT / F of its size, after James and Stein


def clock(series: TimeSeries, ahead: int = 0) -> Floats:
    """The time of each row and of `ahead` more: in months since 1970 if steps are months or longer, else in days.

    An undated series counts its rows.
    """
    if (times := series.times_with(ahead)) is None:
        return np.arange(float(len(series) + ahead))
    return months_of(times).astype(np.float64) if series.step in STEP_MONTHS else seconds_of(times) / DAY


@dataclass(frozen=True)
class Cycle:
    period: float  # on the clock
    terms: Floats  # what it adds, at evenly spaced points of its period
    rate: float = 0.0  # the share of each error by which its slot adapts

    def slots(self, times: Floats) -> NDArray[np.intp]:
        return (_cells(times, self.period, len(self.terms)) % len(self.terms)).astype(np.intp)

    def at(self, times: Floats) -> Floats:
        slots = len(self.terms)
        if self.period == YEAR:  # its slots are coarser than the rows
            return np.interp(times * (slots / YEAR) % slots, np.arange(slots + 1), np.append(self.terms, self.terms[0]))
        return self.terms[self.slots(times)]


def _cells(times: Floats, period: float, slots: int) -> Floats:
    """A cell is one slot of one period: a certain January, or a certain Monday's 9 o'clock."""
    return np.floor(times * (slots / period) + 0.5001)  # a time halfway between two must not depend on rounding


def _repeats(values: Floats, peak: float, trough: float) -> list[int]:
    """The lags at which the autocorrelation has its highest peaks, above `peak`, and then falls below `trough`."""
    longest = min(LONGEST_SEASON, len(values) // 3)
    likeness = np.nan_to_num([autocorrelation(values, lag) for lag in range(2 * longest)]).tolist()
    peaks = [
        lag
        for lag in range(2, longest + 1)
        if likeness[lag] >= max(peak, likeness[lag - 1], likeness[lag + 1]) and min(likeness[lag : 2 * lag]) < trough
    ]
    return [lag for lag in peaks if likeness[lag] >= 0.85 * max(likeness[other] for other in peaks)]


def find_season(values: Floats, calendar: int | None = None) -> int | None:
    """The values less their straight trend show a season under noise; the changes show one under a wandering level."""
    if len(values) < 6:
        return None
    beyond_chance = float(np.clip(4 / np.sqrt(len(values)), 0.2, 0.5))
    known = np.flatnonzero(~np.isnan(values))
    slope = np.polyfit(known, values[known], 1)[0] if len(known) > 2 else 0
    detrended = values - slope * np.arange(len(values))
    lags = _repeats(detrended, 0.5, -0.25) or _repeats(np.diff(values), beyond_chance, 0.05)
    # A season's multiples repeat as well as it does, so the shortest lag is the season, unless the calendar says.
    return calendar if calendar in lags else min(lags, default=None)


def candidates(series: TimeSeries, times: Floats, found: int | None) -> list[tuple[float, int]]:
    """The periods to try, each with its slots: the calendar's, and a season of `found` rows that the values show."""
    tick = float(np.median(np.diff(times)))
    if series.times is None:
        calendar = []
    elif series.step in STEP_MONTHS:
        calendar = [(12.0, 12 // STEP_MONTHS[series.step])]
    else:
        calendar = [(days, round(days / tick)) for days in (1.0, 7.0) if tick <= days / 2]
        calendar += [(YEAR, YEAR_SLOTS)] if tick <= 7 else []
    even = np.mean(np.isclose(np.diff(times[:1000]), tick)) > 0.95  # else a count of rows is no span of time
    own = [(found * tick, found)] if found and found != series.season and even else []
    return [(period, slots) for period, slots in calendar + own if 2 <= slots <= MOST_SLOTS]


def measure(times: Floats, values: Floats, period: float, slots: int, adapts: bool = False) -> Cycle | None:
    """The cycle in known values, shrunk towards 0 as far as it is in doubt. None if chance would explain it.

    Recent periods may weigh more, but not for a cycle that `adapts`, which will catch up with them by itself.
    """
    cells, cell_of = np.unique(_cells(times, period, slots), return_inverse=True)
    means = np.bincount(cell_of, values) / np.bincount(cell_of)
    slot = (cells % slots).astype(np.intp)
    filled = np.unique(slot)
    used = len(filled)
    if used < 2 or len(cells) < 2 * used:
        return None
    # Neighbours share a wandering level, which could pass for a season. Their differences do not.
    by_changes = _f_statistic(slot[1:], np.diff(means), slots)
    detrended = means - _moving_average(means, used)
    by_values = _f_statistic(slot, detrended, slots)
    bar = 1 + BEYOND_CHANCE * np.sqrt(2 / (used - 1) + 2 / (len(cells) - used))
    if by_values <= DOUBT or (by_changes < bar and by_values < 3 * bar):
        return None
    age = (cells[-1] - cells) // slots
    decay = 1 if adapts else _best_decay(slot, age, detrended, slots)
    weights = decay**age
    sums = np.bincount(slot, weights * (detrended - detrended.mean()), slots)
    terms = sums / np.maximum(np.bincount(slot, weights, slots), 1e-300)
    terms = np.interp(np.arange(slots), filled, terms[filled], period=slots)
    return Cycle(period, terms * (1 - DOUBT / by_values))


def _best_decay(slot: NDArray[np.intp], age: Floats, values: Floats, slots: int) -> float:
    """How much a period should weigh beside the next: less if the season's shape has been changing."""
    recent = age < 30
    table = np.full((int(age[recent].max()) + 1, slots), np.nan)
    table[age[recent].astype(np.intp), slot[recent]] = values[recent]
    known, filled = ~np.isnan(table), np.nan_to_num(table)
    older = np.arange(len(table)) - np.arange(len(table))[:, None]

    def error(decay: float) -> float:  # of foretelling each period from the older ones
        weights = np.where(older > 0, decay ** np.abs(older), 0)
        total = weights @ known
        misses = (weights @ filled) / np.maximum(total, 1e-300) - filled
        return float(np.abs(np.where(known & (total > 0), misses, 0)).sum())

    return min((1, 0.75, 0.5), key=lambda decay: error(decay) * (1 + 0.05 * (1 - decay)))  # a near tie goes to 1


def _moving_average(values: Floats, span: int) -> Floats:
    """Centred means over one period. At both ends, where no whole period fits, they go on as a straight line."""
    sums = np.concatenate([[0], np.cumsum(values - values[0])])
    means = (sums[span:] - sums[:-span]) / span + values[0]
    centres, rows = np.arange(len(means)) + (span - 1) / 2, np.arange(len(values))
    slope = (means[-1] - means[0]) / (len(means) - 1)
    averages: Floats = np.interp(rows, centres, means - slope * centres) + slope * rows
    return averages


def _f_statistic(slot: NDArray[np.intp], values: Floats, slots: int) -> float:
    """How much more the slots differ than the values within one."""
    values = values - values.mean()
    counts = np.bincount(slot, minlength=slots)
    means = np.bincount(slot, values, slots) / np.maximum(counts, 1)
    used = int(np.count_nonzero(counts))
    between = float(counts @ means**2) / max(used - 1, 1)
    within = float(np.sum((values - means[slot]) ** 2)) / max(len(values) - used, 1)
    return between / max(within, 1e-12 * between, 1e-300)
