"""One file per cell: the forward step, with its backward step beneath it."""

from typing import Any

from gatelab.cells.base import Cell, CellGraph, CellName, CellSpec
from gatelab.cells.gru import GRU
from gatelab.cells.lstm import LSTM
from gatelab.cells.maths import Array, sigmoid
from gatelab.cells.rnn import RNN

CELLS: dict[CellName, type[Cell[Any]]] = {"rnn": RNN, "lstm": LSTM, "gru": GRU}

__all__ = ["CELLS", "GRU", "LSTM", "RNN", "Array", "Cell", "CellGraph", "CellName", "CellSpec", "sigmoid"]
