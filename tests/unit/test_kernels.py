"""The kernels against NumPy, which finite differences and PyTorch's values check in turn."""

from contextlib import contextmanager
from dataclasses import replace
from itertools import islice, repeat
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab import custom_cell, kernels, softplus
from gatelab.cells import CELLS, LSTM, RNN
from gatelab.course.lessons.code.scratch.program import Program
from gatelab.errors import Refusal
from gatelab.kernels import elementary, wasm
from gatelab.networks import Batch, Design, ManyToMany, ManyToOne, Start, bptt
from gatelab.networks.bptt import KernelLoop, compiled_for
from gatelab.networks.packing import Packing
from gatelab.training import SGD, Adam, train
from unit.cells.invented import INVENTED, WRITTEN_AGAIN
from unit.networks.cases import WIRINGS, random_case

in_browser = pytest.mark.pyodide_only  # elsewhere, the array operations are NumPy's own

each_cell = pytest.mark.parametrize("cell", CELLS)
everything = pytest.mark.parametrize(("wiring", "cell"), [(wiring, cell) for wiring in WIRINGS for cell in CELLS])
seeds, sides = st.integers(0, 999), st.integers(1, 70)
cases = st.fixed_dictionaries(
    {
        "seed": seeds,
        "layers": st.integers(1, 3),
        "bidirectional": st.booleans(),
        "loss": st.sampled_from(["squared_error", "cross_entropy"]),
        "tokens": st.booleans(),
        "sizes": st.tuples(*(st.integers(*ends) for ends in [(2, 40), (1, 37), (2, 13), (1, 11), (1, 9)])),
    }
)


def only_kernels():
    def loop_over_time(*given):
        loop = bptt.loop_over_time(*given)
        assert isinstance(loop, KernelLoop), "fell back to NumPy"
        return loop

    return patch("gatelab.networks.unrolled.loop_over_time", loop_over_time)


@contextmanager
def without_kernels():
    with patch.object(kernels, "native", None), patch.object(bptt, "compiled_for", lambda kind: None):
        yield


def narrowed(wide):
    """The same network in float32. Both then hold exactly the same weights."""
    narrow = type(wide)(wide.design)
    narrow.set_weights(wide.weights())
    wide.set_weights(narrow.weights())
    return narrow


def everything_about(gradients):
    states, starts = gradients.states(), gradients.starts()
    named = {f"{name} start": start for name, start in starts.items()} | states
    return named | gradients.weights() | {"loss": gradients.loss, "inputs": gradients.inputs()}


def assert_close(found, expected, share=2e-5):
    """To float32 accuracy, measured against each array's largest value."""
    assert list(found) == list(expected)
    for name, array in expected.items():
        np.testing.assert_allclose(found[name], array, rtol=0, atol=share * np.abs(array).max() + 1e-8, err_msg=name)


def answers(network, batch):
    if hasattr(network, "predict"):
        return network.predict(batch.x, batch.lengths)
    prompts = batch.x[:, None] if batch.lengths is None else batch.x
    return np.array(list(islice(network.generate(prompts, batch.lengths), 3)))


@everything
@settings(max_examples=6)
@given(case=cases)
def test_outputs_and_gradients_equal_numpys(wiring, cell, case):
    wide, batch = random_case(wiring, cell, **case)
    narrow = narrowed(wide)
    with only_kernels():
        found = everything_about(narrow.gradients(batch)) | {"answers": answers(narrow, batch)}
    assert_close(found, everything_about(wide.gradients(batch)) | {"answers": answers(wide, batch)})


@pytest.mark.parametrize(("seed", "name"), list(enumerate(INVENTED)))
def test_a_custom_cell_equals_numpy(seed, name):
    options = {"layers": 2, "bidirectional": True, "loss": "cross_entropy", "tokens": seed % 3 == 0}
    wide, batch = random_case([*WIRINGS][seed % 4], INVENTED[name], seed, **options, sizes=(4, 1 + seed, 3, 7, 5))
    narrow = narrowed(wide)
    with only_kernels():
        found = everything_about(narrow.gradients(batch))
    assert_close(found, everything_about(wide.gradients(batch)), share=2e-4)


@each_cell
def test_the_same_formulas_train_alike(cell):
    batch = Batch(np.random.default_rng(0).normal(size=(8, 6, 2)), np.arange(8) / 8)
    networks = (ManyToOne(Design(one, 2, 9, 1)) for one in (cell, WRITTEN_AGAIN[cell]))
    ours, own = ([step.loss for step in train(network, repeat(batch), Adam(), 20)] for network in networks)
    np.testing.assert_allclose(own, ours, rtol=1e-4)


@contextmanager
def first_use():
    with patch.dict(bptt._compiled, clear=True), patch.object(kernels, "native", ... if kernels.IN_BROWSER else None):
        compiled_for.cache_clear()
        with patch.object(kernels, "_compiled", kernels._compiled.__wrapped__):
            yield
    compiled_for.cache_clear()


