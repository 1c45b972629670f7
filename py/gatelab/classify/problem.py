"""Examples made ready for a network: encoded, and split into training, validation and test."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from gatelab.classify.encoding import Alphabet, Sensors, Sequences
from gatelab.classify.examples import FEWEST_SENTENCES, Examples, Recordings, Sentences
from gatelab.classify.settings import Settings
from gatelab.classify.splitting import (
    TEST,
    TRAIN,
    UNUSED,
    VALIDATION,
    SplitName,
    Windows,
    deal,
    families,
    split_recordings,
    whole_recordings,
)
from gatelab.errors import Refusal
from gatelab.scaling import Scaler
from gatelab.tables.cells import Places
from gatelab.tables.choices import find_name, listed

MOST_SCALED = 50_000  # rows that the scaler measures


@dataclass(frozen=True, eq=False)
class Problem:
    examples: Examples
    encoding: Alphabet | Sensors
    sequences: Sequences
    labels: Places
    parts: Places
    families: Places  # examples with one number share their luck
    split: SplitName
    window: int | None = None

    def rows(self, part: int) -> Places:
        return np.flatnonzero(self.parts == part)


def prepare(examples: Examples, settings: Settings, test: Examples | None = None) -> Generator[None, None, Problem]:
    examples.check_classes()
    if test is not None:
        test = matched(test, examples.classes, examples.channels if isinstance(examples, Recordings) else None)
    if isinstance(examples, Sentences):
        assert not isinstance(test, Recordings)
        problem = yield from _of_sentences(examples, settings, test)
    else:
        assert not isinstance(test, Sentences)
        problem = yield from _of_recordings(examples, settings, test)
    if settings.shuffle_labels:
        labels, rng = problem.labels.copy(), np.random.default_rng([settings.seed, 1])
        for rows in map(problem.rows, (TRAIN, VALIDATION, TEST)):
            labels[rows] = rng.permutation(labels[rows])
        problem = replace(problem, labels=labels)
    return problem


def as_test(
    examples: Examples, classes: list[str], encoding: Alphabet | Sensors, window: int | None
) -> Generator[None, None, Problem]:
    """All of the examples, to score a model that is already trained."""
    examples = matched(examples, classes, encoding.channels if isinstance(encoding, Sensors) else None)
    if isinstance(examples, Recordings):
        assert isinstance(encoding, Sensors) and window
        return _windowed(examples, encoding, whole_recordings(examples, window))
    assert isinstance(encoding, Alphabet)
    family = yield from families(examples.texts, examples.groups)
    sequences = yield from encoding.encode(examples.texts)
    return Problem(examples, encoding, sequences, examples.labels, np.full(len(family), TEST), family, "file")


def matched(examples: Examples, classes: list[str], channels: list[str] | None) -> Examples:
    """The same examples with another's classes and channels, in its order."""
    if isinstance(examples, Recordings):
        if channels is None:
            raise Refusal("classify.needs_sentences")
        places = [place for name in channels if (place := find_name(name, examples.channels)) is not None]
        if len(places) == len(channels):
            examples = replace(examples, channels=channels, values=examples.values[:, places])
    if channels is not None and (isinstance(examples, Sentences) or examples.channels != channels):
        raise Refusal("classify.needs_sensors", channels=listed(channels))
    known = [name.casefold() for name in classes]
    if unknown := [name for name in examples.classes if name.casefold() not in known]:
        raise Refusal("classify.other_classes", unknown=listed(unknown), known=listed(classes))
    numbers = np.array([known.index(name.casefold()) for name in examples.classes], np.intp)
    return replace(examples, classes=classes, labels=numbers[examples.labels])


def _thinned(parts: Places, labels: Places, most: int | None) -> Places:
    """At most so many training examples, with the classes in their shares."""
    rows = np.random.default_rng(0).permutation(np.flatnonzero(parts == TRAIN))
    if most is None or most >= len(rows):
        return parts
    turn = np.zeros(len(rows))
    for label in np.unique(labels[rows]):
        own = labels[rows] == label
        turn[own] = np.arange(own.sum()) / own.sum()
    thinned = parts.copy()
    thinned[rows[np.argsort(turn, kind="stable")[most:]]] = UNUSED
    return thinned


