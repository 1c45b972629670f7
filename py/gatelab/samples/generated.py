"""Artificial series whose ingredients are known, so a student can see what a network finds and what it cannot."""

import numpy as np

from gatelab.errors import Refusal
from gatelab.timeseries import TimeSeries

LEVEL = 100.0
MAX_LENGTH = 100_000


def generate(
    *,
    length: int = 400,
    season: float = 10.0,
    period: int = 12,
    trend: float = 0.0,
    noise: float = 1.0,
    walk: float = 0.0,
    seed: int = 0,
) -> TimeSeries:
    """100 + a wave of height `season` + `trend` per step + fresh `noise` + a random walk with steps of size `walk`."""
    if not (1 <= length <= MAX_LENGTH and period >= 2 and seed >= 0):
        raise Refusal("samples.impossible", most=MAX_LENGTH)
    t = np.arange(length)
    jitter, steps = np.random.default_rng(seed).normal(size=(length, 2)).T
    value = LEVEL + season * np.sin(2 * np.pi * t / period) + trend * t + noise * jitter + walk * np.cumsum(steps)
    return TimeSeries.of({"value": value.round(3)})


def random_walk(length: int = 400, seed: int = 0) -> TimeSeries:
    """Each value is the last plus pure chance, so in the long run nothing beats the last value."""
    return generate(length=length, season=0, noise=0, walk=1, seed=seed)