@in_browser
def test_the_scratch_pad_compiles_the_array_kernels_once():
    names = {"used": []}
    source = "from gatelab import kernels\nassert kernels.serves(kernels.ONE)\nused.append(kernels.native)"
    with patch.object(kernels, "native", ...):
        for _ in range(2):
            assert Program(source, lambda event: None, names).run() is None
    first, second = names["used"]
    assert first is second


@pytest.mark.parametrize("opcode", [wasm.OPCODES["f32x4.add"], b"\xff"], ids=["computed wrongly", "not supported"])
def test_numpy_takes_over_where_simd_fails(opcode):
    wide, batch = random_case("ManyToOne", "lstm", 0, layers=1, bidirectional=False, loss="cross_entropy", tokens=False)
    with first_use(), patch.dict(wasm.OPCODES, {"f32x4.mul": opcode}):
        assert_close(everything_about(narrowed(wide).gradients(batch)), everything_about(wide.gradients(batch)))
        assert compiled_for(LSTM) is None and not kernels.serves(kernels.ONE)


def test_a_cell_that_is_traced_again_is_not_compiled_again():
    def one(x, h, w):
        return w.W @ x + h

    def other(x, h, w):
        return w.W @ x + h

    assert compiled_for(custom_cell(one)) is compiled_for(custom_cell(other)) is not None


@pytest.mark.cpython_only
def test_memory_is_used_again():
    network, batch = ManyToOne(Design("lstm", 1, 32, 1)), Batch(np.ones((32, 50)), np.ones(32))
    host = kernels.host()
    sizes = [host.memory.size(host.store) for _ in train(network, repeat(batch), SGD(), 20)]
    assert sizes[-1] == sizes[2] > 1


@each_cell
def test_sizes_beyond_one_block_of_the_product(cell):
    options = {"layers": 2, "bidirectional": True, "loss": "cross_entropy", "tokens": True}
    wide, batch = random_case("ManyToMany", cell, 0, **options, sizes=(300, 67, 131, 70, 3))
    assert_close(everything_about(narrowed(wide).gradients(batch)), everything_about(wide.gradients(batch)))


@each_cell
@pytest.mark.parametrize("size", [1e-30, 1e-6, 30, 1e4, 1e9])
def test_extreme_inputs(cell, size):
    wide, batch = random_case("ManyToMany", cell, 1, layers=1, bidirectional=True, loss="squared_error", tokens=False)
    narrow, batch = narrowed(wide), replace(batch, x=size * batch.x)
    with only_kernels():
        found = everything_about(narrow.gradients(batch))
    with without_kernels():  # in float32 too, since 1 − σ of a saturated gate depends on the precision
        expected = everything_about(narrow.gradients(batch))
    for name, array in expected.items():
        np.testing.assert_allclose(found[name], array, rtol=1e-4, atol=1e-6 * max(1, min(size, 100)), err_msg=name)


def one_unit(kind, a):
    """The state after one step in which every gate's sum is a, from a state of ones."""
    k, a = len(kind.weight_names("W")), np.float32(a)
    cell = kind(*(np.zeros((len(kind.weight_names(letter)), 1, 1), np.float32) for letter in "WUb"))
    packing = Packing(np.ones(len(a), int))
    start = np.ones((len(kind.state_names), len(a), 1), np.float32)
    return KernelLoop(compiled_for(kind), cell, packing, np.repeat(a[:, None], k, axis=1), start).states[:, :, 0]


def test_tanh_keeps_its_digits_from_the_smallest_number_to_infinity():
    sizes = np.float32([0, *np.geomspace(1e-37, 1e38, 2000), *np.linspace(0, 12, 2000), np.inf])
    a = np.concatenate([sizes, -sizes, [np.nan]])
    (h,) = one_unit(RNN, a)
    np.testing.assert_allclose(h, np.tanh(a), rtol=1e-6, atol=0)
    assert np.nanmax(np.abs(h)) == 1


@pytest.mark.parametrize("function", [np.log, np.exp, np.sqrt, softplus, abs])
def test_functions_keep_their_digits_and_their_limits(function):
    sizes = np.float32([0, *np.geomspace(elementary.SMALLEST_NORMAL, 1e38, 999), *np.linspace(0, 80, 999), np.inf])
    a = np.concatenate([sizes, -sizes, [np.nan]], dtype=np.float32)
    (h,) = one_unit(custom_cell(lambda x, h, w: function(w.W @ x)), a)
    with np.errstate(all="ignore"):
        np.testing.assert_allclose(h, np.float32(function(np.float64(a))), rtol=1e-6, atol=1e-37)


