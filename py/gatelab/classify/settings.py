"""What a user may choose. Whatever is left as None is chosen from the data."""

from dataclasses import asdict, dataclass
from typing import TypedDict, cast

from gatelab.cells import CellSpec
from gatelab.cells.custom import checked_cell
from gatelab.errors import Refusal
from gatelab.networks import Design
from gatelab.networks.design import check_choice, check_range

MAX_SENTENCES = 300_000
LIMITS: dict[str, tuple[float, float]] = {
    "units": (1, 64),
    "steps": (1, 20_000),
    "rate": (1e-6, 1),
    "seed": (0, 2**31 - 1),
    "examples": (10, MAX_SENTENCES),
    "window": (2, 200),
    "seeds": (1, 10),
}


def check_limit(name: str, value: object) -> None:
    least, most = LIMITS[name]
    if not (type(value) is int and least <= value <= most):
        raise Refusal("classify.bad_setting", name=name, least=f"{least:,}", most=f"{most:,}", value=str(value))


@dataclass(frozen=True)
class Settings:
    cell: CellSpec = "lstm"
    units: int = 24
    steps: int | None = None
    rate: float = 0.015
    seed: int = 0
    examples: int | None = None  # train on only so many
    window: int | None = None  # rows of a log in one example, or the steps that a whole recording is resampled to
    shuffle_labels: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "cell", checked_cell(self.cell))
        check_choice("shuffle_labels", self.shuffle_labels, (False, True))
        check_range("rate", self.rate, *LIMITS["rate"])
        for name in ("units", "seed"):
            check_limit(name, getattr(self, name))
        for name in ("steps", "examples", "window"):
            if getattr(self, name) is not None:
                check_limit(name, getattr(self, name))

    def plain(self) -> "ClassifierSettings":
        return cast(ClassifierSettings, asdict(self))

    def design(self, inputs: int, classes: int) -> Design:
        return Design(self.cell, inputs, self.units, classes, loss="cross_entropy")


class ClassifierSettings(TypedDict):
    """`Settings` as JSON holds them."""

    cell: CellSpec
    units: int
    steps: int | None
    rate: float
    seed: int
    examples: int | None
    window: int | None
    shuffle_labels: bool
