import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from gatelab import GRU, LSTM, RNN, sigmoid
from gatelab.cells import CELLS
from gatelab.errors import Refusal

each_cell = pytest.mark.parametrize("kind", CELLS.values())


def weights(kind, make, inputs=3, units=2):
    shapes = {"W": (units, inputs), "U": (units, units), "b": (units,)}
    return {name: make(shapes[letter]) for letter in "WUb" for name in kind.weight_names(letter)}


def refusal(call):
    with pytest.raises(Refusal) as caught:
        call()
    assert str(caught.value)
    return caught.value.code


@pytest.mark.parametrize(("kind", "gates"), [(LSTM, "fio"), (GRU, "zr")])
def test_each_traced_gate_follows_its_formula(kind, gates):
    rng = np.random.default_rng(0)
    w, xs = weights(kind, lambda shape: rng.normal(size=shape)), rng.normal(size=(7, 3))
    trace = kind.from_weights(**w).run(xs)
    h_prev = np.vstack([np.zeros(2), trace.h[:-1]])

    def inside(suffix, past):
        return xs @ w[f"W_{suffix}"].T + past @ w[f"U_{suffix}"].T + w[f"b_{suffix}"]

    for gate in gates:
        np.testing.assert_allclose(getattr(trace, gate), (1 + np.tanh(inside(gate, h_prev) / 2)) / 2, atol=1e-12)
    candidate = np.tanh(inside("c", h_prev) if kind is LSTM else inside("h", trace.r * h_prev))
    np.testing.assert_allclose(trace.candidate, candidate, atol=1e-12)


@each_cell
def test_weights_round_trip_and_are_counted(kind):
    rng = np.random.default_rng(0)
    given = weights(kind, lambda shape: rng.normal(size=shape).tolist())
    cell = kind.from_weights(**given)
    assert {name: value.tolist() for name, value in cell.weights().items()} == given
    assert (cell.inputs, cell.units) == (3, 2)
    assert kind.parameter_count(3, 2) == sum(np.size(value) for value in given.values())


@each_cell
def test_no_steps(kind):
    cell = kind.from_weights(**weights(kind, np.ones))
    assert {part.shape for xs in ([], np.zeros((0, 3))) for part in cell.run(xs)} == {(0, 2)}


@each_cell
def test_a_run_carries_on_from_a_state(kind):
    rng = np.random.default_rng(0)
    cell, xs = kind.from_weights(**weights(kind, lambda shape: rng.normal(size=shape))), rng.normal(size=(6, 3))
    whole = cell.run(xs)
    rest = cell.run(xs[4:], tuple(getattr(whole, name)[3] for name in cell.state_names))
    np.testing.assert_allclose(rest.h, whole.h[4:], atol=1e-15)


@each_cell
@given(data=st.data())
def test_extreme_values_stay_finite(kind, data):
    extreme = st.sampled_from([1e300, -1e300, 1e3, -1e3, 0.0, 1e-300]) | st.floats(-1e300, 1e300)
    cell = kind.from_weights(**weights(kind, lambda shape: data.draw(arrays(float, shape, elements=extreme))))
    trace = cell.run(data.draw(arrays(float, (4, 3), elements=st.floats(allow_nan=False, allow_infinity=False))))
    assert np.isfinite(trace).all()
    assert np.abs(trace.h).max() <= 1


def test_sums_too_large_to_hold_keep_their_sign():
    cell = RNN.from_weights(W=[[1e300, -1e300]], U=[[0]], b=[0])
    assert cell.run([[1e300, 1e200], [1e200, 1e300]]).h.tolist() == [[1], [-1]]


def test_sigmoid_closes_and_opens_fully():
    assert sigmoid([-1e300, -1000, 0, 1000, 1e300]).tolist() == [0, 0, 0.5, 1, 1]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"W": [1, 2]}, "cell.shape"),
        ({"U": [[1, 2]]}, "cell.shape"),
        ({"b": 0}, "cell.shape"),
        ({"W": [[]]}, "cell.empty_weight"),
        ({"W": [[1], [1, 2]]}, "cell.not_numbers"),
        ({"b": ["많이"]}, "cell.not_numbers"),
        ({"b": np.array([1j])}, "cell.not_numbers"),
        ({"b": [np.nan]}, "cell.not_finite"),
        ({"U": [[1e308]]}, "cell.weight_too_large"),
        ({"W_f": [[1]]}, "cell.unknown_weights"),
    ],
)
def test_bad_weights(change, code):
    assert refusal(lambda: RNN.from_weights(**{"W": [[1]], "U": [[1]], "b": [0]} | change)) == code


def test_missing_weights_are_named():
    with pytest.raises(Refusal, match="U, b"):
        RNN.from_weights(W=[[1]])


@pytest.mark.parametrize(
    ("xs", "code"), [([1, 2], "cell.shape"), ([[1, 2]], "cell.shape"), ([[np.inf]], "cell.not_finite")]
)
def test_bad_inputs(xs, code):
    assert refusal(lambda: RNN.from_weights(W=[[1]], U=[[1]], b=[0]).run(xs)) == code
