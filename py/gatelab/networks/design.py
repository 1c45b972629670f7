"""A network's shape, as plain values that a file can hold."""

from collections.abc import Collection
from dataclasses import dataclass
from numbers import Integral, Real

from gatelab.cells import CellSpec
from gatelab.cells.custom import checked_cell
from gatelab.errors import Refusal
from gatelab.networks.losses import LOSSES, LossName


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if value not in list(choices):
        raise Refusal("network.choice", name=name, value=str(value), choices=", ".join(map(str, choices)))


def check_count(name: str, value: object, least: int = 1) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise Refusal("network.count", name=name, value=str(value), least=least)


def check_range(name: str, value: object, least: float, most: float) -> None:
    if not isinstance(value, Real) or not least <= float(value) <= most:
        raise Refusal("network.range", name=name, value=str(value), least=f"{least:g}", most=f"{most:g}")


@dataclass(frozen=True)
class Design:
    """`inputs` and `outputs` count the numbers in a vector, or the kinds of token."""

    cell: CellSpec  # a name, a custom cell, or the graph as which it travels
    inputs: int
    units: int
    outputs: int
    layers: int = 1
    bidirectional: bool = False
    loss: LossName = "squared_error"

    def __post_init__(self) -> None:
        object.__setattr__(self, "cell", checked_cell(self.cell))
        check_choice("loss", self.loss, LOSSES)
        check_choice("bidirectional", self.bidirectional, (False, True))
        for name in ("inputs", "units", "outputs", "layers"):
            check_count(name, getattr(self, name))

    @property
    def width(self) -> int:
        """The numbers that a layer puts out at each step."""
        return self.units * (2 if self.bidirectional else 1)

    @property
    def classifies(self) -> bool:
        return self.loss == "cross_entropy"
