"""Recurrent networks in plain NumPy, written to be read."""

from gatelab.cells import GRU, LSTM, RNN, sigmoid

__all__ = ["GRU", "LSTM", "RNN", "sigmoid"]
