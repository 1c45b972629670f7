"""What the three tasks share: characters as tokens, and examples kept out of training."""

import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, TypeVar

import numpy as np

from gatelab.cells import Array, CellName
from gatelab.networks import Batch, Network, OpenLayer
from gatelab.training import Adam, Progress, train

END, UNKNOWN = "⏎", "□"
Wiring = TypeVar("Wiring", bound=Network)
Example = TypeVar("Example")


def tidy(text: str) -> str:
    """Whole syllables and single spaces, without the invisible characters that come along with pasted text."""
    spaced = " ".join(unicodedata.normalize("NFC", text).replace(END, " ").split())
    seen = (one for one in spaced if unicodedata.category(one) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(seen).split())


class Alphabet:
    """Numbers the commonest characters of some texts. Token 0 is END, and token 1 stands for any other character."""

    def __init__(self, texts: Iterable[str], most: int | None = None) -> None:
        counts = Counter("".join(texts).replace(UNKNOWN, ""))
        self.characters = [END, UNKNOWN, *(one for one, _ in counts.most_common(most))]
        self.tokens = {one: token for token, one in enumerate(self.characters)}

    def __len__(self) -> int:
        return len(self.characters)

    def encode(self, text: str) -> list[int]:
        return [self.tokens.get(one, 1) for one in text]

    def decode(self, tokens: Array) -> str:
        """The characters up to and with the first END."""
        text, end, _ = "".join(self.characters[token] for token in tokens).partition(END)
        return text + end

    def strangers(self, text: str) -> list[str]:
        return [one for one in dict.fromkeys(text) if one not in self.tokens]


def held_out(examples: Sequence[Example], count: int) -> tuple[list[Example], list[Example]]:
    """The examples to train on, and `count` others to test on. No example is in both, or twice in either.

    The split is the same for every seed, so that runs can be compared.
    """
    distinct = list(dict.fromkeys(examples))
    shuffled = [distinct[row] for row in np.random.default_rng(0).permutation(len(distinct))]
    return shuffled[count:], shuffled[:count]


class Task(ABC, Generic[Wiring]):
    """Examples, and one or more networks that learn from the same batches of them."""

    steps: int
    batch_size: int
    rate: float
    alphabet: Alphabet
    training: list[str]
    test: list[str]

    @abstractmethod
    def batch(self, examples: Sequence[str]) -> Batch: ...

    @abstractmethod
    def networks(self, cell: CellName, layers: int, seed: int) -> list[Wiring]:
        """Untrained ones."""

    @abstractmethod
    def score(self, network: Wiring) -> float:
        """The share that it gets right of the test examples."""

    @abstractmethod
    def opened(self, network: Wiring, text: str) -> list[tuple[OpenLayer, str]]:
        """Each cell at work on this text, with the characters that it reads, in its own order."""

    def batches(self, seed: int) -> Iterator[Batch]:
        return self.batch(self.training).shuffled(self.batch_size, seed)

    def train(self, network: Wiring, seed: int) -> Iterator[Progress]:
        """The learning rate winds down over the last third, so that a run settles and does not end on a wobble."""
        optimiser = Adam(self.rate)
        for progress in train(network, self.batches(seed), optimiser, self.steps):
            optimiser.rate = self.rate * min(1, 3 * (1 - progress.step / self.steps))
            yield progress
