"""Made-up labelled data."""

import numpy as np
import pytest

from gatelab.errors import Refusal
from gatelab.messages import word


def refusal(action, *arguments, **named):
    """Its code, once both languages have been seen to word it."""
    with pytest.raises(Refusal) as caught:
        action(*arguments, **named)
    assert word(caught.value.code, caught.value.values, "ko") != str(caught.value)
    return caught.value.code


def orders(count=240, seed=0):
    """Texts whose class is whether x or y comes last, so only order tells."""
    rng = np.random.default_rng(seed)
    fillers = ["".join(rng.choice(list("abcdefgh"), 6)) for _ in range(count)]
    labels = [("xy", "yx")[number % 2] for number in range(count)]
    return [
        f"{filler[:4]} {label[0]}{filler[4:]}{label[1]}" for filler, label in zip(fillers, labels, strict=True)
    ], labels


def table(header, *columns, mark="\t"):
    rows = (mark.join(map(str, row)) for row in zip(*columns, strict=True))
    return "\n".join([mark.join(header.split()), *rows] if header else rows).encode()


def waves(recordings=1, rows=400, seed=0):
    """A log of slow and fast waves with the same values, as CSV with a clock."""
    rng = np.random.default_rng(seed)
    periods = np.repeat(np.tile([16, 5], recordings), rows)
    clock = np.arange(len(periods))
    readings = (np.sin(2 * np.pi * clock / periods) + rng.normal(0, 0.1, len(clock))).round(3)
    return table("millis ax label", 20 * clock, readings, np.where(periods == 16, "walk", "run"), mark=",")
