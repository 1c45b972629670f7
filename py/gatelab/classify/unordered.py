"""The baseline that cannot see order: naive Bayes on characters, or linear discriminants on a window's statistics."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass

import numpy as np

from gatelab.cells import Array
from gatelab.classify.encoding import UNSEEN, Sequences
from gatelab.classify.examples import Floats
from gatelab.networks import softmax
from gatelab.tables.cells import Places

CHUNK = 500  # examples between two yields
SHRINKAGE = 0.01  # added to each variance, of readings whose own is 1
STATISTICS = (np.mean, np.std, np.min, np.max)  # of each channel


@dataclass(frozen=True, eq=False)
class Unordered:
    """Either method scores a class by a weighted sum."""

    weights: Floats  # (tokens or statistics, classes)
    bias: Floats

    @classmethod
    def fit(
        cls, sequences: Sequences, rows: Places, labels: Places, size: int, classes: int
    ) -> Generator[None, None, "Unordered"]:
        counts = np.bincount(labels[rows], minlength=classes)
        prior = np.log((counts + 0.5) / (counts + 0.5).sum())
        if sequences.steps.ndim == 1:
            met = np.ones((size, classes))  # Laplace's smoothing
            for chunk in _chunks(rows):
                examples, tokens = _present(sequences, chunk, size)
                met += np.bincount(tokens * classes + labels[chunk][examples], minlength=met.size).reshape(met.shape)
                yield None
            weights = np.log(met / met.sum(axis=0))
            weights[UNSEEN] = 0
            return cls(weights, prior)
        width = size * len(STATISTICS)
        sums, products = np.zeros((classes, width)), np.zeros((width, width))
        for chunk in _chunks(rows):
            features = _statistics(sequences, chunk)
            sums += np.eye(classes)[labels[chunk]].T @ features
            products += features.T @ features
            yield None
        means = sums / np.maximum(counts, 1)[:, None]
        within = (products - means.T @ sums) / len(rows) + SHRINKAGE * np.eye(width)
        weights = np.linalg.solve(within, means.T).astype(np.float64)
        return cls(weights, prior - (means * weights.T).sum(axis=1) / 2)

    def chances(self, sequences: Sequences, rows: Places) -> Array:
        if sequences.steps.ndim > 1:
            return softmax(_statistics(sequences, rows) @ self.weights + self.bias)
        examples, tokens = _present(sequences, rows, len(self.weights))
        return softmax(np.add.reduceat(self.weights[tokens], examples.searchsorted(np.arange(len(rows)))) + self.bias)


def _chunks(rows: Places) -> Iterator[Places]:
    return (rows[first : first + CHUNK] for first in range(0, len(rows), CHUNK))


def _present(sequences: Sequences, rows: Places, size: int) -> tuple[Places, Places]:
    """Each example with each token that it holds, counted once: that scores better than counting repeats."""
    tokens, lengths = sequences.padded(rows)
    present = np.zeros((len(rows), size), np.bool_)
    real = np.arange(tokens.shape[1]) < lengths[:, None]
    present[np.repeat(np.arange(len(rows)), lengths), tokens[real]] = True
    return np.divmod(np.flatnonzero(present), size)


def _statistics(sequences: Sequences, rows: Places) -> Floats:
    windows = sequences.padded(rows)[0].astype(np.float64)
    return np.concatenate([statistic(windows, axis=1) for statistic in STATISTICS], axis=1)
