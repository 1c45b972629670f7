"""Lesson 2's labs, and each claim of its prose."""

import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.autocorrelation import autocorrelation
from gatelab.course.lessons.series import lab as series
from gatelab.course.lessons.series import predictions
from gatelab.course.lessons.series.lab import shuffled_order
from gatelab.errors import Refusal
from unit.course.lessons.prompts import links_of

WIDENED, PUSHED_OUT, SLOW, HALF_A_YEAR, AIRLINE, FRUIT = links_of("series")
MIXED, OUT_AGAIN = predictions.shuffled.settings, predictions.blind.settings
LAGS = [{"lag": 1}, HALF_A_YEAR, {"lag": 12}]


def test_shuffling_keeps_the_mean_and_loses_the_autocorrelation():
    curve = series.shuffle_curve(int(MIXED["mix"]) / 100, seed=1)
    assert len(curve["values"]) == 366
    assert np.round(curve["mean"], 2).tolist() == [15.28, 15.28]
    assert round(curve["autocorrelation"][0], 2) == 0.92
    assert abs(curve["autocorrelation"][1]) < 0.05


@given(st.integers(2, 30), st.floats(0, 1), st.integers(0, 9999))
def test_a_shuffle_moves_its_share_and_loses_nothing(count, share, seed):
    order = shuffled_order(count, share, seed)
    picked = round(share * count)
    assert sorted(order) == list(range(count))
    assert sum(order != np.arange(count)) == (picked if picked > 1 else 0)


def test_a_shuffled_sentence_keeps_its_words():
    assert series.shuffle_sentence(" 나는  <b>간다 ", 1, 1) == {"words": ["<b>간다", "나는"], "order": [1, 0]}


@pytest.mark.parametrize("text", ["", "하나", "말 " * 31])
def test_a_sentence_needs_from_two_to_thirty_words(text):
    with pytest.raises(Refusal, match=r"2 to 30|2개부터 30개"):
        series.shuffle_sentence(text, 1, 1)


def test_autocorrelation_at_its_extremes():
    zigzag = np.array([1.0, -1] * 5)
    assert [autocorrelation(zigzag, lag) for lag in (0, 1, 2)] == pytest.approx([1, -1, 1])
    assert math.isnan(autocorrelation(np.full(9, 0.1)))
    assert math.isnan(autocorrelation(zigzag, 12))


def test_the_same_word_underfills_or_overflows_thirty_slots():
    words = [series.speak(speed) for speed in (1, 1.5, float(SLOW["speed"]))]
    assert [(len(word["loudness"]), word["empty"], word["lost"]) for word in words] == [
        (30, 0, 0),
        (20, 10, 0),
        (60, 0, 30),
    ]


def blind(between=0, window=8):
    """The page's stories have this shape; the browser test follows the same links with the real words."""
    filler = ["I had many friends."] * int(between)
    return series.glimpse(("I'm from France.", "I'm from Japan."), filler, "So my language is", int(window))["same"]


def test_a_window_is_blind_beyond_its_length():
    assert [blind(**link) for link in ({}, PUSHED_OUT, WIDENED, OUT_AGAIN)] == [False, True, False, True]
    assert (blind(1, window=8), blind(1, window=9)) == (True, False)  # the clue is nine words back


def test_temperature_is_most_like_a_year_ago():
    year = series.seasons("seattle", 12)
    assert [round(year["autocorrelations"][int(link["lag"])], 2) for link in LAGS] == [0.82, -0.89, 0.96]
    assert year["shifted"] == [None] * 12 + year["values"][:36]


def test_a_trend_lifts_every_lag_but_the_season_still_peaks():
    by_lag = series.seasons(AIRLINE["data"], 0)["autocorrelations"]
    assert min(by_lag) > 0.7
    assert max(by_lag[1:]) == by_lag[int(AIRLINE["lag"])]


@given(st.integers(3, 24), st.integers(0, 20))
def test_a_generated_wave_claims_no_source_and_shows_its_period(period, noise):
    assert series.seasons("generated", 0, period, 0)["autocorrelations"][period] == pytest.approx(1)
    wave = series.seasons("generated", 24, period, noise)
    json.dumps(wave, allow_nan=False)
    assert wave["credit"] is None


def test_the_weather_has_the_days_and_columns_that_the_sliders_offer():
    weather = series.vectors()
    assert [name for name, _ in weather["columns"]] == ["temperature", "humidity", "pressure", "wind"]
    assert len(weather["dates"]) == 364


def test_a_shuffled_split_flatters_a_series_and_not_static_data():
    weather = series.exams("weather", 1)
    assert (round(weather["shuffled"]["error"], 1), round(weather["in_order"]["error"], 1)) == (2.0, 9.8)
    for seed in range(1, 6):
        fruit = series.exams(FRUIT["exam"], seed)
        assert fruit["shuffled"]["error"] == pytest.approx(fruit["in_order"]["error"], rel=0.2)
