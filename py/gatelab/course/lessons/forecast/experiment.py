"""One-button experiments: every combination of the ticked settings, over several seeds."""

from collections.abc import Generator
from typing import TypedDict

from gatelab.cells import CellSpec
from gatelab.course.bridge import exposed
from gatelab.course.data.lab import DataSource, series_of
from gatelab.forecast import Settings
from gatelab.forecast.comparison import Comparison, Vary, compare, input_sets
from gatelab.forecast.settings import PlainSettings


class Ticks(TypedDict):
    """A setting with no tick stays as it is set. Of `inputs`, none, each alone and all together are tried."""

    cells: list[CellSpec]
    windows: list[int]
    sizes: list[int]
    inputs: list[str]
    seeds: int


@exposed
def run(
    source: DataSource, settings: PlainSettings, ticks: Ticks, data: bytes = b""
) -> Generator[Comparison | None, None, Comparison]:
    inputs = input_sets(ticks["inputs"]) if ticks["inputs"] else []
    vary = Vary(cell=ticks["cells"], window=sorted(ticks["windows"]), units=sorted(ticks["sizes"]), inputs=inputs)
    return compare(series_of(source, data), Settings(**settings), vary, ticks["seeds"])