def _of_sentences(examples: Sentences, settings: Settings, test: Sentences | None) -> Generator[None, None, Problem]:
    own, groups = len(examples.texts), examples.groups
    split: SplitName = "file" if test else "sentence" if groups is None else "group"
    if test:
        if groups is not None:
            groups = np.concatenate([groups, groups.max() + 1 + np.arange(len(test.texts))])
        labels = np.concatenate([examples.labels, test.labels])
        examples = replace(examples, texts=examples.texts + test.texts, labels=labels, groups=groups)
    family = yield from families(examples.texts, groups)
    parts = np.full(len(family), TEST, np.intp)
    parts[:own] = UNUSED
    free = np.flatnonzero(~np.isin(family[:own], family[own:]))  # what the test file holds must not train
    if len(free) < FEWEST_SENTENCES:
        raise Refusal("classify.all_tested" if own >= FEWEST_SENTENCES else "classify.too_few", least=FEWEST_SENTENCES)
    yield None
    parts[free] = deal(family[free], examples.labels[free], with_test=not test)
    if not ((parts == VALIDATION).any() and (parts == TEST).any()):
        raise Refusal("classify.too_few" if groups is None else "classify.too_few_groups", least=FEWEST_SENTENCES)
    yield None
    parts = _thinned(parts, examples.labels, settings.examples)
    alphabet = yield from Alphabet.fit(examples.texts, np.flatnonzero(parts == TRAIN))
    sequences = yield from alphabet.encode(examples.texts)
    return Problem(examples, alphabet, sequences, examples.labels, parts, family, split)


def _of_recordings(examples: Recordings, settings: Settings, test: Recordings | None) -> Generator[None, None, Problem]:
    windows = split_recordings(examples, settings.window, with_test=not test)
    yield None
    if test:
        examples, windows = _with_test(examples, windows, test)
    windows = windows._replace(parts=_thinned(windows.parts, examples.labels[windows.starts], settings.examples))
    training = windows.starts[windows.parts == TRAIN]
    rows = training[:: len(training) * windows.window // MOST_SCALED + 1, None] + np.arange(windows.window)
    sensors = Sensors(examples.channels, Scaler.fit(examples.values[rows]))
    yield None
    return _windowed(examples, sensors, windows)


def _with_test(examples: Recordings, windows: Windows, test: Recordings) -> tuple[Recordings, Windows]:
    """One after the other, less the test windows that repeat rows of the first file."""
    tested, rows = whole_recordings(test, windows.window), len(examples.labels)
    fresh = ~np.isin(_fingerprints(test, windows.window)[tested.starts], _fingerprints(examples, windows.window))
    if not fresh.any():
        raise Refusal("classify.all_tested")
    both = replace(
        examples,
        values=np.concatenate([examples.values, test.values]),
        labels=np.concatenate([examples.labels, test.labels]),
        bounds=np.concatenate([examples.bounds, rows + test.bounds[1:]]),
        groups=None,
    )
    return both, Windows(
        windows.window,
        np.concatenate([windows.starts, rows + tested.starts[fresh]]),
        np.concatenate([windows.parts, tested.parts[fresh]]),
        np.concatenate([windows.stretches, len(examples.bounds) + tested.stretches[fresh]]),
        "file",
    )


def _fingerprints(recordings: Recordings, window: int) -> np.ndarray:
    """A number for the window from each row on, which other readings are most unlikely to share."""
    rng = np.random.default_rng(0)
    rows = (recordings.values * rng.random(len(recordings.channels))).sum(axis=1)
    count = len(rows) - window + 1
    return np.asarray(sum(weight * rows[lag : lag + count] for lag, weight in enumerate(rng.random(window))))


def _windowed(examples: Recordings, sensors: Sensors, windows: Windows) -> Problem:
    sequences = sensors.encode(examples.values, windows.starts, windows.window)
    labels = examples.labels[windows.starts]
    return Problem(
        examples, sensors, sequences, labels, windows.parts, windows.stretches, windows.split, windows.window
    )
