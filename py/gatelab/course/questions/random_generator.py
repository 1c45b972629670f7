"""Draws that are the same on every platform and in every release, which `random` and NumPy do not promise."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class RandomGenerator:
    """Draw number n is read from the SHA-256 of the key and n."""

    def __init__(self, *key: str | int) -> None:
        self.key = "/".join(map(str, key))
        self.draws = 0

    def whole(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        self.draws += 1
        digest = hashlib.sha256(f"{self.key}#{self.draws}".encode()).digest()
        return low + int.from_bytes(digest) % (high - low + 1)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.whole(0, len(items) - 1)]

    def tenths(self, low: float, high: float) -> float:
        """A number with one decimal place, never 0: multiplying by 0 would hide mistakes."""
        return self.pick([n for n in range(round(10 * low), round(10 * high) + 1) if n]) / 10

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.whole(0, len(left) - 1)) for _ in range(len(left))]

    def distinct(self, count: int, low: int, high: int) -> list[int]:
        return self.shuffled(range(low, high + 1))[:count]
