"""One-to-many: write sentences a character at a time, in the manner of a given text."""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from itertools import islice
from pathlib import Path

import numpy as np

from gatelab.cells import Array, CellName
from gatelab.errors import Refusal
from gatelab.messages import Language
from gatelab.networks import Batch, Design, OneToMany, OpenLayer, softmax
from gatelab.networks.batch import pad
from gatelab.tasks.task import END, UNKNOWN, Alphabet, Task, held_out, tidy

MOST_CHARACTERS, LEAST_CHARACTERS, LEAST_SENTENCES = 60_000, 200, 10
LONGEST = 48  # a longer sentence is learned in pieces
MOST_KINDS = 1000  # every kind of character makes every step slower
MOST_TESTS = 24
CHARACTERS_PER_STEP = 320  # long sentences come in smaller batches, so that any text trains in about the same time
SENTENCE_BREAK = re.compile(r"(?<=[.!?…]) |(?<=[.!?…][\"'”’]) |(?<=[。！？])")


def story(language: Language) -> str:
    return Path(__file__).with_name(f"story.{language}.txt").read_text(encoding="utf-8")


def sentences_of(text: str) -> list[str]:
    """Each different sentence or line, once."""
    found = (part.strip() for line in text.splitlines() for part in SENTENCE_BREAK.split(tidy(line)))
    return list(dict.fromkeys(piece for sentence in found for piece in textwrap.wrap(sentence, LONGEST)))


def with_temperature(scores: Array, temperature: float) -> Array:
    """A low temperature widens the gaps between scores, and a high one narrows them."""
    temperature = max(temperature, 1e-9)  # we cannot divide by 0
    return softmax(scores / temperature)


class Writing(Task[OneToMany]):
    rate = 0.016

    def __init__(self, text: str) -> None:
        if len(text) > MOST_CHARACTERS:
            raise Refusal("tasks.long_text", count=f"{len(text):,}", most=f"{MOST_CHARACTERS:,}")
        if text.count("\ufffd") > len(text) / 20:
            raise Refusal("tasks.garbled")
        sentences = sentences_of(text)
        size = sum(map(len, sentences))
        if size < LEAST_CHARACTERS or len(sentences) < LEAST_SENTENCES:
            needs = {"least": LEAST_CHARACTERS, "least_sentences": LEAST_SENTENCES}
            raise Refusal("tasks.short_text", count=size, sentences=len(sentences), **needs)
        self.training, candidates = held_out(sentences, min(max(len(sentences) // 8, 2), MOST_TESTS))
        # A sentence that is part of a longer one would have been seen after all.
        studied = "\n".join(self.training)
        self.test = [sentence for sentence in candidates if sentence not in studied]
        if not self.test:
            raise Refusal("tasks.repetitive")
        self.alphabet = Alphabet(self.training, MOST_KINDS)
        # A short text would only be learned by heart in more steps, and a long one needs them to be seen at all.
        self.steps = 300 if size < 2500 else min(max(size // 400 * 20, 460), 1500)
        self.batch_size = min(12, CHARACTERS_PER_STEP * len(sentences) // size)

    def batch(self, examples: Sequence[str]) -> Batch:
        """The only input is END, as if a sentence had just finished. The network has to write all the rest."""
        y, lengths = pad("y", [self.alphabet.encode(sentence + END) for sentence in examples])
        return Batch(np.full(len(y), self.alphabet.tokens[END]), y, y_lengths=lengths)

    def networks(self, cell: CellName, layers: int, seed: int) -> list[OneToMany]:
        kinds = len(self.alphabet)
        return [OneToMany(Design(cell, kinds, 48, kinds, layers, loss="cross_entropy"), seed=seed)]

    def score(self, network: OneToMany) -> float:
        """How often its first guess at the next character is right. "Some other character" never is."""
        _, rows, targets = network.forward(self.batch(self.test))
        right = network.read_out(rows).argmax(axis=1) == targets
        return float(np.mean(right & (targets != self.alphabet.tokens[UNKNOWN])))

    def opened(self, network: OneToMany, text: str) -> list[tuple[OpenLayer, str]]:
        first, *rest = self.alphabet.encode(END + text + END)
        return [(layer, END + text) for layer in network.open(first, rest)]

    def baseline(self) -> float:
        """The score for always guessing the commonest character."""
        [(commonest, _)] = Counter(END.join(self.training)).most_common(1)
        tested = END.join(self.test) + END
        return tested.count(commonest) / len(tested)

    def _legible(self, network: OneToMany) -> OneToMany:
        """The same network, but it never writes "some other character"."""
        legible = deepcopy(network)
        legible.b_y[self.alphabet.tokens[UNKNOWN]] = -1e9
        return legible

    def write(self, network: OneToMany, prompt: str, temperature: float, count: int, seed: int) -> list[str]:
        """`count` ways to go on from the prompt. One that finishes its sentence ends with END."""
        answers = self._legible(network).generate(
            [self.alphabet.encode(END + prompt)] * count, temperature=temperature, seed=seed
        )
        return [self.alphabet.decode(tokens) for tokens in np.transpose(list(islice(answers, LONGEST + 1)))]

    def probabilities(self, network: OneToMany, prompt: str, temperature: float) -> Array:
        """The probability of each token coming next."""
        x = np.array([self.alphabet.encode(END + prompt)])
        scores = self._legible(network).advance(x, np.array([x.shape[1]]), None)[0][0].astype(np.float64)
        return with_temperature(scores, temperature)
