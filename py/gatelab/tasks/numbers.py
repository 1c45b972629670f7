"""Encoder-decoder: translate digits into Korean words, 123 → 백이십삼."""

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from gatelab.cells import CellName
from gatelab.networks import Batch, Design, EncoderDecoder, OpenLayer
from gatelab.tasks.task import END, Alphabet, Task, held_out

DIGITS, PLACES = "영일이삼사오육칠팔구", ("", "십", "백", "천")
LARGEST = 9999
SHOWPIECE = "123"  # the lesson's example, so it is always kept out of training
LONGEST_ANSWER = 12
BEGIN = "▷"  # stands for the decoder's first input


def in_words(number: int) -> str:
    """The Sino-Korean reading of a number from 1 to 99,999,999. A 0 is not said, nor a 1 before 십, 백 or 천."""
    myriads, rest = divmod(number, 10_000)
    words = "" if myriads == 0 else "만" if myriads == 1 else in_words(myriads) + "만"
    for place in (3, 2, 1, 0):
        digit = rest // 10**place % 10
        if digit > 1 or (digit == 1 and place == 0):
            words += DIGITS[digit]
        if digit > 0:
            words += PLACES[place]
    return words


class Numbers(Task[EncoderDecoder]):
    steps, batch_size, rate = 700, 32, 0.015

    def __init__(self) -> None:
        numbers = [str(number) for number in range(10, LARGEST + 1) if str(number) != SHOWPIECE]
        training, test = held_out(numbers, 299)
        self.training, self.test = [*"123456789", *training], [SHOWPIECE, *test]
        self.alphabet = Alphabet(["0123456789"])
        self.syllables = Alphabet([DIGITS[1:], *PLACES])

    def batch(self, examples: Sequence[str]) -> Batch:
        answers = [self.syllables.encode(in_words(int(digits)) + END) for digits in examples]
        return Batch.padded([self.alphabet.encode(digits) for digits in examples], answers, y_sequences=True)

    def batches(self, seed: int) -> Iterator[Batch]:
        """Nine numbers in ten have four digits, so shorter ones are drawn more often, or they would hardly be met."""
        rng = np.random.default_rng(seed)
        weights = np.array([4.0 ** -len(digits) for digits in self.training])
        for rows in rng.choice(len(weights), (self.steps, self.batch_size), p=weights / weights.sum()):
            yield self.batch([self.training[row] for row in rows])

    def networks(self, cell: CellName, layers: int, seed: int) -> list[EncoderDecoder]:
        design = Design(cell, len(self.alphabet), 40, len(self.syllables), layers, loss="cross_entropy")
        return [EncoderDecoder(design, seed=seed)]

    def translate(self, network: EncoderDecoder, numbers: Sequence[str]) -> list[str]:
        """The decoder hears only its own syllables, never the right ones. A finished answer ends with END."""
        asked = self.batch(numbers)
        answers = islice(network.generate(asked.x, asked.lengths), LONGEST_ANSWER)
        return [self.syllables.decode(tokens) for tokens in np.transpose(list(answers))]

    def score(self, network: EncoderDecoder) -> float:
        """The share of numbers in which every syllable is right."""
        answers = zip(self.test, self.translate(network, self.test), strict=True)
        return float(np.mean([answer == in_words(int(digits)) + END for digits, answer in answers]))

    def opened(self, network: EncoderDecoder, text: str) -> list[tuple[OpenLayer, str]]:
        [answer] = self.translate(network, [text])
        layers = network.open(self.alphabet.encode(text), self.syllables.encode(answer))
        return [(layer, text if layer.name.startswith("encoder") else BEGIN + answer[:-1]) for layer in layers]
