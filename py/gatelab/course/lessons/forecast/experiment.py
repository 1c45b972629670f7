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
    series, vary = series_of(source, data), Vary()
    if ticks["cells"]:
        vary["cell"] = ticks["cells"]
    if ticks["windows"]:
        vary["window"] = sorted(ticks["windows"])
    if ticks["sizes"]:
        vary["units"] = sorted(ticks["sizes"])
    if ticks["inputs"]:
        vary["inputs"] = input_sets(ticks["inputs"])
    return (yield from compare(series, Settings(**settings), vary, ticks["seeds"]))
