"""What goes wrong when a series is split as if its samples had no order."""

import numpy as np
from numpy.typing import NDArray

from gatelab.windows import split_by_time, window_rows

Rows = NDArray[np.intp]


def train_and_test(count: int, test: float, seed: int | None = None) -> tuple[Rows, Rows]:
    """The sample numbers of each part: split by time, or with a `seed`, shuffled first."""
    order = np.arange(count) if seed is None else np.random.default_rng(seed).permutation(count)
    split = split_by_time(count, validation=0, test=test)
    return np.sort(order[split.train]), np.sort(order[split.test])


def leaked_rows(train: Rows, test: Rows, window: int, horizon: int) -> Rows:
    """The rows of the series that are a test sample's label, and yet lie inside a training sample's window."""
    answers = test + window - 1 + horizon
    seen = window_rows(train + window - 1, window)
    return answers[np.isin(answers, seen)]


def recite(x: NDArray[np.float64], y: NDArray[np.float64], train: Rows, test: Rows) -> NDArray[np.float64]:
    """A model that only memorises: each test row gets the y of the training row whose x is nearest."""
    nearest = np.abs(x[test, None] - x[train]).argmin(axis=1)
    answers: NDArray[np.float64] = y[train[nearest]]
    return answers
