"""Rows to a series: in order of time, one row per time."""

import numpy as np
from numpy.typing import NDArray

from gatelab.tables.choices import Duplicates
from gatelab.tables.numbers import Numbers
from gatelab.timeseries import Times

Values = NDArray[np.float64]
USUAL_WINDOW = 12


def run_starts(times: Times) -> NDArray[np.intp]:
    """Where each new time begins, in sorted times."""
    return np.flatnonzero(np.concatenate([[True], times[1:] != times[:-1]]))


def clashes(values: Values, starts: NDArray[np.intp]) -> NDArray[np.intp]:
    """The times, by their place in `starts`, that have differing values. A blank differs from nothing."""
    return np.flatnonzero(np.fmax.reduceat(values, starts) > np.fmin.reduceat(values, starts))


def merged(values: Values, starts: NDArray[np.intp], rule: Duplicates | None) -> Values:
    """One value per time, from the values that are there."""
    present = ~np.isnan(values)
    counts = np.add.reduceat(present.astype(np.intp), starts)
    if rule in ("mean", "sum"):
        totals = np.add.reduceat(np.where(present, values, 0), starts)
        result = totals if rule == "sum" else totals / np.maximum(counts, 1)
    elif rule == "last":
        result = values[np.maximum.reduceat(np.where(present, np.arange(len(values)), 0), starts)]
    else:
        result = values[np.minimum.reduceat(np.where(present, np.arange(len(values)), len(values) - 1), starts)]
    return np.where(counts > 0, result, np.nan)


def blanks_may_be_zero(numbers: Numbers) -> bool:
    """Whether an amount has so many blanks among its values that most windows would be lost, as rainfall has."""
    present = np.flatnonzero(~np.isnan(numbers.values))
    if not len(present) or numbers.values[present].min() < 0:
        return False
    blank = numbers.blank[present[0] : present[-1] + 1]
    if len(blank) <= USUAL_WINDOW or blank.mean() < 0.1:
        return False
    runs = np.diff(np.flatnonzero(np.concatenate([[True], blank, [True]]))) - 1
    return bool(np.maximum(runs - USUAL_WINDOW, 0).sum() < 0.5 * (len(blank) - USUAL_WINDOW))
