"""Finds texts that are nearly the same, by MinHash over runs of nine bytes: three Hangul syllables, or nine letters."""

from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

RUN, HASHES = 9, 128
SHORTEST, LONGEST = 150, 20_000  # bytes; shorter answers to one question are alike by themselves
ALIKE = 0.5  # the share of their runs that two texts have in common

_FACTORS = np.random.default_rng(0).integers(2**63, size=RUN + HASHES, dtype=np.uint64) * np.uint64(2) + np.uint64(1)


@lru_cache(maxsize=2048)
def _signature(text: str) -> NDArray[np.uint64] | None:
    letters = "".join(filter(str.isalnum, text.casefold())).encode()[:LONGEST]
    if len(letters) < SHORTEST:
        return None
    runs = sliding_window_view(np.frombuffer(letters, np.uint8).astype(np.uint64), RUN) @ _FACTORS[:RUN]
    runs ^= runs >> np.uint64(29)
    smallest: NDArray[np.uint64] = (_FACTORS[RUN:, None] * runs).min(axis=1)
    return smallest


def alike(texts: list[str]) -> list[tuple[int, int]]:
    """The places of each such pair, the earlier first."""
    signatures = {place: found for place, text in enumerate(texts) if (found := _signature(text)) is not None}
    places, table = list(signatures), np.array(list(signatures.values()))
    return [
        (places[earlier], place)
        for row, place in enumerate(places)
        for earlier in np.flatnonzero((table[:row] == table[row]).sum(axis=1) >= ALIKE * HASHES).tolist()
    ]
