"""From values in their own units to the numbers that a network reads, and back."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from gatelab.forecast.logarithm import Logarithm
from gatelab.forecast.problem import Floats, Rows
from gatelab.forecast.trend_season import Track
from gatelab.scaling import Scaler
from gatelab.windows import window_rows

CLIP = 1000.0  # spreads from the mean: the gates saturate long before, and float32 stays safe
TRACK_CHANNELS = 3
LABELS_AT_ONCE = 50_000
HORIZON_WEIGHT = 4  # in the loss, beside 1 for all the leads together
OUTLYING = 1.5  # spreads, at which a label is cut off unless it is the horizon's: a holiday must not teach much


@dataclass(frozen=True)
class Encoding:
    """In order: the target's logarithm if it has a floor, step-to-step changes where `changes` says, scaling.

    A network cannot put out a level that it never saw, but changes stay in the same range while a trend climbs.
    """

    logarithm: Logarithm
    changes: NDArray[np.bool_]  # one per column
    inputs: Scaler  # one per channel
    label: Scaler  # one per lead


@dataclass(frozen=True)
class Encoded:
    """A table of values under an encoding. Windows are named by their last rows, and have a label for each lead.

    With a `track`, the network answers with a correction to the track's forecast, and reads three more channels: how
    far the track missed each value from one step before, the season, and how far each value lies from its usual level.
    """

    encoding: Encoding
    values: Floats
    window: int
    leads: Rows
    horizon: int
    track: Track | None

    @property
    def weights(self) -> Floats:
        """Of each lead in the loss. Most goes to the horizon, and far leads, being mostly noise, get little."""
        weights = 1 / self.leads / np.sum(1 / self.leads) + HORIZON_WEIGHT * (self.leads == self.horizon)
        scaled: Floats = weights * (HORIZON_WEIGHT / weights.max())
        return scaled

    def at_horizon(self) -> "Encoded":
        label, one = self.encoding.label, self.leads == self.horizon
        encoding = replace(self.encoding, label=Scaler(label.mean[one], label.spread[one]))
        return replace(self, encoding=encoding, leads=self.leads[one])

    def fitted(self, ends: Rows, later: Floats) -> Generator[None, None, "Encoded"]:
        """With the scalers fitted to training windows, and to their `later` values where those are known."""
        labels, known = np.empty_like(later), ~np.isnan(later)
        for part in np.array_split(np.arange(len(ends)), later.size // LABELS_AT_ONCE + 1):
            labels[part] = self._unscaled_labels(ends[part], later[part])
            yield None
        scalers = [
            Scaler.fit(labels[known[:, k], k, None] if known[:, k].any() else np.zeros((1, 1)))
            for k in range(len(self.leads))
        ]
        mean, spread = np.concatenate([s.mean for s in scalers]), np.concatenate([s.spread for s in scalers])
        if self.track:  # so that an answer of 0 corrects nothing
            size = np.sqrt((np.where(known, labels, 0) ** 2).sum(axis=0) / np.maximum(known.sum(axis=0), 1))
            mean, spread = np.zeros_like(mean), np.maximum(size, 1e-100)
        spread = spread / np.sqrt(self.weights)
        yield None
        inputs = Scaler.fit(self._unscaled(ends))
        return replace(self, encoding=replace(self.encoding, inputs=inputs, label=Scaler(mean, spread)))

    def inputs(self, ends: Rows) -> Floats:
        """(N, window, channels)"""
        return np.clip(self.encoding.inputs.apply(self._unscaled(ends)), -CLIP, CLIP)

    def labels(self, ends: Rows, later: Floats) -> Floats:
        """(N, leads). A value that is not known counts as 0: nothing to add."""
        most = np.where(self.leads == self.horizon, CLIP, OUTLYING * np.sqrt(self.weights) if self.track else CLIP)
        return np.nan_to_num(np.clip(self.encoding.label.apply(self._unscaled_labels(ends, later)), -most, most))

    def levels(self, ends: Rows, outputs: Floats) -> Floats:
        """(N, leads): a network's outputs as forecasts, still in logarithms if the target is."""
        return self.encoding.label.undo(outputs) + self._anchor(ends)

    def _anchor(self, ends: Rows) -> Floats:
        """What a label is measured from."""
        if self.track:
            return self.track.forecast(ends, self.leads)
        last = self.encoding.logarithm.level(self.values[ends, :1])
        return last if self.encoding.changes[0] else np.zeros_like(last)

    def _unscaled_labels(self, ends: Rows, later: Floats) -> Floats:
        return self.encoding.logarithm.level(later) - self._anchor(ends)

    def _unscaled(self, ends: Rows) -> Floats:
        rows, track = window_rows(ends, self.window), self.track
        x = self.values[rows]
        x[:, :, 0] = self.encoding.logarithm.level(x[:, :, 0])
        levels = x[:, :, 0]
        # The first value has nothing before it, so its change is 0.
        x = np.where(self.encoding.changes, np.diff(x, axis=1, prepend=x[:, :1]), x)
        if track is None:
            return x
        misses = levels - track.one_step[rows]
        unusual = levels - track.path[rows] - track.usual[ends, None]
        # A model of a wandering series, or of version 2, does not read the last.
        return np.dstack([x, misses, track.season[rows + self.horizon], unusual])[..., : len(self.encoding.inputs.mean)]
