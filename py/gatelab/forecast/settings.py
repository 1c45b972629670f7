"""What a user may choose. Whatever is left as None, `defaults.py` chooses from the data."""

from dataclasses import dataclass
from typing import Literal, TypedDict, get_args

from gatelab.cells import CELLS, CellName
from gatelab.errors import Refusal
from gatelab.networks import Design
from gatelab.networks.design import check_choice, check_range

Transform = Literal["plain", "change", "log_change"]

LIMITS = {
    "window": (1, 200),
    "horizon": (1, 400),
    "units": (1, 64),
    "layers": (1, 3),
    "steps": (1, 20_000),
    "seed": (0, 2**31 - 1),
}
MAX_COLUMNS = 6


@dataclass(frozen=True)
class Settings:
    cell: CellName = "lstm"
    window: int | None = None
    horizon: int = 1
    units: int = 16
    layers: int = 1
    bidirectional: bool = False
    transform: Transform | None = None
    rate: float = 0.01
    steps: int | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        check_choice("cell", self.cell, CELLS)
        check_choice("bidirectional", self.bidirectional, (False, True))
        check_choice("transform", self.transform, (*get_args(Transform), None))
        check_range("rate", self.rate, 1e-6, 100)
        for name, (least, most) in LIMITS.items():
            value = getattr(self, name)
            automatic = value is None and name in ("window", "steps")
            if not automatic and not (type(value) is int and least <= value <= most):
                raise Refusal(f"forecast.bad_{name}", least=least, most=most, value=str(value))

    def design(self, columns: int) -> Design:
        return Design(self.cell, columns, self.units, 1, self.layers, self.bidirectional)


class PlainSettings(TypedDict):
    """`Settings` as JSON holds them."""

    cell: CellName
    window: int | None
    horizon: int
    units: int
    layers: int
    bidirectional: bool
    transform: Transform | None
    rate: float
    steps: int | None
    seed: int
