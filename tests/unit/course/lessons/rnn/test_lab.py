"""Each claim that lesson 3 makes. The browser test holds these defaults to the page's."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab import RNN
from gatelab.course.lessons.rnn import lab as rnn
from unit.course.lessons.prompts import prompts

LOOP = {"xs": [1, 0, 0, -1, 0, 0], "W": 1.0, "U": 0.6, "V": 1.5, "b": 0.0, "loop": True, "step": 1}
FADE = {"carry": 0.6, "mark": 0}
CUT, FLIPPED = prompts("rnn", LOOP).values()
LARGE_FIRST, LARGE_SIXTH = prompts("rnn", FADE).values()
small = st.floats(-2, 2)


def unroll(step=None, **settings):
    return {name: np.array(values) for name, values in rnn.unroll(**settings).items()}


def fade(carry, mark):
    return rnn.fade(carry, mark)


@given(st.lists(small, max_size=6), small, small, small, small, st.booleans())
def test_every_step_follows_the_formula(xs, W, U, V, b, loop):
    run, h = rnn.unroll(xs, W, U, V, b, loop), 0
    assert {len(values) for values in run.values()} == {len(xs)}
    for t, x in enumerate(xs):
        assert run["h_prev"][t] == pytest.approx(h)
        h = math.tanh(W * x + loop * U * h + b)
        assert (run["h"][t], run["y"][t]) == pytest.approx((h, V * h))


def test_the_same_input_gets_another_answer_only_with_the_loop():
    looped, cut = unroll(**LOOP), unroll(**CUT)
    assert looped["x"][1] == looped["x"][4] == 0
    assert looped["y"][1] > 0.1 and looped["y"][4] < -0.1
    assert cut["y"][1] == cut["y"][4] == 0


def test_one_weight_changes_every_step_and_the_output_is_not_fed_back():
    usual, flipped = unroll(**LOOP), unroll(**FLIPPED)
    assert (usual["y"] * flipped["y"] < 0).all()
    assert (usual["h"] == flipped["h"]).all()
    assert (unroll(**LOOP | {"W": 0.5})["h"].round(2) != usual["h"].round(2)).all()


def test_an_early_input_fades():
    run = fade(**FADE)
    effect = np.array(run["effect"])
    assert (effect[1:] <= 0.6 * effect[:-1]).all()
    assert 0 < run["left"] < 0.001


def test_a_large_U_keeps_the_first_input_and_is_deaf_to_the_sixth():
    first, sixth = fade(**LARGE_FIRST), fade(**LARGE_SIXTH)
    assert first["left"] > 1
    assert min(first["kept"]) > 0.75
    assert LARGE_SIXTH["mark"] == 5 and sixth["left"] < 0.001


@given(st.floats(0, 2.5), st.integers(0, len(rnn.FADE_INPUTS) - 1))
def test_an_input_has_no_effect_before_it_is_read(U, mark):
    run = rnn.fade(U, mark)
    assert run["effect"][:mark] == [0] * mark
    assert run["effect"][mark] > 0 and math.isfinite(run["left"])


def test_the_count_of_weights():
    assert RNN.parameter_count(inputs=3, units=16) == 320
