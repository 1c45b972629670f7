"""From texts and sensor readings to what a network reads."""

import re
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat

import numpy as np

from gatelab.cells import Array
from gatelab.classify.examples import READ_TOKENS, Floats, Form
from gatelab.scaling import Scaler
from gatelab.tables.cells import Places

UNSEEN = 0  # the number of every token or run that training did not meet often enough
MOST_TOKENS, MOST_PAIRS = 20_000, 20_000
PAIRS = (2,)  # the sizes of the runs that a vocabulary of characters adds
HASH_BITS = 21
CHUNK = 1000  # texts between two yields
CLIP = 8.0  # spreads; a sensor's spike must not swamp the rest
WORD = re.compile(r"\w+(?:['’]\w+)?|[^\w\s]")
SYLLABLE = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff가-힣]")  # scripts in which one character says much
WORD_CHARACTERS = 7  # allowed for each word that is read


@dataclass(frozen=True, eq=False)
class Sequences:
    """Sequence k is `lengths[k]` of the `steps`, from `starts[k]` on. Windows that overlap share their steps."""

    steps: Array  # a row for each step: the numbers of its tokens, or its scaled readings
    starts: Places
    lengths: Places

    @classmethod
    def joined(cls, steps: list[Array], lengths: list[Places]) -> "Sequences":
        sizes = np.concatenate(lengths)
        return cls(np.concatenate(steps), sizes.cumsum() - sizes, sizes)

    def flat(self, rows: Places) -> tuple[Array, Places]:
        """Their steps, one sequence after the other, and their lengths."""
        lengths = self.lengths[rows]
        shifts = np.repeat(self.starts[rows] - (lengths.cumsum() - lengths), lengths)
        return self.steps.take(shifts + np.arange(len(shifts)), axis=0), lengths


def lowered(text: str, most: int) -> str:
    """The start of a text in lower case, with a character for each of its own."""
    return text[:most].replace("İ", "i").lower()


def code_points(texts: Sequence[str], most: int) -> tuple[Array, Places]:
    """Of the texts as they are read, one after the other, and their lengths."""
    read = [lowered(text, most) for text in texts]
    points = np.frombuffer("".join(read).encode("utf-32-le", "surrogatepass"), np.uint32)
    return points, np.fromiter(map(len, read), np.intp)


