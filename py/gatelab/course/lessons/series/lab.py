"""Lesson 2: what sets a time series apart from a heap of numbers."""

from typing import Literal, TypedDict

import numpy as np
from numpy.typing import NDArray

from gatelab.autocorrelation import autocorrelation
from gatelab.course.bridge import exposed
from gatelab.course.leaks import Rows, recite, train_and_test
from gatelab.errors import Refusal
from gatelab.metrics import mae
from gatelab.samples import CREDITS, Credit, load_sample
from gatelab.samples.generated import generate
from gatelab.timeseries import iso_times

YEAR = 366  # Seattle's table starts with 2012
MOST_WORDS = 30
SLOTS = 30  # the inputs of a fixed-size model, which the word fills at its usual speed
SYLLABLES = ((0.14, 0.08, 0.7), (0.47, 0.1, 1.0), (0.82, 0.09, 0.6))  # centre, width and loudness of each
MOST_LAG = 24
LIMITS = {"lag": (0, MOST_LAG)}


def shuffled_order(count: int, share: float, seed: int) -> NDArray[np.intp]:
    """0 … count − 1, with a `share` of them, picked at random, each moved to the place of another."""
    order = np.arange(count)
    picked = np.random.default_rng(seed).permutation(count)[: round(share * count)]
    order[picked] = np.roll(picked, 1)
    return order


class ShuffledCurve(TypedDict):
    values: list[float]  # in their new order
    order: list[int]  # where each came from
    mean: tuple[float, float]  # before and after
    autocorrelation: tuple[float, float]
    credit: Credit


@exposed
def shuffle_curve(share: float, seed: int) -> ShuffledCurve:
    before = load_sample("seattle").target[:YEAR]
    order = shuffled_order(len(before), share, seed)
    after = before[order]
    return {
        "values": after.tolist(),
        "order": order.tolist(),
        "mean": (float(before.mean()), float(after.mean())),
        "autocorrelation": (autocorrelation(before), autocorrelation(after)),
        "credit": CREDITS["seattle"],
    }


class ShuffledSentence(TypedDict):
    words: list[str]  # in their new order
    order: list[int]


@exposed
def shuffle_sentence(text: str, share: float, seed: int) -> ShuffledSentence:
    words = text.split()
    if not 2 <= len(words) <= MOST_WORDS:
        raise Refusal("series.words", count=len(words), most=MOST_WORDS)
    order = shuffled_order(len(words), share, seed).tolist()
    return {"words": [words[place] for place in order], "order": order}


class SpokenWord(TypedDict):
    loudness: list[float]
    peaks: list[int]  # where each syllable is loudest
    slots: int
    lost: int
    empty: int


@exposed
def speak(speed: float) -> SpokenWord:
    """A generated three-syllable word: its loudness, measured at a steady rate however fast it is spoken."""
    length = round(SLOTS / speed)
    progress = (np.arange(length) + 0.5) / length
    syllables = np.array([peak * np.exp(-0.5 * ((progress - at) / width) ** 2) for at, width, peak in SYLLABLES])
    return {
        "loudness": syllables.sum(axis=0).tolist(),
        "peaks": syllables.argmax(axis=1).tolist(),
        "slots": SLOTS,
        "lost": max(length - SLOTS, 0),
        "empty": max(SLOTS - length, 0),
    }


class Glimpse(TypedDict):
    stories: list[list[str]]
    first_seen: int
    clue: int
    distance: int  # from the clue to the blank
    same: bool


@exposed
def glimpse(openings: tuple[str, str], between: list[str], ending: str, window: int) -> Glimpse:
    """Two stories that differ in one early word, as seen through a window on their last words."""
    one, other = (" ".join([opening, *between, ending]).split() for opening in openings)
    clue = [a == b for a, b in zip(one, other, strict=True)].index(False)
    return {
        "stories": [one, other],
        "first_seen": max(len(one) - window, 0),
        "clue": clue,
        "distance": len(one) - clue,
        "same": one[-window:] == other[-window:],
    }


SeasonalData = Literal["seattle", "airline", "generated"]


class Seasons(TypedDict):
    data: SeasonalData
    values: list[float]
    shifted: list[float | None]
    autocorrelations: list[float]  # by lag, from 0
    credit: Credit | None


@exposed
def seasons(data: SeasonalData, lag: int, period: int = 8, noise: float = 2) -> Seasons:
    """A monthly series beside its own copy, `lag` months late."""
    series = generate(length=72, period=period, noise=noise) if data == "generated" else load_sample(data)
    values = series.target
    if series.times is not None:
        months = series.times.astype("datetime64[M]")
        values = np.array([values[months == month].mean() for month in np.unique(months)])
    return {
        "data": data,
        "values": values.tolist(),
        "shifted": [None] * lag + values[: len(values) - lag].tolist(),
        "autocorrelations": [autocorrelation(values, each) for each in range(MOST_LAG + 1)],
        "credit": None if data == "generated" else CREDITS[data],
    }


class WeatherVectors(TypedDict):
    dates: list[str]
    columns: list[tuple[str, list[float]]]
    credit: Credit


@exposed
def vectors() -> WeatherVectors:
    weather = load_sample("jfk")
    assert weather.times is not None
    columns = [(name, column.tolist()) for name, column in weather.columns.items()]
    return {"dates": iso_times(weather.times), "columns": columns, "credit": CREDITS["jfk"]}


class Recital(TypedDict):
    train: list[float | None]
    test: list[float | None]
    answers: list[float | None]
    error: float


class Recitals(TypedDict):
    x: list[float]
    in_order: Recital
    shuffled: Recital
    credit: Credit | None


@exposed
def exams(data: Literal["weather", "fruit"], seed: int) -> Recitals:
    """Examine a model that only memorises: on temperature by date, or on generated oranges' weight by diameter."""
    if data == "weather":
        x, y = np.arange(1.0, YEAR + 1), load_sample("seattle").target[:YEAR]
    else:
        random = np.random.default_rng(0)
        x = random.uniform(5, 8, YEAR)
        y = 0.45 * x**3 + random.normal(0, 8, YEAR)
    left_to_right = np.argsort(x).tolist()

    def placed(rows: Rows, numbers: NDArray[np.float64]) -> list[float | None]:
        known = dict(zip(rows.tolist(), numbers.tolist(), strict=True))
        return [known.get(row) for row in left_to_right]

    def exam(shuffle: int | None) -> Recital:
        train, test = train_and_test(YEAR, 0.25, shuffle)
        answers = recite(x, y, train, test)
        return {
            "train": placed(train, y[train]),
            "test": placed(test, y[test]),
            "answers": placed(test, answers),
            "error": mae(y[test], answers),
        }

    return {
        "x": x[left_to_right].tolist(),
        "in_order": exam(None),
        "shuffled": exam(seed),
        "credit": CREDITS["seattle"] if data == "weather" else None,
    }
