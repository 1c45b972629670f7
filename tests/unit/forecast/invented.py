import numpy as np

from gatelab.timeseries import TimeSeries


def dated(columns, start="2000-01", every=1):
    """From the target's values, or from several columns by name."""
    columns, first = columns if isinstance(columns, dict) else {"value": columns}, np.datetime64(start)
    steps = every * np.arange(len(next(iter(columns.values()))))
    return TimeSeries.of(columns, first + steps.astype(f"m8[{np.datetime_data(first.dtype)[0]}]"))


def noise(count, seed=0):
    return np.random.default_rng(seed).normal(size=count)


def shifting_days(count=900):
    """Hours whose daily peak drifts later and later, over weather that swings slowly. One value is blank."""
    t = np.arange(count)
    weather = np.convolve(noise(count + 29), 0.9 ** np.arange(30) * np.cos(np.arange(30) / 2), "valid")
    values = 20 * np.sin(2 * np.pi * (t / 24 - t / 3000)) + weather
    values[300] = np.nan
    return dated(values, "2024-03-04T00")
