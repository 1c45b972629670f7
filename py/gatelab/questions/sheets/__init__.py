"""Printable worksheets: the numbers from a function here, and the words from the TOML file of the same name.

A maker gives None for numbers that do not suit hand calculation, and is then asked again.
"""

from collections.abc import Callable
from typing import Literal

from gatelab.questions.dice import Dice
from gatelab.questions.sheets import cells, series
from gatelab.questions.wording import Values

SheetName = Literal["lstm", "gru", "gradients", "windows", "metrics"]
MAKERS: dict[SheetName, Callable[[Dice], Values | None]] = {
    "lstm": cells.lstm,
    "gru": cells.gru,
    "gradients": cells.gradients,
    "windows": series.windows,
    "metrics": series.metrics,
}


def numbers(sheet: SheetName, seed: int, version: str) -> Values:
    """Everything that one version of a sheet gives or asks for. Its key is filled from the same values."""
    dice = Dice(seed, "sheet", sheet, version)
    while (values := MAKERS[sheet](dice)) is None:
        pass
    return values
