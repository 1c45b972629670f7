"""Custom cells: what is traced, what is refused, and how one travels. Their gradients are in networks/."""

import copy
import json
from dataclasses import asdict
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gatelab
from gatelab import custom_cell, sigmoid
from gatelab.cells import CELLS
from gatelab.cells.custom import cell_from_source, cell_kind, cell_title, checked_cell
from gatelab.errors import Refusal
from gatelab.messages import word
from gatelab.networks import Batch, Design, ManyToOne, Start
from unit.cells.invented import WRITTEN_AGAIN, min_gru, peephole, s_lstm
from unit.networks.cases import random_case

HEAD = "import math, numpy as np\nfrom gatelab import *\n@custom_cell\n"


def test_naming_a_weight_makes_it():
    network = ManyToOne(Design(min_gru, inputs=3, units=16, outputs=1))
    shapes = {name: array.shape for name, array in network.weights().items() if name.startswith("layer1.")}
    assert shapes == {"layer1.W_z": (16, 3), "layer1.W_h": (16, 3), "layer1.b_z": (16,), "layer1.b_h": (16,)}
    assert min_gru.parameter_count(3, 16) == 2 * 16 * (3 + 1) == network.parameter_count - 17


def test_a_trace_holds_the_variables_of_the_code():
    trace = min_gru.from_weights(W_z=[[0]], b_z=[0], W_h=[[1]], b_h=[0]).run([[8], [0]])
    assert {name: values.ravel().tolist() for name, values in trace._asdict().items()} == {"h": [4, 2], "z": [0.5, 0.5]}


@pytest.mark.parametrize("name", CELLS)
def test_the_derived_step_back_equals_the_written_one(name):
    options = {"layers": 2, "bidirectional": True, "loss": "squared_error", "tokens": False}
    (ours, batch), (own, _) = (random_case("ManyToMany", cell, 3, **options) for cell in (name, WRITTEN_AGAIN[name]))
    written, derived = ours.gradients(batch), own.gradients(batch)
    np.testing.assert_allclose(derived.flat, written.flat, atol=1e-14)
    np.testing.assert_allclose(derived.inputs(), written.inputs(), atol=1e-14)
    assert WRITTEN_AGAIN[name].holding_signs == CELLS[name].holding_signs


def test_a_forget_bias_holds_the_state_whichever_side_z_is_on():
    @custom_cell
    def keeps(x, h, w):
        z = sigmoid(w.W_z @ x + w.b_z)
        return z * h + (1 - z) * (w.W_h @ x)

    networks = [ManyToOne(Design(cell, 1, 1, 1), Start(forget_bias=2)) for cell in (keeps, min_gru)]
    assert [network.weights()["layer1.b_z"].item() for network in networks] == [2, -2]
    assert s_lstm.holding_signs[0] == ("f", 1)


def test_the_input_may_reach_the_output_through_every_other_state():
    cell = cell_from_source(f"{HEAD}def own(x, h, a, b, w):\n    return a, b, w.W @ x")
    assert cell_kind(cell).from_weights(W=[[1]]).run([[1], [0], [0]]).h.ravel().tolist() == [0, 0, 1]


def test_a_cell_prints_once_and_an_argument_with_a_default_is_a_constant(capsys):
    cell = cell_from_source(f"{HEAD}def own(x, h, w, leak=0.25):\n    print(x, h, w.W)\n    return leak * h + w.W @ x")
    assert cell_kind(cell).from_weights(W=[[1]]).run([[4], [0]]).h.ravel().tolist() == [4, 1]
    assert capsys.readouterr().out == "(D,) (H,) (H, D)\n"


@pytest.mark.parametrize(("states", "names"), [("h_prev, c_prev", ("h", "c")), ("h, h_prev", ("h", "h_prev"))])
def test_a_state_may_be_named_as_in_the_lessons(states, names):
    cell = cell_from_source(f"{HEAD}def own(x, {states}, w):\n    a, b = {states}\n    return w.W @ x + b, a")
    trace = cell_kind(cell).from_weights(W=[[1]]).run([[1], [0], [0]])
    assert trace._fields == names and trace.h.ravel().tolist() == [1, 0, 1]


