"""From sentences and sensor windows to what a network reads."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gatelab.cells import Array
from gatelab.cells.checks import check_shape, finite_array
from gatelab.classify.examples import READ_CHARACTERS, Floats
from gatelab.errors import Refusal
from gatelab.scaling import Scaler
from gatelab.tables.cells import Places, tidy

UNSEEN = 0  # the token of every character outside the alphabet
MAX_ALPHABET = 1500
CHUNK = 2000  # sentences between two yields
CLIP = 8.0  # spreads; a sensor's spike must not swamp the rest


@dataclass(frozen=True, eq=False)
class Sequences:
    """Sequence k is `lengths[k]` of the `steps`, from `starts[k]` on. Windows that overlap share their steps."""

    steps: Array  # tokens (N,), or scaled readings (N, channels)
    starts: Places
    lengths: Places

    def padded(self, rows: Places) -> tuple[Array, Places]:
        """Whatever follows a sequence serves as its padding, since a network reads none of that."""
        lengths = self.lengths[rows]
        return self.steps.take(self.starts[rows, None] + np.arange(lengths.max()), axis=0, mode="clip"), lengths


def as_read(text: str) -> str:
    """The part of a tidy text that is read, in lower case, with a character for each of its own."""
    return text[:READ_CHARACTERS].replace("İ", "i").lower()


def _code_points(text: str) -> Array:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).astype(np.intp)


@dataclass(frozen=True, eq=False)
class Alphabet:
    """Character k has the token k + 1."""

    characters: str

    @classmethod
    def fit(cls, texts: Sequence[str], rows: Places) -> Generator[None, None, "Alphabet"]:
        """The commonest characters of the training texts."""
        counts = np.zeros(0, np.intp)
        for first in range(0, len(rows), CHUNK):
            points = _code_points("".join(as_read(texts[row]) for row in rows[first : first + CHUNK].tolist()))
            found = np.bincount(points, minlength=len(counts))
            found[: len(counts)] += counts
            counts = found
            yield None
        met = np.flatnonzero(counts)
        return cls("".join(map(chr, met[np.argsort(-counts[met], kind="stable")[:MAX_ALPHABET]].tolist())))

    @property
    def size(self) -> int:
        return len(self.characters) + 1

    @cached_property
    def _tokens(self) -> Array:
        """By code point. The last entry stands for all higher ones."""
        points = _code_points(self.characters)
        tokens = np.full(points.max() + 2, UNSEEN, np.int16)
        tokens[points] = np.arange(1, self.size)
        return tokens

    def encode(self, texts: Sequence[str]) -> Generator[None, None, Sequences]:
        """Tidy texts, none of them empty."""
        tokens, sizes = [], list[int]()
        for first in range(0, len(texts), CHUNK):
            chunk = [as_read(text) for text in texts[first : first + CHUNK]]
            tokens.append(self._tokens.take(_code_points("".join(chunk)), mode="clip"))
            sizes += map(len, chunk)
            yield None
        lengths = np.array(sizes, np.intp)
        return Sequences(np.concatenate(tokens), lengths.cumsum() - lengths, lengths)


def typed(text: object) -> str:
    """A text from a user, as a file's would be read."""
    if not isinstance(text, str):
        raise Refusal("classify.needs_sentences")
    if not (tidied := tidy(text)):
        raise Refusal("classify.empty_text")
    return tidied


@dataclass(frozen=True, eq=False)
class Sensors:
    channels: list[str]
    scaler: Scaler

    @property
    def size(self) -> int:
        return len(self.channels)

    def encode(self, values: Floats, starts: Places, window: int) -> Sequences:
        scaled = np.clip(self.scaler.apply(values), -CLIP, CLIP).astype(np.float32)
        return Sequences(scaled, starts, np.full(len(starts), window, np.intp))

    def encode_windows(self, windows: object) -> Sequences:
        if isinstance(windows, list) and any(isinstance(window, str) for window in windows):
            raise Refusal("classify.needs_sensors", channels=", ".join(self.channels))
        values = finite_array("readings", windows)
        check_shape("readings", values, ("N", "T", self.size))
        count, window, _ = values.shape
        return self.encode(values.reshape(-1, self.size), np.arange(count) * window, window)
