"""What a user may choose. Whatever is left as None, `defaults.py` chooses from the data."""

from dataclasses import dataclass
from typing import Literal, TypedDict, get_args

from gatelab.cells import CellSpec
from gatelab.cells.custom import checked_cell
from gatelab.errors import Refusal
from gatelab.networks import Design
from gatelab.networks.design import check_choice, check_range

# The first is the default: the network corrects a forecast by trend and season. With the rest it forecasts alone,
# from values, changes or changes of logarithms, and "alone" picks one of those three.
Transform = Literal["trend_season", "alone", "plain", "change", "log_change"]

LIMITS: dict[str, tuple[float, float]] = {
    "window": (1, 200),
    "horizon": (1, 400),
    "units": (1, 64),
    "layers": (1, 3),
    "steps": (1, 20_000),
    "seed": (0, 2**31 - 1),
    "rate": (1e-6, 100),
    "ahead": (1, 20_000),
    "seeds": (1, 10),
    "runs": (1, 200),
}
MAX_COLUMNS = 25  # a category or a part of the calendar takes several


def check_limit(name: str, value: object) -> None:
    least, most = LIMITS[name]
    if not (type(value) is int and least <= value <= most):
        raise Refusal(f"forecast.bad_{name}", least=least, most=most, value=str(value))


@dataclass(frozen=True)
class Settings:
    cell: CellSpec = "lstm"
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
        object.__setattr__(self, "cell", checked_cell(self.cell))
        check_choice("bidirectional", self.bidirectional, (False, True))
        check_choice("transform", self.transform, (*get_args(Transform), None))
        check_range("rate", self.rate, *LIMITS["rate"])
        for name in ("window", "horizon", "units", "layers", "steps", "seed"):
            if getattr(self, name) is not None or name not in ("window", "steps"):
                check_limit(name, getattr(self, name))

    def design(self, channels: int, outputs: int = 1) -> Design:
        return Design(self.cell, channels, self.units, outputs, self.layers, self.bidirectional)


class PlainSettings(TypedDict):
    """`Settings` as JSON holds them."""

    cell: CellSpec
    window: int | None
    horizon: int
    units: int
    layers: int
    bidirectional: bool
    transform: Transform | None
    rate: float
    steps: int | None
    seed: int
