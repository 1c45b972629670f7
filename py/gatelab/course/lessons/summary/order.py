"""A race that order decides: the sentence has both openers, and the later one counts."""

from collections.abc import Iterator

import numpy as np

from gatelab.cells import Array
from gatelab.networks import Batch
from gatelab.tasks import memory
from gatelab.tasks.memory import DISLIKED, GOOD, JOKINGLY, LIKED, SINCERELY, Contestant, Runner


def meaning(sentences: Array) -> Array:
    sincere = (sentences == SINCERELY).argmax(axis=1) > (sentences == JOKINGLY).argmax(axis=1)
    return np.where(sincere == (sentences[:, -1] == GOOD), LIKED, DISLIKED)


def draw_sentences(count: int, distance: int, rng: np.random.Generator) -> Array:
    sentences = rng.integers(memory.FIRST_FILLER, memory.WORDS, (count, distance + 1))
    np.put_along_axis(sentences, rng.random((count, distance)).argsort(axis=1)[:, :2], [[SINCERELY, JOKINGLY]], 1)
    sentences[:, -1] = rng.choice([GOOD, memory.BAD], count)
    return sentences


def held_out_sentences(distance: int, seed: int) -> Array:
    """Each also with its openers swapped, so that a reader who cannot see order scores exactly 50%."""
    half = draw_sentences(memory.TEST_SENTENCES // 2, distance, np.random.default_rng([seed, 0]))
    return np.vstack([half, np.where(half <= JOKINGLY, SINCERELY + JOKINGLY - half, half)])


class OrderRunner(Runner):
    def __init__(self, network: Contestant, distance: int, seed: int) -> None:
        self.network, self.test, self.accuracies = network, held_out_sentences(distance, seed), {}
        self.batches = self.training_batches(distance, np.random.default_rng([seed, 1]))
        self.score(0)

    def training_batches(self, distance: int, rng: np.random.Generator) -> Iterator[Batch]:
        held_out = {sentence.tobytes() for sentence in self.test}
        while True:
            drawn = draw_sentences(memory.BATCH, distance, rng)
            sentences = drawn[[sentence.tobytes() not in held_out for sentence in drawn]]
            yield Batch(sentences, meaning(sentences))

    def score(self, step: int) -> None:
        self.accuracies[step] = float((self.network.predict(self.test).argmax(axis=1) == meaning(self.test)).mean())
