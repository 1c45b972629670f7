"""An 80% band, measured: its width at each lead comes from the errors made at that lead from earlier origins."""

from collections.abc import Generator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from gatelab.forecast.problem import Floats, Rows

COVERAGE = 0.8
FEWEST_ERRORS = 8
ENOUGH_ORIGINS = 40  # rows, and three more for each step of the lead: older errors count only to make these up
ALLOWANCE = 0.05  # how much wider the band is when its errors come from a single stretch as long as the lead
CHECKS = 6  # times in the test period at which the band is set anew and then tried


@dataclass(frozen=True)
class PastErrors:
    """Actual less forecast, in levels, from origins whose forecasts were fitted to nothing later than themselves."""

    origins: Rows
    errors: Floats  # (origins, leads from 1), NaN where the value is not known
    held_out: int  # the first origin that is recent enough always to count

    def widths(self, stop: int) -> Floats:
        """For each lead, from the errors known before the row `stop`."""
        leads = np.arange(1, self.errors.shape[1] + 1)
        widths = half_widths(np.where(self.origins[:, None] + leads < stop, self.errors, np.nan), self, leads)
        # Neighbouring leads err alike, so their mean is steadier than each. The band ends at its first hole.
        reach = int(np.argmax(np.append(np.isnan(widths), True)))
        sums, near = np.concatenate([[0], np.cumsum(widths[:reach])]), leads[:reach] // 3
        first, last = leads[:reach] - near - 1, np.minimum(leads[:reach] + near, reach)
        widths[:reach], widths[reach:] = (sums[last] - sums[first]) / (last - first), np.nan
        return widths

    def tried(self, test: range) -> Generator[None, None, tuple[int, int]]:
        """How many test values lay in the band as it stood before them, and how many had one."""
        held = checked = 0
        edges = np.unique(np.linspace(test.start, test.stop, CHECKS + 1).astype(np.intp))
        for start, stop in pairwise(edges):
            yield None
            room = self.widths(start) - np.abs(self.errors[(self.origins >= start - 1) & (self.origins < stop - 1)])
            held, checked = held + int(np.sum(room >= 0)), checked + int(np.sum(~np.isnan(room)))
        return held, checked


def half_widths(errors: Floats, past: PastErrors, leads: Rows) -> Floats:
    """For each column of errors (origins, leads), the distance that the next error should stay within, or NaN."""
    origins, known = past.origins[:, None], ~np.isnan(errors)
    latest = np.where(known, origins, 0).max(axis=0, initial=0)
    known &= origins >= np.minimum(past.held_out, latest - ENOUGH_ORIGINS - 3 * leads)
    counts = known.sum(axis=0)
    if not counts.any():
        return np.full(len(leads), np.nan)
    ordered = np.sort(np.where(known, np.abs(errors), np.inf), axis=0)
    rank = np.minimum(np.ceil(COVERAGE * (counts + 1)), counts).astype(np.intp) - 1  # as in conformal prediction
    # Forecasts over overlapping stretches share their luck, and few independent errors understate the next one.
    stretches = (latest - np.where(known, origins, latest).min(axis=0) + 1) / leads
    widths = ordered[rank, np.arange(len(leads))] * (1 + ALLOWANCE / stretches)
    return np.where((counts >= FEWEST_ERRORS) & (stretches >= 1), widths, np.nan)
