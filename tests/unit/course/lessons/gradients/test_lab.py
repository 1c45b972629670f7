"""Each claim of lesson 4, and of lesson 6's last figure. The browser test holds these defaults to the page's."""

import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course import review
from gatelab.course.lessons.gradients import lab as gradients
from gatelab.course.lessons.gru import lab as gru
from gatelab.course.lessons.rnn import lab as rnn
from gatelab.course.quiz import bank
from unit.course.lessons.prompts import links_of

USUAL_U = 0.6
REACH = {"length": 50, "scale": 0.5, "units": 16, "clip": False, "seed": 0}
COMPARE = {"length": 30, "bias": 3.0, "seed": 0}
EXPLODING, CLIPPED, CLIPPED_VANISHING = REACH | {"scale": 3}, REACH | {"scale": 3, "clip": True}, REACH | {"clip": True}
SCALE_ONE, BALANCED = (REACH | {"scale": float(link["scale"])} for link in links_of("gradients") if "scale" in link)
NO_BIAS = COMPARE | {"bias": 0}
weights = st.floats(0, 4)


def farthest(settings):
    return {cell: sizes[-1] for cell, sizes in gru.compare(**settings)["sizes"].items()}


def loss_from(h, step, U):
    for x in review.SCORES[step + 1 :]:
        h = math.tanh(x + U * h)
    return (review.V * h - review.VERDICT) ** 2


@given(weights)
def test_the_gradient_is_the_product_shown_and_what_a_nudge_measures(U):
    run = gradients.backward(U)
    assert run["loss"] == pytest.approx((run["y"] - run["target"]) ** 2)
    assert run["gradient"][-1] == pytest.approx(2 * (run["y"] - run["target"]) * run["V"])
    assert run["gradient"][:-1] == pytest.approx(np.multiply(run["gradient"], run["factor"])[1:], rel=1e-9)
    nudged = [(loss_from(h + 1e-6, t, U) - loss_from(h - 1e-6, t, U)) / 2e-6 for t, h in enumerate(run["h"])]
    assert run["gradient"] == pytest.approx(nudged, abs=1e-6)


@given(weights)
def test_it_is_the_network_of_lesson_3(U):
    run, read = gradients.backward(U), rnn.unroll(None, review.W, U, review.V, 0, loop=True)
    assert (run["x"], run["h"], run["y"]) == (read["x"], pytest.approx(read["h"]), pytest.approx(read["y"][-1]))


def test_the_goal_tells_a_student_the_right_way_to_move_U():
    """Its advice assumes one peak."""
    shares = [gradients.backward(tenths / 10)["share"][0] for tenths in range(41)]
    peak = round(10 * bank.make("gradients.reach", 0).problem.solution["U"])
    assert (np.diff(shares[: peak + 1]) > 0).all() and (np.diff(shares[peak:]) < 0).all()


def test_little_reaches_the_first_step():
    run = gradients.backward(USUAL_U)
    assert run["target"] == run["x"][0] and len(run["x"]) == 8
    assert max(run["factor"]) <= 0.6
    assert round(run["share"][0], 3) == 0.007


def test_a_large_U_saturates_one_unit():
    run = gradients.backward(3)
    assert min(run["h"][1:]) > 0.97
    assert max(run["factor"][1:]) < 0.2
    assert run["share"][0] < gradients.backward(USUAL_U)["share"][0] / 1000


def test_one_update_lowers_the_loss_without_listening_to_the_first_step():
    run = gradients.learn(USUAL_U, 1)
    assert np.round(run["losses"], 1).tolist() == [3.6, 2.7]
    assert round(abs(run["votes"][0] / run["votes"][-1]), 2) == 0.01
    # To first order, each weight lowers the loss by the square of its gradient.
    gains = {weight["name"]: weight["gradient"] ** 2 for weight in run["weights"]}
    assert gains["b"] + gains["b_y"] > 0.75 * sum(gains.values())
    assert all(weight["after"] > weight["before"] for weight in run["weights"] if weight["name"].startswith("b"))


@given(weights, st.integers(0, 10))
def test_an_update_is_what_its_table_says(U, updates):
    run = gradients.learn(U, updates)
    assert len(run["losses"]) == updates + 1
    assert (np.diff(run["losses"]) <= 0).all()
    assert sum(run["votes"]) == pytest.approx(run["weights"][0]["gradient"])
    for weight in run["weights"]:
        assert weight["after"] == pytest.approx(weight["before"] - run["rate"] * weight["gradient"])


def test_sixteen_units_explode_where_one_vanishes():
    run = gradients.reach(**EXPLODING)
    assert run["sizes"][-1] > 100_000
    assert round(run["largest"]) == 2 and run["largest_after"] > 1000
    assert gradients.reach(**EXPLODING | {"units": 1})["sizes"][-1] < 1e-20


@pytest.mark.parametrize("seed", range(5))
def test_the_presets_keep_their_names_with_other_seeds(seed):
    assert gradients.reach(**REACH | {"seed": seed})["sizes"][-1] < 1e-15
    assert gradients.reach(**EXPLODING | {"seed": seed})["sizes"][-1] > 1000


def test_clipping_tames_an_explosion_and_revives_nothing():
    run = gradients.reach(**CLIPPED)
    assert run["used_length"] == pytest.approx(1)
    assert np.divide(run["sizes"], run["clipped"]) == pytest.approx(run["length"])
    assert abs(run["largest_after"] - run["largest"]) <= gradients.RATE * gradients.CLIP == 0.05
    faint = gradients.reach(**CLIPPED_VANISHING)
    assert faint["clipped"] == pytest.approx(faint["sizes"], rel=1e-12, abs=0)


def test_scale_one_still_vanishes_and_one_and_a_half_balances():
    sizes = gradients.reach(**SCALE_ONE)["sizes"]
    assert (np.diff(sizes) < 0).all() and sizes[-1] < 1e-4
    assert all(1 / 3 < size < 3 for size in gradients.reach(**BALANCED)["sizes"])


@pytest.mark.parametrize("scale", [0.1, 4])
@pytest.mark.parametrize("units", [1, 16])
def test_the_sliders_ends_give_finite_numbers(scale, units):
    run = gradients.reach(100, scale, units, clip=True, seed=1)
    assert len(run["sizes"]) == 101 and run["sizes"][0] == 1
    assert "NaN" not in json.dumps(run) and "Infinity" not in json.dumps(run)


def test_open_gates_carry_the_gradient():
    run, sizes = gru.compare(**COMPARE), farthest(COMPARE)
    assert round(run["keep"], 2) == 0.95
    assert round(sizes["rnn"], 3) == 0.001
    assert min(sizes["lstm"], sizes["gru"]) > 100 * sizes["rnn"]
    lstm = run["sizes"]["lstm"]
    assert lstm[1] < 0.5 and lstm[-1] > 1


@pytest.mark.parametrize("seed", range(5))
def test_half_open_gates_are_worse_than_none(seed):
    sizes = farthest(NO_BIAS | {"seed": seed})
    assert max(sizes["lstm"], sizes["gru"]) < sizes["rnn"]
    assert round(sizes["rnn"] ** (1 / NO_BIAS["length"]), 1) == 0.8


def test_a_gradient_too_small_to_square_is_still_measured():
    assert 0 < gradients.reach(100, 0.02, 16, clip=False, seed=0)["sizes"][-1] < 1e-170
