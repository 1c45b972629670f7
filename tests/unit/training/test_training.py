import pickle
from copy import deepcopy
from itertools import repeat

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.cells import CELLS
from gatelab.errors import Refusal
from gatelab.networks import Batch, Design, ManyToOne, Start
from gatelab.training import SGD, Adam, clipped, norm, train, train_in_pieces

X = np.random.default_rng(0).normal(size=(64, 6))
SUMS = Batch(X, X.sum(axis=1))


def run(cell, seed, steps):
    network = ManyToOne(Design(cell, 1, 8, 1), seed=seed)
    return network, list(train(network, SUMS.shuffled(16, seed), Adam(0.03), steps))


@pytest.mark.parametrize("cell", CELLS)
def test_learns_to_add(cell):
    network, progress = run(cell, 0, 120)
    assert [now.step for now in progress] == list(range(1, 121))
    assert network.loss(SUMS) < 0.1 * SUMS.y.var()


def test_a_seed_fixes_a_run():
    assert run("gru", 1, 5)[1] == run("gru", 1, 5)[1] != run("gru", 2, 5)[1]


def replaced(network):
    network.V, network.cells["layer1"].U = network.V.copy(), network.cells["layer1"].U.copy()
    return network


@pytest.mark.parametrize("changed", [deepcopy, lambda network: pickle.loads(pickle.dumps(network)), replaced])
def test_every_weight_still_trains_in_a_copy_or_after_it_was_replaced(changed):
    networks = run("gru", 0, 2)[0], changed(run("gru", 0, 2)[0])
    for network in networks:
        list(train(network, repeat(SUMS), SGD(), 2))
    np.testing.assert_equal(*(network.weights() for network in networks))


def test_the_caller_keeps_its_own_warnings():
    before = np.geterr()
    for _ in train_in_pieces(ManyToOne(Design("rnn", 1, 8, 1)), repeat(SUMS), SGD(), 1, piece=24):
        assert np.geterr() == before


def test_clipping_keeps_the_direction():
    np.testing.assert_allclose(clipped(np.float32([3e30, -4e30]), 1), [0.6, -0.8], rtol=1e-6)
    assert clipped(np.array([0.3, 0.4]), 1).tolist() == [0.3, 0.4]


@pytest.mark.parametrize("piece", [None, 24])
def test_a_runaway_loss_is_explained_long_before_it_overflows(piece):
    network = ManyToOne(Design("rnn", 1, 8, 1))
    with pytest.raises(Refusal, match="gradients exploded"):
        list(train_in_pieces(network, repeat(SUMS), SGD(10), 100, clip=None, piece=piece))
    assert network.loss(SUMS) < 1e12


def test_a_gradient_that_overflows_through_time_is_explained():
    network = ManyToOne(Design("rnn", 1, 16, 1), Start("orthogonal", scale=5))
    long = Batch(np.full((2, 600), 0.01), [0, 1])
    with pytest.raises(Refusal, match="at step 1 "):
        next(train(network, repeat(long), Adam(), 1))


@given(
    cell=st.sampled_from(list(CELLS)),
    optimiser=st.sampled_from([SGD, Adam]),
    rate=st.sampled_from([1, 1e3, 1e9]),
    scale=st.sampled_from([1, 30, 1e6]),
    clip=st.sampled_from([None, 1]),
)
def test_nan_never_gets_out(cell, optimiser, rate, scale, clip):
    network = ManyToOne(Design(cell, 1, 4, 1), Start(scale=scale))
    try:
        for progress in train(network, repeat(SUMS), optimiser(rate), 12, clip):
            assert np.isfinite(progress).all()
    except Refusal as refusal:
        assert refusal.code == "training.diverged"
    assert np.isfinite([norm(array) for array in network.arrays()]).all()
    assert np.isfinite(network.predict(X)).all()
