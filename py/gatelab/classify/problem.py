"""Examples made ready for a network: encoded, and split into training, validation and test."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gatelab.cells import Array
from gatelab.classify.encoding import Sensors, Sequences, Vocabulary
from gatelab.classify.examples import FEWEST_SENTENCES, GESTURES, Examples, Form, Recordings, Sentences
from gatelab.classify.fingerprints import of_rows, of_texts
from gatelab.classify.gestures import evened
from gatelab.classify.labels import NO_LABEL, finding
from gatelab.classify.settings import Settings
from gatelab.classify.splitting import (
    TEST,
    TRAIN,
    UNUSED,
    USUAL_WINDOW,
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
from gatelab.tables.cells import Mask, Places
from gatelab.tables.choices import find_name, listed

MOST_SCALED = 50_000  # rows that the scaler measures


@dataclass(frozen=True, eq=False)
class Problem:
    examples: Examples
    encoding: Vocabulary | Sensors
    sequences: Sequences
    labels: Places
    parts: Places
    families: Places  # examples with one number share their luck
    split: SplitName
    window: int | None = None

    @property
    def texts(self) -> Sequence[str]:
        return self.examples.texts if isinstance(self.examples, Sentences) else ()

    @property
    def of_gestures(self) -> bool:
        return isinstance(self.encoding, Sensors) and self.encoding.form in GESTURES

    def texts_of(self, rows: Places) -> list[str]:
        return list(map(self.texts.__getitem__, rows.tolist()))

    def readings(self, row: int) -> list[list[float]] | None:
        """A window's, as they were given."""
        if isinstance(self.examples, Sentences):
            return None
        return list(self.examples.values[self.sequences.starts[row] :][: self.window].tolist())

    def independent(self, part: int) -> int:
        """How many groups, recordings or different texts it holds."""
        return len(np.unique(self.families[self.rows(part)]))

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


def as_one_part(
    examples: Examples, encoding: Vocabulary | Sensors | None, window: int | None
) -> Generator[None, None, Problem]:
    """All of the examples: to answer with a trained model's encoding, or, with none, to train on."""
    if isinstance(examples, Recordings):
        assert not isinstance(encoding, Vocabulary)
        examples, window = evened(examples, window)
        windows = whole_recordings(examples, window or USUAL_WINDOW)
        if encoding is None:
            windows = windows._replace(parts=np.full(len(windows.parts), TRAIN))
        return _windowed(examples, encoding or _sensors(examples, windows), windows)
    assert isinstance(encoding, Vocabulary)
    family = yield from families(examples.texts, examples.groups)
    sequences = yield from encoding.encode(examples.texts)
    return Problem(examples, encoding, sequences, examples.labels, np.full(len(family), TEST), family, "file")


def matched(examples: Examples, classes: list[str], channels: list[str] | None, strict: bool = True) -> Examples:
    """The same examples with another's classes and channels, in its order. If not `strict`, others are no label."""
    if isinstance(examples, Recordings):
        if channels is None:
            raise Refusal("classify.needs_sentences")
        places = [place for name in channels if (place := find_name(name, examples.channels)) is not None]
        if len(places) == len(channels):
            examples = replace(examples, channels=channels, values=examples.values[:, places])
    if channels is not None and (isinstance(examples, Sentences) or examples.channels != channels):
        raise Refusal("classify.needs_sensors", channels=listed(channels))
    known = {name.casefold(): number for number, name in enumerate(classes)}
    if unknown := [name for name in examples.classes if name.casefold() not in known]:
        names = {"unknown": listed(unknown), "known": listed(classes)}
        if strict:
            raise Refusal("classify.other_classes", **names)
        examples = replace(examples, notes=[*examples.notes, finding("unscored_classes", **names)])
    numbers = np.array([*(known.get(name.casefold(), NO_LABEL) for name in examples.classes), NO_LABEL], np.intp)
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
        groups = _after(_group_numbers(examples), _group_numbers(test))
        labels = np.concatenate([examples.labels, test.labels])
        examples = replace(examples, texts=examples.texts + test.texts, labels=labels)
    family = yield from families(examples.texts, groups)
    parts = np.full(len(family), TEST, np.intp)
    parts[:own] = UNUSED
    free = np.flatnonzero(~np.isin(family[:own], family[own:]))  # what the test file holds must not train
    if len(free) < FEWEST_SENTENCES:
        raise Refusal("classify.all_tested" if own >= FEWEST_SENTENCES else "classify.too_few", least=FEWEST_SENTENCES)
    yield None
    parts[free] = deal(family[free], examples.labels[free], with_test=not test, grouped=split == "group")
    if not ((parts == VALIDATION).any() and (parts == TEST).any()):
        raise Refusal(
            "classify.too_few" if examples.groups is None else "classify.too_few_groups", least=FEWEST_SENTENCES
        )
    yield None
    parts = _thinned(parts, examples.labels, settings.examples)
    vocabulary = yield from Vocabulary.fit([examples.texts[row] for row in np.flatnonzero(parts == TRAIN).tolist()])
    sequences = yield from vocabulary.encode(examples.texts)
    return Problem(examples, vocabulary, sequences, examples.labels, parts, family, split)


