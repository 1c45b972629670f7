"""Everything that the kernels' module holds."""

from collections.abc import Callable, Iterable
from typing import Any

from bundler.kernels import routines
from bundler.kernels.cells import TracedCell
from bundler.kernels.extension import module_text
from bundler.kernels.product import product
from bundler.kernels.wat import Code
from gatelab.cells import Cell

SHARED: list[Callable[..., Any]] = [
    product,
    routines.add_rows,
    routines.sum_of_squares,
    routines.softmax,
    routines.adam,
]


def kernels_text(cells: Iterable[type[Cell[Any]]]) -> str:
    traced = [function for kind in cells for function in TracedCell(kind).functions()]
    return module_text([*(Code(write.__name__, write) for write in SHARED), *traced])
