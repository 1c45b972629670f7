"""From values in their own units to the numbers that a network reads, and back."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from gatelab.forecast.problem import Floats
from gatelab.forecast.scaling import Scaler

CLIP = 1000.0  # spreads from the mean: the gates saturate long before, and float32 stays safe


@dataclass(frozen=True)
class Encoding:
    """In order: the target's logarithm if `log_floor` is set, step-to-step changes where `changes` says, scaling.

    A network cannot put out a level that it never saw, but changes stay in the same range while a trend climbs.
    If the target is read as changes, the label is its change from the window's last value.
    """

    log_floor: float | None
    changes: NDArray[np.bool_]  # one per column
    inputs: Scaler
    label: Scaler

    @classmethod
    def fit(cls, windows: Floats, labels: Floats, changes: NDArray[np.bool_], log_floor: float | None) -> "Encoding":
        """Fit the scalers to training windows (N, window, columns) and their labels (N,)."""
        unit = Scaler(np.zeros(1), np.ones(1))
        raw = cls(log_floor, changes, unit, unit)
        label = Scaler.fit((raw.level(labels) - raw.anchor(windows))[:, None])
        return replace(raw, inputs=Scaler.fit(raw.unscaled(windows)), label=label)

    def level(self, target: Floats) -> Floats:
        """The logarithm goes on as a straight line below its floor, so a later 0 or negative value is no error."""
        if self.log_floor is None:
            return target
        floored = np.maximum(target, self.log_floor)
        levels: Floats = np.log(floored) + (target - floored) / self.log_floor
        return levels

    def value(self, level: Floats) -> Floats:
        """The inverse of `level`."""
        if self.log_floor is None:
            return level
        floor = np.log(self.log_floor)
        values: Floats = np.exp(np.clip(level, floor, 300)) + np.minimum(level - floor, 0) * self.log_floor
        return values

    def anchor(self, windows: Floats) -> Floats:
        return self.level(windows[:, -1, 0]) if self.changes[0] else np.zeros(len(windows))

    def unscaled(self, windows: Floats) -> Floats:
        levels = windows.copy()
        levels[:, :, 0] = self.level(windows[:, :, 0])
        steps = np.diff(levels, axis=1, prepend=levels[:, :1])  # the first value has nothing before it, so 0
        return np.where(self.changes, steps, levels)

    def encode(self, windows: Floats) -> Floats:
        return np.clip(self.inputs.apply(self.unscaled(windows)), -CLIP, CLIP)

    def encode_labels(self, windows: Floats, labels: Floats) -> Floats:
        return np.clip(self.label.apply(self.level(labels) - self.anchor(windows)), -CLIP, CLIP)

    def decode(self, windows: Floats, outputs: Floats) -> Floats:
        return self.value(self.label.undo(outputs) + self.anchor(windows))
