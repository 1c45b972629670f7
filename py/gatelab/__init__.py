"""Recurrent networks in plain NumPy, written to be read."""

import os
import sys
from collections.abc import Callable
from typing import Any

# The command's products are too small for threads, which wait on each other when a core is busy, and round differently.
# NumPy reads this as it loads, which is before any of the command's own code runs.
if {"gatelab", "gatelab.exe", "gatelab.cli"} & {*map(os.path.basename, sys.orig_argv[1:3])}:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from numpy import tanh

from gatelab.cells import GRU, LSTM, RNN, sigmoid
from gatelab.cells.maths import relu, softplus
from gatelab.metrics import direction_accuracy, mae, mape, rmse
from gatelab.windows import make_windows

__all__ = [
    "GRU",
    "LSTM",
    "RNN",
    "custom_cell",
    "direction_accuracy",
    "mae",
    "make_windows",
    "mape",
    "relu",
    "rmse",
    "sigmoid",
    "softplus",
    "tanh",
]


def custom_cell(step: Callable[..., Any]) -> Any:
    """Make a cell of `step(x, h, …, w)`, which returns the new states in that order.

    Naming a weight makes it: `w.W…` is (H, D), `w.U…` is (H, H), and any other is (H,).
    """
    from gatelab.cells.custom import traced_kind  # here, since the page starts without it

    return traced_kind(step)
