"""Numbers by which a model knows the examples that it was trained on, without holding them."""

import zlib
from collections.abc import Generator, Sequence

import numpy as np

from gatelab.cells import Array
from gatelab.classify.encoding import chunks
from gatelab.classify.examples import Floats
from gatelab.classify.splitting import gists

MIXER = np.uint64(0x9E3779B97F4A7C15)


def of_texts(texts: Sequence[str]) -> Generator[None, None, Array]:
    found = []
    for chunk in chunks(texts):
        encoded = (gist.encode("utf-8", "surrogatepass") for gist in gists(chunk))
        found.append(np.fromiter((zlib.crc32(gist) << 32 | zlib.crc32(gist[::-1]) for gist in encoded), np.uint64))
        yield None
    return np.concatenate(found)


def of_rows(values: Floats, length: int) -> Array:
    """One for the run of `length` rows from each row on. Readings count as float32, which every platform agrees on."""
    rows = np.zeros(len(values), np.uint64)
    for channel in values.T:
        rows = _mixed(rows, (np.clip(channel, -1e38, 1e38) + 0.0).astype(np.float32).view(np.uint32))
    runs = np.zeros(max(0, len(values) - length + 1), np.uint64)
    for lag in range(length):
        runs = _mixed(runs, rows[lag : lag + len(runs)])
    return runs


def _mixed(before: Array, more: Array) -> Array:
    mixed: Array = (before ^ (before >> np.uint64(29)) ^ more) * MIXER
    return mixed
