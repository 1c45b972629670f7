"""Recurrent networks in plain NumPy, written to be read."""

from gatelab.cells import GRU, LSTM, RNN, sigmoid
from gatelab.metrics import direction_accuracy, mae, mape, rmse
from gatelab.windows import make_windows

__all__ = ["GRU", "LSTM", "RNN", "direction_accuracy", "mae", "make_windows", "mape", "rmse", "sigmoid"]