@pytest.mark.parametrize(
    "formula",
    [
        "np.clip(a, -1, 0.5) + np.minimum(0, a) + relu(a) + abs(a)",
        "2**a + np.power(2, a) + np.square(a) + a**3 + (1 + a * a) ** -2 + np.power(1 + a * a, 1.5)",
        "a**0 + a**9 + tanh(a) ** 20.0 + (a - 4) ** -11",
        "np.clip(a, 0, None) + np.clip(a, a_min=-np.inf, a_max=1) + a.copy().clip(-1, 2) + np.mean([a, 2 * a], axis=0)",
        "np.log1p(a * a) + np.expm1(a) + np.logaddexp(a, 1) + softplus(a) + np.reciprocal(2 + tanh(a))",
        "np.ones_like(a) + np.float32(0.5) * +a - np.array(2.0) / (3 + tanh(a))",
    ],
)
def test_a_traced_formula_gives_what_numpy_gives(formula):
    cell = cell_from_source(f"{HEAD}def own(x, h, w):\n    a = np.dot(w.W, x)\n    return {formula}")
    names = {"np": np, "a": np.linspace(-3, 3, 13)[:, None], **vars(gatelab)}
    np.testing.assert_allclose(
        cell_kind(cell).from_weights(W=[[1]]).run(names["a"]).h, eval(formula, names), atol=1e-12
    )


@pytest.mark.parametrize(
    "formula",
    [
        "0.9 * w.U @ h + w.W / 2 @ x",
        "(w.U - w.U.T) @ h - w.W @ x",
        "-w.U @ h + (w.W - 3 * w.W2) @ x",
        "np.dot((np.sqrt(0.5) * (w.U + w.U2.T * 2)).T, tanh(h)) + w.W @ x",
    ],
)
def test_matrices_may_be_scaled_and_added_before_their_product(formula):
    kind = cell_kind(cell_from_source(f"{HEAD}def own(x, h, w):\n    return {formula}"))
    rng = np.random.default_rng(0)
    weights = {name: rng.normal(size=(3, 3)) for letter in "WU" for name in kind.weight_names(letter)}
    xs, h = rng.normal(size=(4, 3)), np.zeros(3)
    for x in xs:
        h = eval(formula, {"np": np, "tanh": np.tanh, "x": x, "h": h, "w": SimpleNamespace(**weights)})
    np.testing.assert_allclose(kind.from_weights(**weights).run(xs).h[-1], h)


@pytest.mark.parametrize("formula", ["1 / (np.exp(-(w.W @ x)) + 1)", "np.sqrt(relu(w.W @ x))"])
def test_a_sigmoid_written_out_and_a_root_of_zero_keep_a_finite_gradient(formula):
    cell = cell_from_source(f"{HEAD}def own(x, h, w):\n    return {formula}")
    assert np.isfinite(ManyToOne(Design(cell, 1, 4, 1)).gradients(Batch([[1e6], [-1e6]], [0, 1])).flat).all()


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("a if a else h", "branch"),
        ("a * (a == 0)", "branch"),
        ("a * (0 != a)", "branch"),
        ("max(a, 0)", "branch"),
        ("a and h", "branch"),
        ("np.where(a > 0, a, h)", "branch"),
        ("np.float64(0) < a", "branch"),
        ("a + x", "bare_x"),
        ("x * 2", "bare_x"),
        ("w.W @ tanh(x)", "bare_x"),
        ("a + w.U * h", "bare_matrix"),
        ("a * w.U @ h", "bare_matrix"),
        ("(w.U + w.W) @ h", "bare_matrix"),
        ("(w.U * w.U2) @ h", "bare_matrix"),
        ("(1 - w.U) @ h", "bare_matrix"),
        ("(1 / w.U) @ h", "bare_matrix"),
        ("tanh(w.U) @ h", "bare_matrix"),
        ("a + 2 * w.U", "bare_matrix"),
        ("w.U @ x", "needs_W"),
        ("w.W @ h", "needs_U"),
        ("x @ w.W", "matrix_first"),
        ("w.b @ h", "matrix_first"),
        ("a[0]", "across_units"),
        ("np.zeros(h.shape)", "across_units"),
        ("sum(a)", "across_units"),
        ("a - a.mean()", "across_units"),
        ("math.tanh(a)", "one_number"),
        ("np.sin(a)", "function"),
        ("a.relu()", "function"),
        ("a / len(a)", "across_units"),
        ("np.concatenate([h, x])", "joined"),
        ("w.W @ [h, x]", "joined"),
        ("a + np.random.normal()", "changing"),
        ("tanh(a / h)", "zero"),
        ("a * np.log(w.U @ h)", "zero"),
        ("a + np.ones(3)", "operand"),
        ("a * math.inf", "operand"),
        ("a + 'b'", "operand"),
        ("sum(a * k for k in range(10**9))", "too_long"),
        ("a + nothing", "failed"),
        ("__import__('sys').exit()", "failed"),
        ("a +* h", "failed"),
    ],
)
def test_what_cannot_be_traced_is_refused_with_its_line(formula, code):
    with pytest.raises(Refusal) as caught:
        cell_from_source(f"{HEAD}def own(x, h, w):\n    a = w.W @ x\n    new = {formula}\n    return new")
    assert (caught.value.code, caught.value.values["line"]) == (f"custom.{code}", 6)
    assert all("6" in word(caught.value.code, caught.value.values, language) for language in ("ko", "en"))