def _group_numbers(examples: Sentences) -> Places:
    return np.arange(len(examples.texts)) if examples.groups is None else examples.groups


def _after(first: Places, second: Places) -> Places:
    """The numbers of two files, with none in common."""
    return np.concatenate([first, second - second.min() + first.max() + 1])


def _of_recordings(examples: Recordings, settings: Settings, test: Recordings | None) -> Generator[None, None, Problem]:
    examples, window = evened(examples, settings.window)
    windows = split_recordings(examples, window, with_test=not test)
    yield None
    if test:
        examples, windows = _with_test(examples, windows, evened(in_form(test, examples.form), window)[0])
    windows = windows._replace(parts=_thinned(windows.parts, examples.labels[windows.starts], settings.examples))
    yield None
    return _windowed(examples, _sensors(examples, windows), windows)


def in_form(recordings: Recordings, form: Form) -> Recordings:
    """As a model of that form reads them: a log's recordings can be taken whole, and whole ones cut into windows."""
    if (recordings.form == "strokes") != (form == "strokes"):
        raise Refusal("classify.needs_strokes" if form == "strokes" else "classify.not_strokes")
    return replace(recordings, form=form)


def _sensors(examples: Recordings, windows: Windows) -> Sensors:
    if examples.form == "strokes":  # x and y keep one scale, so that a turned stroke keeps its shape
        return Sensors(examples.channels, Scaler(np.zeros(2), np.full(2, 0.5)), "strokes")
    training = windows.starts[windows.parts == TRAIN]
    rows = training[:: len(training) * windows.window // MOST_SCALED + 1, None] + np.arange(windows.window)
    return Sensors(examples.channels, Scaler.fit(examples.values[rows]), examples.form)


def _with_test(examples: Recordings, windows: Windows, test: Recordings) -> tuple[Recordings, Windows]:
    """One after the other, less the test windows that repeat rows of the first file."""
    tested, rows = whole_recordings(test, windows.window), len(examples.labels)
    fresh = ~np.isin(of_rows(test.values, windows.window)[tested.starts], of_rows(examples.values, windows.window))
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
        _after(windows.families, tested.families[fresh]),
        "file",
    )


def _windowed(examples: Recordings, sensors: Sensors, windows: Windows) -> Problem:
    sequences = sensors.encode(examples.values, windows.starts, windows.window)
    labels = examples.labels[windows.starts]
    return Problem(examples, sensors, sequences, labels, windows.parts, windows.families, windows.split, windows.window)


def _run_length(problem: Problem) -> int:
    """A window that overlaps trained rows by half of its length, or more, holds one of their fingerprinted runs."""
    assert problem.window and isinstance(problem.examples, Recordings)
    return problem.window if problem.examples.form != "log" else min(problem.window, max(8, problem.window // 4))


def trained_fingerprints(problem: Problem) -> Generator[None, None, Array]:
    """Of the examples that trained the model or chose its weights."""
    rows = np.flatnonzero(np.isin(problem.parts, (TRAIN, VALIDATION)))
    yield None
    if isinstance(problem.examples, Sentences):
        return (yield from of_texts(problem.texts_of(rows)))
    assert problem.window
    length, starts = _run_length(problem), problem.sequences.starts[rows]
    first = starts[:, None] + np.arange(problem.window - length + 1)
    chosen = np.unique(first[first % length == 0])
    bare = starts[~(first % length == 0).any(axis=1)]
    return np.unique(of_rows(problem.examples.values, length)[np.concatenate([chosen, bare])])


def was_trained_on(problem: Problem, fingerprints: Array) -> Generator[None, None, Mask]:
    """Which examples a model has met, or has met a near copy of."""
    if isinstance(problem.examples, Sentences):
        met = np.isin((yield from of_texts(problem.texts)), fingerprints)
        copies = problem.families if problem.examples.groups is None else (yield from families(problem.texts, None))
        return np.isin(copies, copies[met])
    assert problem.window
    length, starts = _run_length(problem), problem.sequences.starts
    before = np.concatenate([[0], np.isin(of_rows(problem.examples.values, length), fingerprints).cumsum()])
    return np.asarray(before[starts + problem.window - length + 1] > before[starts])