def test_a_gate_closes_and_opens_fully_and_keeps_nan():
    _, c = one_unit(LSTM, [-np.inf, -1e30, -100, 100, 1e30, np.inf, np.nan])
    np.testing.assert_equal(c, [0, 0, 0, 2, 2, 2, np.nan])


@in_browser
@given(rows=sides, depth=st.integers(1, 200), columns=sides, orders=st.text("CF", min_size=2, max_size=2), seed=seeds)
def test_product(rows, depth, columns, orders, seed):
    rng = np.random.default_rng(seed)  # small whole numbers, so that the sums are exact
    A = rng.integers(-9, 9, (rows, depth)).astype(np.float32, order=orders[0])
    X = rng.integers(-9, 9, (depth, columns)).astype(np.float32, order=orders[1])
    np.testing.assert_equal(kernels.product(A, X), A @ X)
    np.testing.assert_equal(kernels.product(A[::2], X[:, ::-1]), A[::2] @ X[:, ::-1])
    places = rng.integers(0, depth, rows)
    np.testing.assert_equal(kernels.take_rows(X, places), X[places])
    np.testing.assert_equal(kernels.sum_of_rows(X), X.sum(axis=0))
    assert kernels.sum_of_squares(X * np.float32(2.0**100)) == float((X * X).sum()) * 2.0**200


@in_browser
@given(rows=sides, columns=sides, size=st.sampled_from([1e-3, 1, 30, 1e30]), seed=seeds)
def test_softmax(rows, columns, size, seed):
    scores = np.float32(size * np.random.default_rng(seed).normal(size=(rows, columns)))
    found = kernels.softmax_parts(scores)
    with without_kernels():
        for part, expected in zip(found, kernels.softmax_parts(scores), strict=True):
            np.testing.assert_allclose(part, expected, rtol=2e-6, atol=1e-37)


@in_browser
@pytest.mark.parametrize("given", [np.ones(8, np.float32)[::2], [1.0] * 4, None])
def test_a_kernel_takes_only_contiguous_arrays(given):
    assert kernels.serves(kernels.ONE)
    with pytest.raises(TypeError):
        kernels.native.sum_of_squares(given, 4)


@in_browser
@given(count=sides, size=st.sampled_from([0, 1e-30, 1, 1e30]), seed=seeds)
def test_adam(count, size, seed):
    ours, numpys = Adam(), Adam()
    for gradient in np.float32(size * np.random.default_rng(seed).normal(size=(5, count))):
        np.testing.assert_equal(ours.change(gradient), np.float32(numpys.change(np.float64(gradient))))


@each_cell
def test_passes_that_are_alive_together_do_not_disturb_each_other(cell):
    options = {"layers": 2, "bidirectional": True, "loss": "squared_error", "tokens": False}
    pairs = [random_case("ManyToMany", cell, n, **options, sizes=(3, 5 + n, 2, 4 + n, 6)) for n in range(3)]
    networks = [narrowed(wide) for wide, _ in pairs]
    kept = [network.gradients(batch) for network, (_, batch) in zip(networks, pairs, strict=True)]
    ManyToMany(Design(cell, 1, 64, 1)).predict(np.ones((200, 100)))  # this takes, and fills, much memory
    for gradients, (wide, batch) in zip(kept, pairs, strict=True):
        assert_close(everything_about(gradients), everything_about(wide.gradients(batch)))


@each_cell
def test_a_gradient_that_explodes_in_a_kernel_is_caught(cell):
    network = ManyToOne(Design(cell, 1, 16, 1), Start("orthogonal", scale=30))
    network.cells["layer1"].b[:] = 0  # the state stays at 0, where no gate saturates
    before = network.weights()
    with only_kernels(), pytest.raises(Refusal) as caught:
        next(train(network, repeat(Batch(np.zeros((2, 200)), [0, 1])), SGD(), 1))
    assert caught.value.code == "training.diverged"
    np.testing.assert_equal(network.weights(), before)


def test_a_cell_whose_step_was_replaced_runs_its_own_formula():
    def step(self, Wx, state):
        return original(self, 0 * Wx, state)

    network, x, original = ManyToOne(Design("rnn", 1, 4, 1)), [[1.0], [2.0]], RNN.step
    assert len(set(network.predict(x).flat)) == 2
    with patch.object(RNN, "step", step):
        assert len(set(network.predict(x).flat)) == 1


def test_arrays_of_the_wrong_size_never_reach_a_kernel():
    network, optimiser = ManyToOne(Design("gru", 1, 4, 1)), Adam()
    network.cells["layer1"].U = np.zeros((3, 2, 2), np.float32)
    with pytest.raises(ValueError, match="wrong size"):
        network.predict([[1.0]])
    optimiser.change(np.ones(3, np.float32))
    with pytest.raises(Refusal):
        optimiser.change(np.ones(4, np.float32))