def chunks(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    size = max(20, min(CHUNK, 50 * CHUNK * len(texts[:200]) // sum(map(len, texts[:200]))))
    return (texts[first : first + size] for first in range(0, len(texts), size))


@dataclass(frozen=True, eq=False)
class Runs:
    """Numbers for the runs of characters that end at each place of a text. A run is known by its hash."""

    sizes: tuple[int, ...]
    hashes: Array  # of the runs that are known, in order. Run k has the number k + 1
    length: int  # characters that are read

    @classmethod
    def fit(cls, texts: Sequence[str], sizes: tuple[int, ...], length: int, most: int) -> Generator[None, None, "Runs"]:
        """The commonest of the runs that come twice or more."""
        counts = np.zeros(2**HASH_BITS, np.int32)
        for chunk in chunks(texts):
            np.add.at(counts, _hashed(chunk, sizes, length)[0].ravel(), np.int32(1))
            yield None
        met = np.flatnonzero(counts > 1)
        return cls(sizes, np.sort(met[np.argsort(-counts[met], kind="stable")[:most]]).astype(np.uint32), length)

    @property
    def size(self) -> int:
        return len(self.hashes) + 1

    def numbered(self, texts: Sequence[str]) -> tuple[Array, Places]:
        """By binary search, since a table of all hashes would hold 8 MB for as long as the model lives."""
        hashes, lengths = _hashed(texts, self.sizes, self.length)
        numbers = self.hashes.searchsorted(hashes, "right")
        known = len(self.hashes) and self.hashes.take(numbers - 1) == hashes
        return np.where(known, numbers, UNSEEN), lengths


def _hashed(texts: Sequence[str], sizes: tuple[int, ...], length: int) -> tuple[Array, Places]:
    points, lengths = code_points(texts, length)
    hashes, run, starts = [], np.zeros(len(points), np.uint32), lengths.cumsum() - lengths
    for size in range(1, max(sizes) + 1):
        run = np.roll(run, 1)
        run[starts] = size  # a run does not reach back into the text before
        run = (run ^ (run >> 15) ^ points) * np.uint32(0x9E3779B1)
        if size in sizes:
            hashes.append(run >> (32 - HASH_BITS))
    return np.stack(hashes, axis=1), lengths


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """A step is a word, or a character with the pair that it ends. Token k has the number k + 1; pairs follow."""

    tokens: list[str]
    words: bool
    pairs: Runs | None
    length: int = READ_TOKENS

    @classmethod
    def fit(cls, texts: Sequence[str]) -> Generator[None, None, "Vocabulary"]:
        words, counts = _suits_words(texts[:: len(texts) // 500 + 1]), Counter[str]()
        for chunk in chunks(texts):
            if words:
                counts.update(chain.from_iterable(map(cls([], True, None).split, chunk)))
            else:
                times = np.bincount(code_points(chunk, READ_TOKENS)[0].astype(np.intp))
                counts.update({chr(point): int(times[point]) for point in np.flatnonzero(times).tolist()})
            yield None
        tokens = [token for token, count in counts.most_common(MOST_TOKENS) if count > words]
        return cls(tokens, words, None if words else (yield from Runs.fit(texts, PAIRS, READ_TOKENS, MOST_PAIRS)))

    @property
    def size(self) -> int:
        return len(self.tokens) + (self.pairs.size if self.pairs else 1)

    @property
    def characters(self) -> int:
        """How many of a text's are read, at most."""
        return self.length * (WORD_CHARACTERS if self.words else 1)

    @property
    def run_sizes(self) -> tuple[int, ...]:
        """Of the runs of characters that the `ngrams` baseline counts."""
        return (3, 4, 5) if self.words else (1, 2, 3)

    def split(self, text: str) -> Sequence[str]:
        read = lowered(text, self.characters)
        return WORD.findall(read)[: self.length] if self.words else read

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each token lies in the text."""
        read = lowered(text, self.characters)
        return [found.span() for found in (WORD if self.words else re.compile(".", re.S)).finditer(read)][: self.length]

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {token: number for number, token in enumerate(self.tokens, start=1)}

    @cached_property
    def _by_code_point(self) -> Array:
        """The last entry stands for all higher ones."""
        points = list(map(ord, self.tokens))
        numbers = np.full(max(points) + 2, UNSEEN, np.int32)
        numbers[points] = np.arange(1, len(points) + 1)
        return numbers

    def numbered(self, texts: Sequence[str]) -> tuple[Array, Places]:
        if self.words:
            split = [self.split(text) for text in texts]
            numbers = np.fromiter(map(self._numbers.get, chain.from_iterable(split), repeat(UNSEEN)), np.int32)
            return numbers[:, None], np.fromiter(map(len, split), np.intp)
        points, lengths = code_points(texts, self.length)
        numbers = self._by_code_point.take(points.astype(np.intp), mode="clip")[:, None]
        if self.pairs is None:
            return numbers, lengths
        pairs = self.pairs.numbered(texts)[0]
        return np.hstack([numbers, np.where(pairs == UNSEEN, UNSEEN, pairs + len(self.tokens))]), lengths

    def encode(self, texts: Sequence[str]) -> Generator[None, None, Sequences]:
        """Tidy texts, none of them empty."""
        steps, lengths = [], []
        for chunk in chunks(texts):
            numbers, sizes = self.numbered(chunk)
            steps.append(numbers.astype(np.uint16))  # MOST_TOKENS and MOST_PAIRS fit
            lengths.append(sizes)
            yield None
        return Sequences.joined(steps, lengths)


def _suits_words(texts: Sequence[str]) -> bool:
    """Where letters say little by themselves, and the texts are of several words that come again."""
    whole = " ".join(lowered(text, READ_TOKENS) for text in texts)
    words = Counter(re.findall(r"\w+", whole))
    again = sum(count for count in words.values() if count > 1)
    alphabetic = 5 * len(SYLLABLE.findall(whole)) < sum(map(str.isalpha, whole))
    return alphabetic and words.total() >= 3 * len(texts) and 3 * again > words.total()


@dataclass(frozen=True, eq=False)
class Sensors:
    channels: list[str]
    scaler: Scaler
    form: Form = "log"

    @property
    def size(self) -> int:
        return len(self.channels)

    def scaled(self, values: Floats) -> Array:
        scaled = np.empty(values.shape, np.float32)
        for first in range(0, len(values), 50_000):  # a long log is never held twice in float64
            scaled[first : first + 50_000] = np.clip(self.scaler.apply(values[first : first + 50_000]), -CLIP, CLIP)
        return scaled

    def encode(self, values: Floats, starts: Places, window: int) -> Sequences:
        return Sequences(self.scaled(values), starts, np.full(len(starts), window, np.intp))
