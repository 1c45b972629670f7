import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.attention import AttentionNetwork, SelfAttention
from gatelab.errors import Refusal
from gatelab.networks import Batch

seeds = st.integers(0, 10**6)


def slope(loss, values, direction, h=1e-6):
    values += h * direction
    above = loss()
    values -= 2 * h * direction
    below = loss()
    values += h * direction
    return (above - below) / (2 * h)


@given(seeds, st.integers(1, 6), st.integers(1, 3))
def test_the_layers_gradients_equal_finite_differences_when_every_position_asks(seed, length, heads):
    rng = np.random.default_rng(seed)
    layer, x = SelfAttention(*rng.normal(size=(3, heads, 4, 2))), rng.normal(size=(2, 1, length, 4))
    dmixed = rng.normal(size=(2, heads, length, 2))
    dx, dW = layer.attend_back(x, layer.attend(x), dmixed)
    for values, gradient in zip([x, layer.W_q, layer.W_k, layer.W_v], [dx, *dW], strict=True):
        direction = rng.normal(size=values.shape)
        measured = slope(lambda: (layer.attend(x).mixed * dmixed).sum(), values, direction)
        assert (gradient * direction).sum() == pytest.approx(measured, abs=1e-5)


@given(seeds, st.integers(1, 6), st.booleans())
def test_the_networks_gradients_equal_finite_differences(seed, length, positions):
    rng = np.random.default_rng(seed)
    network = AttentionNetwork(5, 3, units=8, heads=2, positions=positions, seed=seed, dtype=np.float64)
    batch, direction = Batch(rng.integers(0, 5, (4, length)), rng.integers(0, 3, 4)), rng.normal(size=len(network.flat))
    measured = slope(lambda: network.gradients(batch).loss, network.flat, direction, 1e-7)
    assert network.gradients(batch).flat @ direction == pytest.approx(measured, abs=1e-5)


@given(seeds)
def test_order_is_unknown_until_positions_are_given(seed):
    sentences = np.array([[0, 1, 2, 3, 4], [3, 1, 0, 2, 4]])
    blind, told = (AttentionNetwork(5, 2, positions=on, seed=seed, dtype=np.float64) for on in (False, True))
    assert np.ptp(blind.predict(sentences), axis=0).max() < 1e-12 < np.ptp(told.predict(sentences), axis=0).max()


def test_any_number_of_units_that_the_heads_can_share():
    assert AttentionNetwork(5, 3, units=9, heads=3, positions=True).predict(np.array([[0, 4]])).shape == (1, 3)
    with pytest.raises(Refusal, match="1, 3, 9"):
        AttentionNetwork(5, 3, units=9, heads=4)
