"""Each claim that lesson 3 makes. The browser test holds these defaults to the page's."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab import RNN
from gatelab.course import review
from gatelab.course.lessons.rnn import lab as rnn

LOOP = {"xs": None, "W": review.W, "U": 0.6, "V": review.V, "b": 0.0, "loop": True}
small = st.floats(-2, 2)


def unroll(**settings):
    return {name: np.array(values) for name, values in rnn.unroll(**settings).items()}


@given(st.lists(small, max_size=8), small, small, small, small, st.booleans())
def test_every_step_follows_the_formula(xs, W, U, V, b, loop):
    run, h = rnn.unroll(xs, W, U, V, b, loop), 0
    assert {len(values) for values in run.values()} == {len(xs)}
    for t, x in enumerate(xs):
        h = math.tanh(W * x + loop * U * h + b)
        assert (run["h"][t], run["y"][t]) == pytest.approx((h, V * h))


def test_the_same_input_gets_another_answer_only_with_the_loop():
    looped, cut = unroll(**LOOP), unroll(**LOOP | {"loop": False})
    assert looped["x"][1] == looped["x"][4] == 0
    assert looped["y"][1] > 0.1 and looped["y"][4] < -0.1
    assert cut["y"][1] == cut["y"][4] == 0


def test_one_weight_changes_every_step_and_the_output_is_not_fed_back():
    usual, flipped = unroll(**LOOP), unroll(**LOOP | {"V": -review.V})
    assert (usual["y"] * flipped["y"] < 0).all()
    assert (usual["h"] == flipped["h"]).all()
    assert (unroll(**LOOP | {"W": 0.5})["h"].round(2) != usual["h"].round(2)).all()


def test_the_first_word_fades_and_a_good_review_ends_in_a_frown():
    gap = np.array(rnn.fade(0.6, 0)["gap"])
    assert (gap[1:] <= 0.6 * gap[:-1]).all()
    assert gap[[0, -1]].round(2).tolist() == [1.52, 0.01]
    assert unroll(**LOOP)["y"][-1] < 0 < review.VERDICT


def test_a_large_U_keeps_the_first_word_and_is_deaf_to_the_sixth():
    first, sixth = rnn.fade(2, 0), rnn.fade(2, 5)
    assert first["gap"][-1] > first["gap"][0]
    assert min(first["h"]) > 0.75
    assert sixth["gap"][-1] < 0.01


@given(st.floats(0, 2.5), st.integers(0, 11))
def test_any_mark_falls_on_a_word_with_a_score_which_has_no_effect_before_it_is_read(U, mark):
    run = rnn.fade(U, mark)
    assert run["mark"] <= mark and run["x"][run["mark"]] != 0
    assert not any(run["x"][run["mark"] + 1 : mark + 1]) and not any(run["gap"][: run["mark"]])
    assert run["gap"][run["mark"]] > 0


def test_the_count_of_weights():
    assert RNN.parameter_count(inputs=3, units=16) == 320
