"""The notebook's own NumPy code, without Keras. tests/oracles/keras_notebooks.py runs all of it."""

import ast
import json
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gatelab.forecast import Settings, finish, forecast
from gatelab.forecast.notebook import notebook
from gatelab.networks import ManyToOne
from gatelab.samples import load_sample
from unit.forecast.invented import shifting_days


@cache
def result_of(name="airline", transform=None, cell="lstm", bidirectional=False):
    settings = Settings(cell, window=5, horizon=2, units=2, bidirectional=bidirectional, transform=transform, steps=50)
    return finish(forecast(shifting_days() if name == "hours" else load_sample(name), settings, 0))


def cells(text, kind):
    return ["".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == kind]


def run_without_keras(text):
    """Runs the cells that hold the data and the scaling."""
    names = {}
    for source in cells(text, "code")[:3]:
        exec(source.replace("import keras\nimport matplotlib.pyplot as plt\n", ""), names)
    return names


@pytest.mark.parametrize(
    ("name", "transform"),
    [
        ("airline", "log_change"),
        ("dust", "plain"),
        ("jfk", "change"),
        ("jfk", "plain"),
        ("airline", None),
        ("jfk", None),
        ("seattle", None),
        ("hours", None),
    ],
)
def test_it_carries_the_samples_the_scaling_and_the_weights(name, transform):
    result = result_of(name, transform)
    problem, model = result.problem, result.model
    names = run_without_keras(notebook(result))
    for period in ("train", "validation", "test"):
        np.testing.assert_array_equal(names[period], getattr(problem, period))
    np.testing.assert_allclose(names["inputs"](problem.train), result.table.inputs(problem.train), atol=1e-5)
    targets = result.table.at_horizon().labels(problem.train, problem.labels(problem.train)[:, None])
    np.testing.assert_allclose(names["targets"](problem.train), targets, atol=1e-5)
    network = ManyToOne(model.settings.design(model.network.design.inputs))
    network.set_weights({weight: names["saved"][weight] for weight in network.weights()})
    names["model"] = SimpleNamespace(predict=lambda x, **_: network.predict(x))
    np.testing.assert_allclose(names["forecast"](problem.test), result.test.forecasts["network"], atol=1e-4)


@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize(("cell", "bidirectional"), [("rnn", False), ("lstm", True), ("gru", True)])
def test_it_is_short_valid_python_in_one_language(language, cell, bidirectional):
    text = notebook(result_of(cell=cell, bidirectional=bidirectional), language)
    packed, *shown = cells(text, "code")
    for source in (packed, *shown):
        ast.parse(source)
    code = "\n".join(shown)
    assert code.count("\n") < 165
    assert ("Bidirectional" in code, "reset_after=False" in code) == (bidirectional, cell == "gru")
    assert any("가" <= letter <= "힣" for letter in text) == (language == "ko")


@given(st.text(), st.text())
@example("'''\"\"\"\n!ls\n%% code\n$packed «title» \\", "<img src=x> #@markdown \\# \u2028 $x$ \ud800")
def test_users_text_stays_text(column, origin):
    plain = result_of()
    text = notebook(replace(plain, model=replace(plain.model, columns=(column,))), "ko", origin)
    names = run_without_keras(text.encode().decode())
    assert (names["COLUMNS"], names["ORIGIN"]) == ([column], origin)

    usual = notebook(plain, "ko")
    assert cells(text, "markdown") == cells(usual, "markdown")
    lines = zip(*("\n".join(cells(one, "code")).splitlines() for one in (text, usual)), strict=True)
    for line in (line for line, before in lines if line != before):
        assert line.startswith(("COLUMNS = ", "ORIGIN = "))
        assert "#@" not in line
