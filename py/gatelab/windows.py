"""One long series becomes many samples, and the samples are split by time."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gatelab.errors import Refusal


def make_windows(series: ArrayLike, window: int, horizon: int = 1) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each run of `window` values is an input x. Its label y lies `horizon` steps after the run's last value.

    A series (T,) gives x (N, window) and y (N,); a series (T, D) gives x (N, window, D) and y (N, D).
    """
    values = np.atleast_1d(np.asarray(series, dtype=np.float64))
    check_window(len(values), window, horizon)
    last = np.arange(window - 1, len(values) - horizon)  # where each window ends
    x = values[window_rows(last, window)]
    y = values[last + horizon]
    return x, y


def window_rows(last: NDArray[np.intp], window: int) -> NDArray[np.intp]:
    """The row numbers (N, window) of the windows that end at the rows `last`."""
    return last[:, None] + np.arange(1 - window, 1)


def check_window(length: int, window: int, horizon: int) -> None:
    if not all(isinstance(size, int | np.integer) and size >= 1 for size in (window, horizon)):
        raise Refusal("windows.not_positive")
    if length < window + horizon:
        raise Refusal("windows.too_short", length=length, window=window, horizon=horizon, needed=window + horizon)


class Split(NamedTuple):
    train: range
    validation: range
    test: range


def split_by_time(count: int, validation: float = 0.2, test: float = 0.2) -> Split:
    """The oldest of `count` items train, the next share validates, and the newest share tests."""
    if not (validation >= 0 and test >= 0 and validation + test < 1):
        raise Refusal("windows.shares")
    test_start = count - round(count * test)
    validation_start = test_start - round(count * validation)
    return Split(range(validation_start), range(validation_start, test_start), range(test_start, count))
