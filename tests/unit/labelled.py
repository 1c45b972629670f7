"""Made-up labelled data."""

from pathlib import Path

import numpy as np
import pytest

from gatelab.errors import Refusal
from gatelab.messages import word

FILES = Path(__file__).parent / "classify" / "files"
COUNTS = {
    "forms.csv": {"아니요": 97, "예": 103},
    "header_is_a_label.csv": {"ham": 51, "spam": 69},
    "float_labels.csv": {"0": 86, "1": 114},
    "label_variants.csv": {"긍정": 97, "부정": 103},
    "unknown_labels.csv": {"긍정": 83, "부정": 60},
    "stray_label.csv": {"run": 360, "walk": 360},
    "bar_in_text.txt": {"0": 154, "1": 146},
    "stray_columns.csv": {"ham": 101, "spam": 99},
    "emoji.csv": {"긍정": 150, "부정": 150},
    "two_members.csv.gz": {"negative": 30, "positive": 30},
    "fasttext.txt": {"neg": 90, "pos": 110},
    "row_per_example.csv": {"down": 100, "up": 100},
    "semicolon_ends.txt": {"Jogging": 220, "Sitting": 220, "Walking": 220},
    "r_row_names.csv": {"0": 160, "1": 160},
}
# What must be said of some of them, in English, by the command and the page alike.
SAID = {
    "forms.csv": "label: 급식에 만족하나요?",
    "header_is_a_label.csv": "label: spam",
    "multilabel.csv": "‘맛, 양’",
    "unknown_labels.csv": "57",
    "row_per_example.csv": "20 steps",
    "semicolon_ends.txt": "D, E, F",
    "person_column.csv": "group: 이름",
}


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
