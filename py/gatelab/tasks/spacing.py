"""Many-to-many: say after each syllable whether a space follows, reading in one direction or in both."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from gatelab.cells import Array, CellName
from gatelab.networks import Batch, Design, ManyToMany, OpenLayer, softmax
from gatelab.tasks.sentences import composed
from gatelab.tasks.task import UNKNOWN, Alphabet, Task, held_out

BLOTTED = 0.04  # the share of syllables hidden in training, so that a stranger in a student's sentence is no shock


def squeezed(sentence: str) -> str:
    return sentence.replace(" ", "")


def spaces_after(sentence: str) -> list[bool]:
    """For each character that is not a space, whether one follows. The sentence's end counts as a space."""
    return [position == len(word) for word in sentence.split() for position in range(1, len(word) + 1)]


class Spacing(Task[ManyToMany]):
    steps, batch_size, rate = 240, 16, 0.02

    def __init__(self) -> None:
        self.training, candidates = held_out(composed(2200), 200)
        studied = squeezed("\n".join(self.training))
        self.test = [sentence for sentence in candidates if squeezed(sentence) not in studied][:150]
        self.alphabet = Alphabet(map(squeezed, self.training))

    def batch(self, examples: Sequence[str]) -> Batch:
        xs = [self.alphabet.encode(squeezed(sentence)) for sentence in examples]
        return Batch.padded(xs, [list(map(int, spaces_after(sentence))) for sentence in examples], y_sequences=True)

    def batches(self, seed: int) -> Iterator[Batch]:
        rng = np.random.default_rng(seed)
        for batch in super().batches(seed):
            blots = rng.random(batch.x.shape) < BLOTTED
            yield replace(batch, x=np.where(blots, self.alphabet.tokens[UNKNOWN], batch.x))

    def networks(self, cell: CellName, layers: int, seed: int) -> list[ManyToMany]:
        """One direction with 32 units, and two with 16 each: the one-way network is not the smaller."""
        one_way = Design(cell, len(self.alphabet), 32, 2, layers, loss="cross_entropy")
        two_way = replace(one_way, units=16, bidirectional=True)
        return [ManyToMany(one_way, seed=seed), ManyToMany(two_way, seed=seed)]

    def probabilities(self, network: ManyToMany, sentences: Sequence[str]) -> list[Array]:
        """For each sentence, the probability of a space in each gap between two of its characters."""
        asked = self.batch(sentences)
        rows = softmax(network.predict(asked.x, asked.lengths))[:, :, 1]
        return [row[: len(squeezed(sentence)) - 1] for row, sentence in zip(rows, sentences, strict=True)]

    def score(self, network: ManyToMany) -> float:
        """The share of sentences in which every gap is right."""
        answers = zip(self.test, self.probabilities(network, self.test), strict=True)
        return float(
            np.mean([(probabilities > 0.5).tolist() == spaces_after(one)[:-1] for one, probabilities in answers])
        )

    def opened(self, network: ManyToMany, text: str) -> list[tuple[OpenLayer, str]]:
        read = squeezed(text)
        return [(layer, read[::-1] if layer.reverse else read) for layer in network.open(self.alphabet.encode(read))]
