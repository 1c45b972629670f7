"""Which examples train, validate and test. It depends on the data alone, and nothing related straddles it."""

import re
from collections.abc import Generator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from gatelab.classify.encoding import chunks
from gatelab.classify.examples import READ_TOKENS, Recordings
from gatelab.errors import Refusal
from gatelab.tables.cells import Places

SplitName = Literal["sentence", "group", "recording", "time", "file"]
TRAIN, VALIDATION, TEST, UNUSED = range(4)

TEST_SHARE, MOST_TESTED = 0.2, 4000
VALIDATION_SHARE, MOST_VALIDATED = 0.1, 2000
TIME_SHARES = 0.6, 0.8  # where a recording's validation and test parts begin
USUAL_WINDOW, SHORTEST_WINDOW = 32, 4
FEWEST_FAMILIES = 5  # groups, recordings or different texts, below which a score is mostly luck
MOST_WINDOWS = 40_000
NOT_WORDS = re.compile(r"[^\w\n]+|[ㄱ-ㅣ_]+")
DRAWN_OUT = re.compile(r"([^\d\n])\1{2,}")
FEWEST_SHARED = 8  # characters that make two texts near copies
WINDOW_SECONDS, LONGEST_WINDOW = 1.0, 128  # for a log whose clock shows a fast sensor


def gists(texts: Sequence[str]) -> list[str]:
    """Each text without what a copy adds or changes: case, spaces, marks, ㅋㅋ and drawn-out letters."""
    starts = [text[:READ_TOKENS] for text in texts]
    keys = DRAWN_OUT.sub(r"\1\1", NOT_WORDS.sub("", "\n".join(starts)).casefold()).split("\n")
    return [key or text for key, text in zip(keys, starts, strict=True)]


def families(texts: Sequence[str], groups: Places | None) -> Generator[None, None, Places]:
    """A number for each text, shared with its group, its copies, and those that differ only at one end."""
    seen, numbers = dict[str, int](), []
    for chunk in chunks(texts):
        numbers.append(np.array([seen.setdefault(gist, len(seen)) for gist in gists(chunk)], np.intp))
        yield None
    copies, distinct = np.concatenate(numbers), list(seen)
    del seen  # so that each gist is freed as it is reversed
    ties = [copies] if groups is None else [copies, np.unique(groups, return_inverse=True)[1]]
    by_start = yield from _alike_at_the_start(distinct)
    for place, gist in enumerate(distinct):
        distinct[place] = gist[::-1]
    by_end = yield from _alike_at_the_start(distinct)
    family = yield from _joined([*ties, by_start[copies], by_end[copies]])
    # Texts that are written to one pattern all link up, and are no copies.
    return family if np.bincount(family).max() <= max(20, len(texts) / 8) else (yield from _joined(ties))


