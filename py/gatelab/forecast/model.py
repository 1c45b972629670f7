"""A fitted forecaster: all that is needed to predict, and nothing of the data."""

import unicodedata
import zlib
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gatelab.cells.checks import check_shape, finite_array
from gatelab.errors import Refusal
from gatelab.forecast.encoding import Encoded, Encoding
from gatelab.forecast.problem import Floats, Periods, Rows
from gatelab.forecast.seasons import clock
from gatelab.forecast.settings import Settings
from gatelab.forecast.trend_season import TrendSeason
from gatelab.jobs import finish
from gatelab.networks import ManyToOne
from gatelab.preparation import Preparation
from gatelab.timeseries import Step

# Between two yields, each about 20 ms in a browser: weights × steps × windows, and the values to encode.
WORK_AT_ONCE, VALUES_AT_ONCE = 300_000_000, 100_000


class DataOrigin(TypedDict):
    """The data that a model was fitted to, as far as it takes to know that data, or its kind, again."""

    step: Step
    dated: bool
    tick: float  # the usual distance between two rows, on the clock
    rows: int  # in the training and validation periods
    fingerprint: int  # of the target in those rows


def origin_of(periods: Periods, rows: int) -> DataOrigin:
    fingerprint = zlib.crc32(np.nan_to_num(periods.target[:rows]).astype("<f8").tobytes())
    dated, tick = periods.series.times is not None, float(np.median(np.diff(periods.clock)))
    return DataOrigin(step=periods.series.step, dated=dated, tick=tick, rows=rows, fingerprint=fingerprint)


