"""Seasons that keep changing shape, as in Taylor's double seasonal Holt-Winters method (2003).

Each one-step error moves the level a little, and also the slot of each cycle in which it fell: 9 o'clock, and Monday's
9 o'clock. A cold week thus raises the mornings of the next days, without waiting for a new fit.
"""

import itertools
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from gatelab.forecast.problem import Floats, Rows, spread_out
from gatelab.forecast.seasons import MOST_SLOTS, Cycle

FEWEST_VALUES = 200
MOST_FOLLOWED = 50_000  # the latest values
STEPS_AT_ONCE = 500
SMOOTHINGS = (0.003, 0.02, 0.1, 0.3, 1.0)
RATES = ((0.03, 0.1, 0.2, 0.4), (0.1, 0.2, 0.35))  # for the shortest cycle, and for each longer one
PERSISTENCES = np.array([0, 0.5, 0.8, 0.9, 0.96, 0.985])
MOST_TRIED = 400  # origins of the forecasts by which the rates are chosen


@dataclass(frozen=True)
class Adjustment:
    """What one cycle's slots had learned by each row."""

    slots: Rows  # of every row, and beyond the data
    keys: Floats  # slot + row / rows, sorted, of each update. The first stands before them all
    values: Floats  # the slot's value after that update

    @classmethod
    def of(cls, slots: Rows, rows: Rows, values: Floats) -> "Adjustment":
        keys = slots[rows] + rows / len(slots)
        order = np.argsort(keys)
        return cls(slots, np.append(-1, keys[order]), np.concatenate([np.zeros((1, *values.shape[1:])), values[order]]))

    def at(self, ends: Rows, rows: Rows) -> Floats:
        """For the slot of each row, as it stood at its end."""
        latest = np.searchsorted(self.keys, self.slots[rows] + ends / len(self.slots), side="right") - 1
        return self.values[np.where(self.keys[latest] >= self.slots[rows], latest, 0)]


def _steps(values: Floats, slots: list[Rows], smoothing: Any, rates: Sequence[Any]) -> Generator[None, None, Floats]:
    """For each value: its one-step error, the level, and its slot of each cycle. Rates may be arrays, to try many."""
    places = np.column_stack(slots) + MOST_SLOTS * np.arange(len(slots))  # one numbering for the slots of all cycles
    level, terms, pieces = float(values[:24].mean()) + 0 * smoothing, [0.0] * (MOST_SLOTS * len(slots)), []
    for start in range(0, len(values), STEPS_AT_ONCE):
        yield None
        piece, steps = slice(start, start + STEPS_AT_ONCE), []
        for value, own in zip(values[piece].tolist(), places[piece].tolist(), strict=True):
            error = value - level
            for place in own:
                error = error - terms[place]
            level = level + smoothing * error
            for cycle, place in enumerate(own):
                terms[place] = terms[place] + rates[cycle] * error
            steps.append([error, level, *[terms[place] for place in own]])
        pieces.append(np.array(steps))
    return np.concatenate(pieces)


def follow(
    values: Floats, rows: Rows, clock: Floats, cycles: Sequence[Cycle], smoothing: float
) -> Generator[None, None, tuple[Adjustment, ...]]:
    """What each cycle learns from the known values, which stand at `rows`."""
    if not cycles:
        return ()
    slots, rates, latest = [cycle.slots(clock) for cycle in cycles], [c.rate for c in cycles], rows[-MOST_FOLLOWED:]
    steps = yield from _steps(values[-MOST_FOLLOWED:], [one[latest] for one in slots], smoothing, rates)
    return tuple(Adjustment.of(one, latest, learned) for one, learned in zip(slots, steps.T[2:], strict=True))


def best_rates(
    values: Floats, times: Floats, cycles: Sequence[Cycle]
) -> Generator[None, None, tuple[float, float, list[float]]]:
    """The smoothing, the persistence and each cycle's rate that forecast best, from one step to two short periods."""
    slots, rows = [cycle.slots(times) for cycle in cycles], np.arange(len(values))
    tried = [(a, *rates) for a, *rates in itertools.product(SMOOTHINGS, *RATES[: len(cycles)]) if a + sum(rates) < 1.1]
    smoothing, *rates = np.array(tried).T[[0, *(min(number + 1, 2) for number in range(len(cycles)))]]
    errors, levels, *learned = (yield from _steps(values, slots, smoothing, rates)).transpose(1, 0, 2)
    adjustments = [Adjustment.of(one, rows, terms) for one, terms in zip(slots, learned, strict=True)]
    reach = min(2 * max(min(len(cycle.terms) for cycle in cycles), 7), len(values) // 8)
    ends, badness = spread_out(rows[len(rows) // 8 : -reach], MOST_TRIED), np.zeros((len(PERSISTENCES), len(tried)))
    for lead in (1, 3, reach // 4, reach // 2, reach):
        yield None
        misses = values[ends + lead, None] - levels[ends] - sum(one.at(ends, ends + lead) for one in adjustments)
        fading = (PERSISTENCES**lead)[:, None, None] * errors[ends] * (1 - smoothing)
        badness += np.log(np.abs(misses - fading).mean(axis=1) + 1e-300)
    persistence, best = np.unravel_index(badness.argmin(), badness.shape)
    return float(smoothing[best]), float(PERSISTENCES[persistence]), [float(rate[best]) for rate in rates]
