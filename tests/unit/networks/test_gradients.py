"""Every gradient of every cell and wiring against finite differences."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.cells import CELLS
from gatelab.networks.network import named_cells
from unit.cells.invented import INVENTED
from unit.networks.cases import WIRINGS, random_case

EPSILON = 1e-6
small = st.integers(1, 3)
cases = st.fixed_dictionaries(
    {
        "seed": st.integers(0, 999),
        "layers": small,
        "bidirectional": st.booleans(),
        "loss": st.sampled_from(["squared_error", "cross_entropy"]),
        "tokens": st.booleans(),
        "sizes": st.tuples(st.integers(2, 4), small, st.integers(2, 4), small, st.integers(1, 5)),
    }
)
everything = pytest.mark.parametrize(("wiring", "cell"), [(wiring, cell) for wiring in WIRINGS for cell in CELLS])


def agrees(gradient, loss_after, rng):
    """Along a random direction, so that a wrong value anywhere in the array shows."""
    direction = rng.normal(size=gradient.shape)
    slope = (loss_after(EPSILON * direction) - loss_after(-EPSILON * direction)) / (2 * EPSILON)
    return (gradient * direction).sum() == pytest.approx(slope, rel=1e-5, abs=1e-8)


@everything
@settings(max_examples=6)
@given(case=cases)
def test_weights(wiring, cell, case):
    check_weights(*random_case(wiring, cell, **case))


@pytest.mark.parametrize(("seed", "name"), list(enumerate(INVENTED)))
def test_a_custom_cell(seed, name):
    options = {"layers": 2, "bidirectional": True, "loss": "squared_error", "tokens": False}
    network, batch = random_case([*WIRINGS][seed % 4], INVENTED[name], seed, **options)
    check_weights(network, batch)
    check_states(network, batch)


def check_weights(network, batch):
    weights, rng = network.weights(), np.random.default_rng(0)
    gradients = network.gradients(batch).weights()
    assert list(gradients) == list(weights)
    for name, gradient in gradients.items():

        def loss_after(change, name=name):
            network.set_weights(weights | {name: weights[name] + change})
            return network.loss(batch)

        assert agrees(gradient, loss_after, rng), name


@everything
@settings(max_examples=6)
@given(case=cases)
def test_inputs(wiring, cell, case):
    loss = "squared_error" if wiring == "OneToMany" else case["loss"]
    network, batch = random_case(wiring, cell, **case | {"tokens": False, "loss": loss})
    gradient = network.gradients(batch).inputs()
    gradient = gradient[:, 0] if wiring == "OneToMany" else gradient
    assert agrees(gradient, lambda change: network.loss(replace(batch, x=batch.x + change)), np.random.default_rng(0))


def nudge_states(cell, part, changes):
    """Make the cell add changes[0] to one part of its first state, and changes[t] to that part after step t."""

    waiting = list(changes)

    def nudged(values):
        change = waiting.pop(0)
        return [value + change[:, : value.shape[1]] if k == part else value for k, value in enumerate(values)]

    def step(Wx, state):
        now = type(cell).step(cell, Wx, nudged(state) if len(waiting) == len(changes) else state)
        return type(now)(*nudged(now))

    cell.step = step


@everything
@settings(max_examples=6)
@given(case=cases)
def test_states(wiring, cell, case):
    check_states(*random_case(wiring, cell, **case))


def check_states(network, batch):
    gradients, rng = network.gradients(batch), np.random.default_rng(0)
    starts = gradients.starts()
    for name, gradient in gradients.states().items():
        layer, _, state = name.partition(".")
        target = network.cells[layer]
        order = named_cells(network, network.forward(batch).passes)[layer].packing.longest_first
        if layer.endswith("reverse"):
            for row, length in zip(gradient, batch.lengths, strict=True):
                row[:length] = row[:length][::-1].copy()

        def loss_after(changes, target=target, state=state, order=order):
            nudge_states(target, target.state_names.index(state), changes[order].transpose(1, 2, 0))
            loss = network.loss(batch)
            del target.step
            return loss

        assert agrees(np.concatenate([starts[name][:, None], gradient], axis=1), loss_after, rng), name


@pytest.mark.parametrize("cell", CELLS)
def test_a_token_is_its_one_hot_vector(cell):
    network, batch = random_case("ManyToMany", cell, 1, layers=1, bidirectional=True, loss="cross_entropy", tokens=True)
    tokens, vectors = network.gradients(batch), network.gradients(replace(batch, x=np.eye(3)[batch.x]))
    np.testing.assert_allclose(tokens.flat, vectors.flat, atol=1e-12)
    np.testing.assert_allclose(tokens.inputs(), vectors.inputs(), atol=1e-12)