def _alike_at_the_start(keys: list[str]) -> Generator[None, None, Places]:
    order, begins = sorted(range(len(keys)), key=keys.__getitem__), [False]
    for place, (a, b) in enumerate(pairwise(keys[row] for row in order)):
        shared = min(len(a) if 2 * len(a) > len(b) else len(b), -(-4 * max(len(a), len(b)) // 5))
        begins.append(shared < FEWEST_SHARED or a[:shared] != b[:shared])
        if place % 10_000 == 0:
            yield None
    numbers = np.empty(len(keys), np.intp)
    numbers[order] = np.cumsum(begins)
    return numbers


def _joined(ties: list[Places]) -> Generator[None, None, Places]:
    """Each takes the lowest number of all that it is tied to, until none changes."""
    family = np.arange(len(ties[0]))
    while True:
        before = family
        for tie in ties:
            lowest = np.full(len(family), len(family), np.intp)
            np.minimum.at(lowest, tie, family)
            family = family[lowest[tie]]
            yield None
        if (family == before).all():
            return np.unique(family, return_inverse=True)[1]


def deal(family: Places, labels: Places, with_test: bool, grouped: bool) -> Places:
    """Each example's part. Whole families are dealt at random, class by class so that each part has its share."""
    sizes = np.bincount(family)
    strata = np.zeros(len(sizes), np.intp)
    strata[family] = labels
    strata[family[labels != strata[family]]] = -1  # families with several labels
    order = np.random.default_rng(0).permutation(len(sizes))
    order = order[sizes[order] > 0]
    present = np.unique(strata[order]).tolist()
    # Where a person has one label, the test is of people. Two would both be guessed rightly one time in four.
    of_people = grouped and -1 not in present and len(order) > 2 * FEWEST_FAMILIES
    fewest_tested = -(-FEWEST_FAMILIES // len(present)) if of_people else 1
    shares = {
        TEST: min(TEST_SHARE, MOST_TESTED / len(family)) * with_test,
        VALIDATION: min(VALIDATION_SHARE, MOST_VALIDATED / len(family)),
    }
    parts = np.full(len(sizes), TRAIN, np.intp)
    for stratum in present:
        waiting = order[strata[order] == stratum]
        total, half = sizes[waiting].sum(), len(waiting) // 2
        waiting = np.delete(waiting, sizes[waiting].argmax())  # the largest always trains
        for part, share in shares.items():
            if share and len(waiting):
                count = int(np.abs(sizes[waiting].cumsum() - share * total).argmin()) + 1
                if part == TEST:  # which leaves one to validate
                    count = min(max(count, min(fewest_tested, half)), max(1, len(waiting) - 1))
                parts[waiting[:count]], waiting = part, waiting[count:]
    dealt: Places = parts[family]
    return dealt


class Windows(NamedTuple):
    window: int
    starts: Places
    parts: Places
    families: Places  # each window's group where the split keeps those apart, and else its recording
    split: SplitName


def split_recordings(recordings: Recordings, window: int | None, with_test: bool) -> Windows:
    """By recording where every class has enough of them, and else by time within each."""
    first, lengths = recordings.bounds[:-1], np.diff(recordings.bounds)
    labels = recordings.labels[first]
    typical = min(
        int(np.median(np.repeat(lengths, lengths)[recordings.labels == label])) for label in set(labels.tolist())
    )
    own = np.arange(len(first))
    usual = min(max(USUAL_WINDOW, round(WINDOW_SECONDS * (recordings.rate or 0))), LONGEST_WINDOW)
    originals = own[_first_of_its_kind(recordings)]
    for family in [own] if recordings.groups is None else [recordings.groups[first], own]:
        size = window or min(usual, max(SHORTEST_WINDOW, typical * 3 // 4))
        usable = originals[lengths[originals] >= size]
        if len(usable):
            parts = deal(family[usable], labels[usable], with_test, grouped=family is not own)
            wanted = (TRAIN, VALIDATION, TEST)[: 2 + with_test]
            if all(len(set(labels[usable][parts == part].tolist())) == len(recordings.classes) for part in wanted):
                pieces = np.stack([first[usable], (first + lengths)[usable], parts, family[usable]], axis=1)
                return _windows(recordings, pieces, size, "recording" if family is own else "group")
    if recordings.form != "log":
        raise Refusal("classify.too_few_recordings", least=2 + with_test)
    size = window or min(usual, max(SHORTEST_WINDOW, typical // 12))
    shares = (0, *TIME_SHARES, 1) if with_test else (0, TIME_SHARES[1], 1)
    cuts = [(first + (lengths * share).astype(np.intp))[originals] for share in shares]
    pieces = np.concatenate(
        [
            np.stack([cuts[part], cuts[part + 1], np.full(len(originals), part), originals], axis=1)
            for part in range(len(cuts) - 1)
        ]
    )
    return _windows(recordings, pieces, size, "time")


def whole_recordings(recordings: Recordings, window: int) -> Windows:
    """All of the data as test windows."""
    if np.diff(recordings.bounds).max() < window:
        raise Refusal("classify.shorter_than_window", window=window)
    bounds, count = recordings.bounds, len(recordings.bounds) - 1
    family = np.arange(count) if recordings.groups is None else recordings.groups[bounds[:-1]]
    pieces = np.stack([bounds[:-1], bounds[1:], np.full(count, TEST), family], axis=1)
    return _windows(recordings, pieces, window, "file")


def _first_of_its_kind(recordings: Recordings) -> list[int]:
    """The recordings, less those that repeat an earlier one reading for reading."""
    found: dict[tuple[int, int], int] = {}
    bounds = recordings.bounds.tolist()
    for number, (start, end) in enumerate(pairwise(bounds)):
        values = recordings.values[start:end]
        still = bool((values == values[0]).all())  # a switch at rest repeats itself without being a copy
        found.setdefault((int(recordings.labels[start]), number if still else hash(values.tobytes())), number)
    return list(found.values())


def _windows(recordings: Recordings, pieces: Places, window: int, split: SplitName) -> Windows:
    """The whole windows inside each piece: (first row, end, part, family). Only training windows overlap."""
    first, end, parts, family = pieces.T
    rows = int((end - first).sum())
    strides = np.where(parts == TRAIN, max(1, window // 8, rows // MOST_WINDOWS), max(window, rows // MOST_WINDOWS * 2))
    counts = np.maximum((end - first - window) // strides + 1, 0)
    piece = np.repeat(np.arange(len(pieces)), counts)
    starts = first[piece] + (np.arange(len(piece)) - (counts.cumsum() - counts)[piece]) * strides[piece]
    gaps = np.concatenate([[0], np.isnan(recordings.values).any(axis=1).cumsum()])
    whole = gaps[starts + window] == gaps[starts]
    if set(parts[piece[whole]].tolist()) != set(parts.tolist()):
        raise Refusal("classify.too_short", window=window)
    return Windows(window, starts[whole], parts[piece[whole]], family[piece[whole]], split)
