"""The library and the command line under CPython, on a usual input and one ten times as large."""

import statistics
import subprocess
import sys
import tempfile
import timeit
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.files import weather_file
from gatelab import GRU, LSTM, RNN, direction_accuracy, make_windows, mape

REPEATS = 3


def trace(kind, steps, _):
    rng = np.random.default_rng(0)
    shapes = {"W": (16, 3), "U": (16, 16), "b": 16}
    weights = {name: rng.normal(size=shape) for letter, shape in shapes.items() for name in kind.weight_names(letter)}
    return partial(kind.from_weights(**weights).run, rng.normal(size=(steps, 3)))


def windows(count, _):
    return partial(make_windows, np.random.default_rng(0).normal(size=count), window=24, horizon=1)


def scores(count, _):
    last, actual, predicted = np.random.default_rng(0).normal(size=(3, count))
    return lambda: (mape(actual, predicted), direction_accuracy(last, actual, predicted))


def command(name, rows, folder):
    file = folder / f"{rows}.csv"
    file.write_bytes(weather_file(rows, 0))
    return partial(
        subprocess.run, [sys.executable, "-m", "gatelab.cli", name, file, "--json"], capture_output=True, check=True
    )


CASES = {
    **{f"{kind.__name__}.run": (partial(trace, kind), 200) for kind in (RNN, LSTM, GRU)},
    "make_windows": (windows, 40_000),
    "mape, direction_accuracy": (scores, 40_000),
    "gatelab inspect": (partial(command, "inspect"), 40_000),
    "gatelab forecast": (partial(command, "forecast"), 40_000),
}


def run(_):
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for case, (prepare, size) in CASES.items():
            usual, large = (
                1000 * statistics.median(timeit.repeat(prepare(n, Path(folder)), number=1, repeat=REPEATS))
                for n in (size, 10 * size)
            )
            times = {"usual_ms": round(usual, 1), "ten_times_ms": round(large, 1), "ratio": round(large / usual, 1)}
            rows.append({"case": case, "size": size, **times})
    return rows
