"""Networks learn best from numbers near 0 with a spread near 1, whatever unit the data came in."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Scaler:
    """(value − mean) / spread, for each column of the last axis."""

    mean: NDArray[np.float64]
    spread: NDArray[np.float64]

    @classmethod
    def fit(cls, training: NDArray[np.float64]) -> "Scaler":
        """Measure the training part alone: the later parts must stay unseen."""
        rows = training.reshape(-1, training.shape[-1])
        mean, spread = rows.mean(axis=0), rows.std(axis=0)
        # A constant column has no spread beyond rounding, and dividing by that would only magnify the rounding.
        constant = spread <= 1e-13 * np.abs(mean)
        return cls(np.where(constant, rows[0], mean), np.where(constant, np.maximum(np.abs(mean), 1), spread))

    def apply(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        return (values - self.mean) / self.spread

    def undo(self, scaled: NDArray[np.float64]) -> NDArray[np.float64]:
        return scaled * self.spread + self.mean
