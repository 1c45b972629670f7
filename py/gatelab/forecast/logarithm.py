"""A logarithm that goes on as a straight line below a floor, so that a later 0 or negative value is no error."""

import math
from dataclasses import dataclass

import numpy as np

from gatelab.forecast.problem import Floats


@dataclass(frozen=True)
class Logarithm:
    """Between values and levels. With no floor, a level is the value itself."""

    floor: float | None

    @classmethod
    def of(cls, training: Floats, wanted: bool) -> "Logarithm":
        return cls(float(np.nanmin(training)) / 2 if wanted else None)

    def level(self, values: Floats) -> Floats:
        if self.floor is None:
            return values
        floored = np.maximum(values, self.floor)
        levels: Floats = np.log(floored) + (values - floored) / self.floor
        return levels

    def value(self, levels: Floats) -> Floats:
        if self.floor is None:
            return levels
        floor = np.log(self.floor)
        values: Floats = np.exp(np.clip(levels, floor, 300)) + np.minimum(levels - floor, 0) * self.floor
        return values


def changes_in_logs(known: Floats) -> float:
    """Box and Cox's comparison: the changes of the logs, brought back to the typical value, over the plain changes.

    Below 1, logs suit the series.
    """
    plain = np.abs(np.diff(known)).sum()
    if known.min() <= 0 or plain == 0:
        return math.inf
    logs = np.log(known)
    return float(np.abs(np.diff(logs)).sum() * np.exp(logs.mean()) / plain)