@dataclass(frozen=True)
class Model:
    network: ManyToOne
    encoding: Encoding
    settings: Settings  # with every automatic choice filled in
    columns: tuple[str, ...]  # the target first
    trend_season: TrendSeason | None = None  # what the network corrects, unless it forecasts alone
    never_negative: bool = False
    origin: DataOrigin | None = None  # unknown for a file of version 1
    preparation: Preparation = field(default_factory=Preparation)  # the steps that made its data
    trust: tuple[float, ...] = (1.0,)  # for each output, the share of its answer that is used

    @property
    def leads(self) -> Rows:
        """How far ahead each output looks. Models of versions 1 and 2 have one output, for the horizon."""
        return np.arange(1, len(self.trust) + 1) if len(self.trust) > 1 else np.array([self.settings.horizon])

    @property
    def reach(self) -> int:
        """The furthest lead that the network shapes."""
        return int(self.leads[np.array(self.trust) > 0].max(initial=0))

    def shapes(self, leads: Rows | int) -> NDArray[np.bool_]:
        return np.append(np.array(self.trust) > 0, False)[np.searchsorted(self.leads, leads)]

    @property
    def window(self) -> int:
        assert self.settings.window is not None
        return self.settings.window

    @property
    def chunk(self) -> int:
        """How many windows to predict between two yields."""
        steps = min(WORK_AT_ONCE // self.network.parameter_count, VALUES_AT_ONCE // self.network.design.inputs)
        return max(steps // self.window, 1)

    def predict(self, windows: ArrayLike) -> Floats:
        """The target `horizon` steps after each window, all in original units.

        Windows are (N, window, columns), or (N, window) for a single column, as `make_windows` gives them.
        They carry no dates and no past, so trend and season take both from each window itself. `apply` knows them.
        """
        x = finite_array("windows", windows)
        if x.ndim == 2:
            x = x[:, :, None]
        check_shape("windows", x, ("N", self.window, len(self.columns)))
        if self.trend_season is None:
            table = finish(self._encoded(x.reshape(-1, x.shape[2]), np.zeros(0)))
            return self.at_horizon(table, np.arange(1, len(x) + 1) * self.window - 1)
        tables = (finish(self._encoded(one, self._matching_clock(one[:, 0], int(self.leads[-1])))) for one in x)
        return np.array([self.at_horizon(table, np.array([self.window - 1]))[0] for table in tables])

    def read(self, periods: Periods, ahead: int = 0) -> Generator[None, None, Encoded]:
        """A series as this model reads it, ready to be forecast `ahead` steps past its end."""
        return self._encoded(periods.values, self.clock(periods, max(ahead, int(self.leads[-1]))))

    def clock(self, periods: Periods, ahead: int) -> Floats:
        """The times of a series, and of `ahead` more rows, on the clock that this model's season keeps."""
        dated = periods.series.times is not None
        if self.origin is None or (self.origin["dated"] == dated and (dated or self.saw(periods))):
            return clock(periods.series, ahead)
        return self._matching_clock(periods.target, ahead)

    def outputs(self, table: Encoded, ends: Rows) -> Floats:
        outputs: Floats = self.network.predict(table.inputs(ends)).astype(np.float64) * self.trust
        return outputs

    def at_horizon(self, table: Encoded, ends: Rows) -> Floats:
        outputs = self.outputs(table, ends)[:, self.leads == self.settings.horizon]
        return self.values(table.at_horizon().levels(ends, outputs))[:, 0]

    def forecasts(self, table: Encoded, periods: Periods, origins: Rows, leads: Rows) -> Generator[None, None, Floats]:
        """(origins, leads), in original units. NaN where the network does not shape a lead, or lacks a whole window.

        A lead with no output of its own takes the next one's, from a window that ends that much earlier.
        """
        shaped, values = self.shapes(leads), np.full((len(origins), len(leads)), np.nan)
        output = np.searchsorted(self.leads, leads[shaped])
        ends = np.maximum(origins[:, None] + leads[shaped] - self.leads[output], 0)
        whole = (periods.history[ends] >= self.window) & (periods.stretch[ends] == periods.stretch[origins, None])
        read = np.unique(ends[whole])
        levels = np.zeros((len(read) + 1, len(self.trust)))
        for start in range(0, len(read), self.chunk):
            yield None
            part = read[start : start + self.chunk]
            levels[start : start + len(part)] = table.levels(part, self.outputs(table, part))
        values[:, shaped] = np.where(whole, self.values(levels[np.searchsorted(read, ends), output]), np.nan)
        return values

    def values(self, levels: Floats) -> Floats:
        values = self.encoding.logarithm.value(levels)
        return np.maximum(values, 0) if self.never_negative else values

    def saw(self, periods: Periods) -> bool:
        """Whether the series starts with the very values that this model was fitted to."""
        own = self.origin
        return own is not None and origin_of(periods, own["rows"])["fingerprint"] == own["fingerprint"]

    def find_columns(self, names: Sequence[str]) -> list[str]:
        """This model's columns among `names`, however they are spelt: ℃ or °C, in capitals, or with spaces."""
        spelt = {_plain(name): name for name in names}
        if any(_plain(column) not in spelt for column in self.columns):
            raise Refusal("forecast.other_columns", columns=", ".join(self.columns))
        return [column if column in names else spelt[_plain(column)] for column in self.columns]

    def _encoded(self, values: Floats, times: Floats) -> Generator[None, None, Encoded]:
        track = (yield from self.trend_season.follow(values[:, 0], times)) if self.trend_season else None
        return Encoded(self.encoding, values, self.window, self.leads, self.settings.horizon, track)

    def _matching_clock(self, target: Floats, ahead: int) -> Floats:
        """Times for undated values: those at which the season fits their first rows best."""
        tick, method = self.origin["tick"] if self.origin else 1.0, self.trend_season
        times = tick * np.arange(len(target) + ahead, dtype=np.float64)
        if method is None or not method.cycles:
            return times
        steps = round(max(cycle.period for cycle in method.cycles) / tick)
        changes = np.diff(method.logarithm.level(target[: self.window + 1]))
        expected = np.diff(method.season(tick * np.arange(steps + len(changes), dtype=np.float64)))
        misfit = np.nansum((np.lib.stride_tricks.sliding_window_view(expected, len(changes)) - changes) ** 2, axis=1)
        return times + tick * int(misfit.argmin())


def _plain(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
