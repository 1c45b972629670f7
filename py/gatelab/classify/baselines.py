"""The simple methods that a sceptic would bring: counting tokens or runs of characters, and a forest on statistics."""

from collections.abc import Callable, Generator
from dataclasses import dataclass

import numpy as np

from gatelab.cells import Array
from gatelab.classify.encoding import UNSEEN, Runs, Vocabulary
from gatelab.networks import softmax
from gatelab.tables.cells import Places

BATCH, RATE, BIAS_RATE, DAMPING = 64, 0.35, 0.5, 0.01
MOST_PASSES, MOST_READ = (
    8,
    9_000_000,
)  # passes stop early once so many numbers have been read, or fewer for more classes
TREES, DEPTH, TRIED = 40, 8, 8  # each split is the best of so many random ones
QUANTILES = np.array([0, 0.1, 0.25, 0.5, 0.75, 0.9, 1])
MOST_PAIRED = 6  # channels whose correlations count


@dataclass(frozen=True, eq=False)
class Counts:
    """Logistic regression on what a text holds, in no order: a class's score is a sum of weights over √count."""

    encoding: Vocabulary | Runs
    weights: Array  # (classes − 1, tokens). Only differences between classes matter, so the first needs none
    bias: Array

    @classmethod
    def fit(
        cls,
        encoding: Vocabulary | Runs,
        read: Callable[[Places], tuple[Array, Places]],
        rows: Places,
        labels: Places,
        classes: int,
    ) -> Generator[None, None, "Counts"]:
        """By Adagrad, which gives a rare token a large step, as TF-IDF gives it a large value."""
        shares = np.bincount(labels[rows], minlength=classes) + 0.5
        bias = np.log(shares / shares.sum(), dtype=np.float32)
        counts = cls(encoding, np.zeros((classes - 1, encoding.size), np.float32), bias)
        squares, rng = np.full(encoding.size, DAMPING, np.float32), np.random.default_rng(0)
        size, work = min(BATCH, max(4, len(rows) // 16)), 0
        bias_squares = DAMPING
        for passes in range(1, MOST_PASSES + 1):
            for chosen in np.split(rng.permutation(rows), range(size, len(rows), size)):
                steps, lengths = read(chosen)
                tokens, held = steps.ravel().astype(np.intp), lengths * steps.shape[1]
                errors = softmax(counts.scores(steps, lengths))
                errors[np.arange(len(chosen)), labels[chosen]] -= 1
                bias_squares += np.square(errors).sum()
                bias -= BIAS_RATE * errors.sum(axis=0) / np.sqrt(bias_squares)
                errors = (errors / np.sqrt(held)[:, None]).astype(np.float32)
                np.add.at(squares, tokens, np.repeat(np.square(errors).sum(axis=1), held))
                rates = -RATE / np.sqrt(squares.take(tokens))
                for weights, error in zip(counts.weights, (errors[:, 1:] - errors[:, :1]).T, strict=True):
                    np.add.at(weights, tokens, np.repeat(error, held) * rates)
                counts.weights[:, UNSEEN] = 0
                work += len(tokens) * (classes + 2) // 4
                yield None
            if passes > 1 and work + work / passes > MOST_READ:
                break
        return counts

    def scores(self, steps: Array, lengths: Places) -> Array:
        held = lengths * steps.shape[1]
        sums = np.add.reduceat(self.weights.take(steps.ravel(), axis=1), held.cumsum() - held, axis=1)
        return np.asarray(np.vstack([np.zeros(len(held)), sums / np.sqrt(held)]).T + self.bias)


def statistics(windows: Array) -> Array:
    """Of (N, T, channels), whatever the order: the level, spread and quantiles of each channel and of their length."""
    whole = np.concatenate([windows, np.sqrt(np.square(windows).sum(axis=2, keepdims=True))], axis=2)
    ordered = np.sort(whole, axis=1).astype(np.float64)
    mean, spread = ordered.mean(axis=1), ordered.std(axis=1)
    quantiles = ordered[:, (QUANTILES * (whole.shape[1] - 1)).round().astype(np.intp)]
    a, b = np.triu_indices(min(windows.shape[2], MOST_PAIRED), 1)
    centred = (whole - mean[:, None]) / (spread[:, None] + 1e-6)
    parts = [
        mean,
        spread,
        quantiles,
        quantiles[:, [0, -1]] - mean[:, None],
        (centred[..., a] * centred[..., b]).mean(1),
    ]
    return np.concatenate([part.reshape(len(windows), -1) for part in parts], axis=1).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Forest:
    """Extremely randomised trees (Geurts, Ernst and Wehenkel, 2006). Node k's children are 2k and 2k + 1."""

    features: Array  # (trees, 2^depth): the statistic that each node tests
    thresholds: Array
    leaves: Array  # (trees, 2^depth, classes)

    @classmethod
    def fit(cls, table: Array, labels: Places, classes: int) -> Generator[None, None, "Forest"]:
        rng, (count, width), tries = np.random.default_rng(0), table.shape, np.arange(TRIED)
        shape, rows = (TREES, 2**DEPTH), np.arange(count)
        forest = cls(np.zeros(shape, np.intp), np.zeros(shape, np.float32), np.zeros((*shape, classes), np.float32))
        for tree in range(TREES):
            node, shares = np.zeros(count, np.intp), np.full((1, classes), 1 / classes)
            for nodes in 2 ** np.arange(DEPTH):
                features, members = rng.integers(width, size=(nodes, TRIED)), np.zeros((2, nodes, TRIED), np.intp)
                members[0, node, rng.integers(TRIED, size=(TRIED, count))] = rows
                members[1, node[::-1], rng.integers(TRIED, size=(TRIED, count))] = rows[::-1]
                thresholds = table[members, features].mean(axis=0)  # midway between two of the node's examples
                sides = table[rows[:, None], features[node]] > thresholds[node]
                cells = ((node[:, None] * TRIED + tries) * 2 + sides) * classes + labels[:, None]
                counts = np.bincount(cells.ravel(), minlength=nodes * TRIED * 2 * classes).reshape(nodes, TRIED, 2, -1)
                best = (np.square(counts, dtype=float).sum(3) / np.maximum(counts.sum(3), 1)).sum(2).argmax(1)  # Gini's
                chosen = np.arange(nodes), best
                forest.features[tree, nodes : 2 * nodes] = features[chosen]
                forest.thresholds[tree, nodes : 2 * nodes] = thresholds[chosen]
                node, below = 2 * node + sides[rows, best[node]], counts[chosen].reshape(-1, classes)
                shares = below + 0.01 * shares.repeat(2, axis=0)  # an empty leaf answers as its parent does
                shares /= shares.sum(axis=1, keepdims=True)
            forest.leaves[tree] = shares
            yield None
        return forest

    def scores(self, steps: Array, lengths: Places) -> Array:
        table = statistics(steps.reshape(len(lengths), -1, steps.shape[1]))
        trees, rows = np.arange(len(self.leaves)), np.arange(len(table))[:, None]
        node = np.ones((len(table), len(trees)), np.intp)
        for _ in range(DEPTH):
            node = 2 * node + (table[rows, self.features[trees, node]] > self.thresholds[trees, node])
        return np.asarray(np.log(self.leaves[trees, node - 2**DEPTH].mean(axis=1) + 0.01))
