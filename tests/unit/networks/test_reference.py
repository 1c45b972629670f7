"""Traces, gradients and training against values stored from PyTorch and Keras by reference/make_reference.py."""

import json
from itertools import repeat
from pathlib import Path

import numpy as np
import pytest

from gatelab.cells import CELLS
from gatelab.networks import Batch, Design
from gatelab.training import SGD, Adam, train
from unit.networks.cases import WIRINGS


def stored(name):
    _made_by, *cases = (Path(__file__).parent / "reference" / f"{name}.jsonl").read_text().splitlines()
    return [json.loads(case) for case in cases]


NETWORKS = stored("networks")


def case_name(case):
    return f"{case['wiring']}-{case['design']['cell']}-{case['design']['loss']}"


def rebuilt(case):
    network = WIRINGS[case["wiring"]](Design(**case["design"]), dtype=np.float64)
    network.set_weights(case["weights"])
    return network, Batch(**case["batch"])


def assert_same(ours, theirs, tolerance=1e-9):
    assert ours.keys() == theirs.keys()
    for name in ours:
        np.testing.assert_allclose(ours[name], theirs[name], rtol=0, atol=tolerance, err_msg=name)


@pytest.mark.parametrize("case", stored("traces"), ids=lambda case: case["cell"])
def test_trace(case):
    cell = CELLS[case["cell"]].from_weights(**case["weights"])
    trace = cell.run(case["xs"])
    ours = {name: getattr(trace, name) for name in cell.state_names}
    assert_same(ours, case["trace"], 1e-6 if case["cell"] == "gru" else 1e-9)


@pytest.mark.parametrize("case", NETWORKS, ids=case_name)
def test_gradients(case):
    network, batch = rebuilt(case)
    gradients = network.gradients(batch)
    assert gradients.loss == pytest.approx(case["loss"], abs=1e-9)
    assert_same(gradients.weights(), case["gradients"])
    assert_same(gradients.starts(), case["starts"])
    ours = gradients.states() | {"x": gradients.inputs()}
    padded = {name: Batch.padded(examples, []).x for name, examples in case["steps"].items()}
    assert_same(ours, padded)


@pytest.mark.parametrize("optimiser", [Adam, SGD])
@pytest.mark.parametrize("case", [case for case in NETWORKS if "Adam" in case], ids=case_name)
def test_ten_steps(case, optimiser):
    network, batch = rebuilt(case)
    theirs = case[optimiser.__name__]
    progress = list(train(network, repeat(batch), optimiser(theirs["rate"]), steps=10, clip=theirs["clip"]))
    clips = max(now.gradient_norm for now in progress) > theirs["clip"]
    tolerance = 1e-5 if clips else 1e-9  # PyTorch clips by the length plus 1e-6
    np.testing.assert_allclose([now.loss for now in progress], theirs["losses"], rtol=0, atol=tolerance)
    assert_same(network.weights(), theirs["weights"], tolerance)
