"""Each claim that lesson 1 makes. The browser test holds these defaults to the page's."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course.lessons.basics import lab as basics
from gatelab.course.lessons.basics import predictions

NEURON = {"x": 1.0, "w": 1.5, "b": 0.5, "activation": "sigmoid"}
DESCENT = {"start": 0.0, "rate": 0.05, "steps": 0}
CHAIN = {"at": 0.5, "first": 0.8, "last": 0.5}
SWITCH, LEAPING, FLAT = (dict(one.settings) for one in (predictions.flip, predictions.leap, predictions.saturate))


def output(settings, **changes):
    return basics.neuron(**settings | changes)["graph"]["y"]


def chain(at, first, last):
    return basics.chain(at, first, last)


def test_the_bias_slides_the_curve():
    for x in (-1, 0, 2):
        assert output(NEURON, x=x, b=NEURON["b"] + NEURON["w"]) == pytest.approx(output(NEURON, x=x + 1))


def test_a_large_negative_weight_makes_a_switch():
    usual, switch = (np.diff(basics.neuron(**settings)["graph"]["ys"]) for settings in (NEURON, SWITCH))
    assert (usual > 0).all() and (switch < 0).all()
    assert -switch.min() > 3 * usual.max()
    assert output(SWITCH, x=-1) > 0.98 and output(SWITCH, x=1) < 0.02


@given(st.floats(-6, 6))
def test_the_two_ways_to_squash(a):
    run = basics.squash(a)
    assert 0 < run["sigmoid"]["y"] < 1 and -1 < run["tanh"]["y"] < 1
    assert np.sign(run["tanh"]["y"]) == np.sign(a)
    assert run["tanh"]["y"] == pytest.approx(2 * basics.squash(2 * a)["sigmoid"]["y"] - 1)


@pytest.mark.parametrize("name", ["sigmoid", "tanh"])
def test_both_are_flat_at_the_end(name):
    assert basics.squash(6)[name]["y"] - basics.squash(4)[name]["y"] < 0.02


def test_each_valve_acts_on_its_own_pipe():
    assert basics.gate([1, 0.5, 0])["passed"] == [0.8, -0.3, 0]
    assert basics.gate([1, 1, 0])["passed"] == [0.8, -0.6, 0]


def test_descent_slows_as_it_nears_the_bottom():
    path = basics.descend(**DESCENT | {"steps": 20})["path"]
    assert [place["loss"] for place in path[:2]] == pytest.approx([9, 3.24])
    assert (np.diff([place["w"] for place in path], 2) < 0).all()
    assert path[-1]["w"] == pytest.approx(1.5, abs=0.001)


def test_too_long_a_stride_climbs():
    path = basics.descend(**LEAPING)["path"]
    assert [round(place["loss"], 1) for place in path] == [9, 17.6, 34.6]
    assert path[0]["w"] < 1.5 < path[1]["w"]


@given(st.floats(-1.5, 4.5))
def test_the_slope_is_the_drawn_curves(w):
    left, here, right = (basics.descend(w + nudge, 0.05, 0) for nudge in (-0.01, 0, 0.01))
    assert here["path"][0]["slope"] == pytest.approx((right["graph"]["y"] - left["graph"]["y"]) / 0.02, abs=1e-9)


@given(st.floats(-2, 2), st.floats(-1.5, 1.5), st.floats(-1.5, 1.5))
def test_the_product_of_slopes_is_what_a_nudge_measures(x, first, last):
    run = basics.chain(x, first, last)
    assert run["product"] == pytest.approx(run["measured"], abs=0.002)


def test_one_flat_link_shrinks_the_whole_chain():
    flat = chain(**FLAT)
    assert round(chain(**CHAIN)["product"], 2) == 0.34
    assert (round(flat["product"], 2), round(flat["links"][1]["slope"], 2)) == (0.02, 0.01)