@pytest.mark.parametrize(
    ("source", "code", "line"),
    [
        ("def own(x, w):\n    return w.W @ x", "arguments", 4),
        ("def own(h, x, w):\n    return w.W @ x", "arguments", 4),
        ("def own(x, w, h):\n    return w.W @ x", "arguments", 4),
        ("def own(x, h, c, w):\n    c_t = c + w.W @ x\n    new_h = tanh(c_t)\n    return c_t, new_h", "order", 7),
        ("def own(x, h, c, w):\n    h = w.W @ x\n    return h", "returns", 6),
        ("def own(x, h, w):\n    h = w.W @ x", "returns", 5),
        ("def own(x, h, c, w):\n    c = c + w.W @ x\n    h = tanh(c)\n    return c, h", "order", 7),
        ("def own(x, h, w):\n    return w.U @ h", "no_input", 5),
        ("def own(x, h, c, w):\n    c = c + w.W @ x\n    h_new = tanh(c)\n    return h, c", "no_input", 7),
        ("def own(x, h, w):\n    return sum(w[f'W{k}'] @ x for k in range(41))", "many_weights", 4),
    ],
)
def test_a_cell_of_the_wrong_form_is_refused_with_its_line(source, code, line):
    with pytest.raises(Refusal) as caught:
        cell_from_source(HEAD + source)
    assert (caught.value.code, caught.value.values["line"]) == (f"custom.{code}", line)


def test_a_cell_travels_as_json_and_its_code_is_never_run():
    design = Design(peephole, 2, 3, 1)
    sent = json.loads(json.dumps(asdict(design), sort_keys=True))
    assert Design(**sent) == design and len({design.cell, checked_cell(sent["cell"]), "lstm"}) == 2
    assert cell_title(design.cell) == "peephole" and "w.p_f * c" in design.cell["code"]
    sent["cell"]["code"] = "raise SystemExit"
    x = np.ones((1, 4, 2))
    assert ManyToOne(Design(**sent)).predict(x) == ManyToOne(design).predict(x)


junk = st.sampled_from(
    [-1, 0, 1, 3, 500, 0.5, 1e99, "", "add", "gradient", "U_f", "W_f", "h", "a b", None, True, [], {}]
)


@given(data=st.data())
def test_a_changed_graph_is_refused_or_is_a_cell_that_runs(data):
    holder = spec = copy.deepcopy(dict(peephole.spec))
    key = data.draw(st.sampled_from([*spec, *["nodes"] * 9]))
    while isinstance(holder[key], list) and holder[key] and data.draw(st.integers(0, 5)):
        holder, key = holder[key], data.draw(st.integers(0, len(holder[key]) - 1))
    holder[key] = data.draw(junk)
    try:
        cell_kind(spec)
    except Refusal as refusal:
        assert refusal.code in ("custom.damaged", "stored.newer")
    else:
        assert ManyToOne(Design(spec, 2, 3, 1)).gradients(Batch(np.ones((2, 3, 2)), [0, 1])).loss >= 0
