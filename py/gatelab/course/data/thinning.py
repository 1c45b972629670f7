"""Long lines thinned for a chart, so that a long series costs no more to draw than a short one."""

from collections.abc import Collection, Mapping

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def thinned(
    x: Floats, lines: Mapping[str, Floats], after_gap: NDArray[np.bool_], spans: int, by: Collection[str] = ()
) -> tuple[list[float], dict[str, list[float | None]]]:
    """The lowest and the highest point in each of `spans` spans, of the lines named in `by` or else of all.

    `after_gap` has one entry for each row of data. Rows past its end, such as a forecast's, are all kept.
    """
    end = len(after_gap)
    kept = [_peaks(line[:end], -(-end // spans)) for name, line in lines.items() if not by or name in by]
    rows = np.unique(np.concatenate([*kept, [0], np.arange(end - 1, len(x))]))
    # A long gap gets a point with no value, which breaks the lines.
    gaps = np.diff(np.cumsum(after_gap)[np.minimum(rows, end - 1)]) > 0
    breaks = np.flatnonzero(gaps & (np.diff(x[rows]) > (x[-1] - x[0]) / spans)) + 1
    return np.insert(x[rows], breaks, (x[rows[breaks - 1]] + x[rows[breaks]]) / 2).tolist(), {
        name: [None if value != value else value for value in np.insert(line[rows], breaks, np.nan).tolist()]
        for name, line in lines.items()
    }


def _peaks(line: Floats, size: int) -> NDArray[np.intp]:
    """The lowest and the highest row of each span of `size` rows."""
    spans = np.append(line, np.full(-len(line) % size, np.nan)).reshape(-1, size)
    within = [np.nan_to_num(spans, nan=np.inf).argmin(axis=1), np.nan_to_num(spans, nan=-np.inf).argmax(axis=1)]
    rows: NDArray[np.intp] = np.arange(len(spans)) * size + np.array(within)
    return rows.ravel()
