"""A fitted forecaster: all that is needed to predict, and nothing of the data."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from gatelab.cells.checks import check_shape, finite_array
from gatelab.forecast.encoding import Encoding
from gatelab.forecast.problem import Floats
from gatelab.forecast.settings import Settings
from gatelab.networks import ManyToOne


@dataclass(frozen=True)
class Model:
    network: ManyToOne
    encoding: Encoding
    settings: Settings  # with every automatic choice filled in
    columns: tuple[str, ...]  # the target first

    @property
    def window(self) -> int:
        assert self.settings.window is not None
        return self.settings.window

    def predict(self, windows: ArrayLike) -> Floats:
        """The target `horizon` steps after each window, all in original units.

        Windows are (N, window, columns), or (N, window) for a single column, as `make_windows` gives them.
        """
        x = finite_array("windows", windows)
        if x.ndim == 2:
            x = x[:, :, None]
        check_shape("windows", x, ("N", self.window, len(self.columns)))
        return self.encoding.decode(x, self.network.predict(self.encoding.encode(x))[:, 0].astype(np.float64))

    @property
    def chunk(self) -> int:
        """How many windows to predict between two yields: a few tens of milliseconds' work in a browser."""
        return max(4, 12_000_000 // (self.window * max(self.network.parameter_count, 1000)))
