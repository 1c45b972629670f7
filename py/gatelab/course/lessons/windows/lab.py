"""Lesson 9: cut a typed series into samples, and split samples with and without a leak."""

import re
import unicodedata
from typing import TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.leaks import leaked_rows, train_and_test
from gatelab.errors import Refusal
from gatelab.samples import CREDITS, Credit, load_sample
from gatelab.windows import make_windows

MOST_VALUES = 40
LARGEST = 1_000_000
LIMITS = {"value": (-LARGEST, LARGEST), "sample": (1, MOST_VALUES)}
SPLIT_MONTHS = 24
TEST_SHARE = 0.25

NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?", re.IGNORECASE)
WITH_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?")


def _spread(words: list[str]) -> int:
    digits = [len(word.lstrip("+-").partition(".")[0]) for word in words]
    return max(digits) - min(digits)


def _words(chunks: list[str]) -> list[str]:
    """100,120 is one number or two: whichever makes the sizes of all the numbers more alike."""
    joined = [chunk.replace(",", "") if WITH_THOUSANDS.fullmatch(chunk) else chunk for chunk in chunks]
    apart, together = ([word for chunk in read for word in chunk.split(",") if word] for read in (chunks, joined))
    if len(chunks) < 2 or apart == together:
        return apart
    if any(re.search(r",0\d\d", chunk) for chunk in chunks) or _spread(together) <= _spread(apart):
        return together
    if _spread(together) - _spread(apart) < 2:
        raise Refusal("series.commas", word=next(filter(WITH_THOUSANDS.fullmatch, chunks)))
    return apart


@exposed
def read(text: str) -> list[float]:
    """Numbers between commas or spaces."""
    plain = unicodedata.normalize("NFKC", text).replace("−", "-")
    chunks = [chunk.strip(",") for chunk in re.findall(r"[^\s;()\[\]]+", plain)]
    words = _words(chunks)
    if not words:
        raise Refusal("series.empty")
    if len(words) > MOST_VALUES:
        raise Refusal("series.too_many", count=len(words), most=MOST_VALUES)
    for place, word in enumerate(words, 1):
        if not NUMBER.fullmatch(word):
            raise Refusal("series.not_a_number", place=place, word=word[:20])
        if abs(float(word)) > LARGEST:
            raise Refusal("series.too_large", place=place, most=f"{LARGEST:,}")
    return [float(word) for word in words]


class WindowTable(TypedDict):
    x: list[list[float]]
    y: list[float]


@exposed
def cut(values: list[float], window: int, horizon: int) -> WindowTable:
    x, y = make_windows(values, window, horizon)
    return {"x": x.tolist(), "y": y.tolist()}


class WindowSplit(TypedDict):
    test: list[int]  # sample numbers
    leaked: list[int]  # rows of the series


class WindowSplits(TypedDict):
    values: list[float]
    window: int
    horizon: int
    samples: int
    by_time: WindowSplit
    shuffled: WindowSplit
    credit: Credit


@exposed
def splits(window: int, horizon: int, seed: int) -> WindowSplits:
    """Two years of airline passengers, cut into samples and split both ways."""
    values = load_sample("airline").target[:SPLIT_MONTHS]
    samples = len(make_windows(values, window, horizon)[1])

    def split(shuffle: int | None) -> WindowSplit:
        train, test = train_and_test(samples, TEST_SHARE, shuffle)
        return {"test": test.tolist(), "leaked": leaked_rows(train, test, window, horizon).tolist()}

    return {
        "values": values.tolist(),
        "window": window,
        "horizon": horizon,
        "samples": samples,
        "by_time": split(None),
        "shuffled": split(seed),
        "credit": CREDITS["airline"],
    }
