"""Lesson 9's lab, and each claim of its prose."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course.leaks import leaked_rows, train_and_test
from gatelab.course.lessons.windows import lab as windows
from gatelab.course.lessons.windows import predictions
from gatelab.errors import Refusal
from unit.course.lessons.prompts import links_of

FARTHER, LONG_WINDOW, RESHUFFLED = (
    one.settings for one in (predictions.label, predictions.count, predictions.reshuffled)
)
FIRST_SHUFFLE, SHORT_WINDOW = {}, {**LONG_WINDOW, **links_of("windows")[0]}


def cut(values="12, 10, 8, 15, 16, 15", window=3, horizon=1, sample=1):
    return windows.cut(windows.read(values), int(window), int(horizon))


def test_the_worked_example():
    assert cut() == {"x": [[12, 10, 8], [10, 8, 15], [8, 15, 16]], "y": [15, 16, 15]}


def test_a_horizon_of_two_skips_a_value_and_costs_a_sample():
    assert cut(**FARTHER) == {"x": [[12, 10, 8], [10, 8, 15]], "y": [16, 15]}


def test_a_longer_window_leaves_fewer_samples():
    assert len(windows.read(LONG_WINDOW["values"])) == 12
    assert [len(cut(**link)["y"]) for link in (SHORT_WINDOW, LONG_WINDOW)] == [9, 2]


@pytest.mark.parametrize("seed", [int(link.get("seed", 1)) for link in (FIRST_SHUFFLE, RESHUFFLED)])
def test_the_shuffles_in_the_prose_leak_all_five_answers(seed):
    both = windows.splits(3, 1, seed)
    assert len(both["shuffled"]["test"]) == len(both["shuffled"]["leaked"]) == 5
    assert both["by_time"] == {"test": [16, 17, 18, 19, 20], "leaked": []}


def test_shuffle_after_shuffle_most_answers_leak():
    assert min(len(windows.splits(3, 1, seed)["shuffled"]["leaked"]) for seed in range(1, 31)) >= 3


@given(st.integers(1, 12), st.integers(1, 8), st.integers(0, 9999))
def test_a_leak_is_a_test_label_inside_a_training_window(window, horizon, seed):
    table = windows.cut(list(range(24)), window, horizon)  # each value is its own row number
    assert len(table["y"]) == 24 - window - horizon + 1
    both = windows.splits(window, horizon, seed)
    test = both["shuffled"]["test"]
    seen = {row for sample, x in enumerate(table["x"]) if sample not in test for row in x}
    assert both["shuffled"]["leaked"] == [table["y"][sample] for sample in test if table["y"][sample] in seen]
    assert len(both["by_time"]["test"]) == len(test) > 0
    assert both["by_time"]["leaked"] == []


def test_shuffling_the_training_samples_after_the_split_leaks_nothing():
    train, test = train_and_test(21, 0.25)
    assert len(leaked_rows(np.random.default_rng(0).permutation(train), test, 3, 1)) == 0


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("12,10,8", [12, 10, 8]),
        (" 12\t10\r\n8, ", [12, 10, 8]),
        ("[1.5; −2; +.5e1]", [1.5, -2, 5]),
        ("１２，１０", [12, 10]),
        ("1,200, 1,350.5 980", [1200, 1350.5, 980]),
        ("100,120, 130", [100, 120, 130]),
        ("100,120, 130,500", [100_120, 130_500]),
        ("3, 1,050", [3, 1050]),
        ("112,118,132", [112, 118, 132]),
    ],
)
def test_numbers_as_people_type_them(text, values):
    assert windows.read(text) == values


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" , ", "empty"),
        ("12, 열, 8", "not_a_number"),
        ("1, nan", "not_a_number"),
        ("1,200, 5", "commas"),
        ("1_000", "not_a_number"),
        ("1, 1e999", "too_large"),
        ("1 " * 41, "too_many"),
    ],
)
def test_bad_text_names_its_cause(text, code):
    with pytest.raises(Refusal) as refused:
        windows.read(text)
    assert refused.value.code == f"series.{code}"
    assert "{" not in str(refused.value)


@given(st.lists(st.floats(-1e6, 1e6), min_size=1, max_size=40))
def test_a_dragged_series_reads_back(values):
    assert windows.read(", ".join(map(str, values))) == values
