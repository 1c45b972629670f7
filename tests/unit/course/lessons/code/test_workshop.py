"""The cell workshop: what each switch does, and what becomes of a cell that misbehaves."""

import json
from itertools import combinations
from typing import get_args
from unittest.mock import patch

import numpy as np
import pytest

from gatelab.cells import LSTM
from gatelab.cells.custom import cell_from_source, cell_kind
from gatelab.course.bridge import report_now
from gatelab.course.lessons.code import lab, workshop
from gatelab.course.lessons.code.switches import HEAD, MIN_GRU_SWITCHES, Switch, in_effect
from gatelab.course.race import lab as race
from gatelab.tasks import memory

SWITCHES = get_args(Switch)
WILD = cell_from_source(HEAD + "def wild(x, h, w):\n    return h * h * 1e20 + w.W @ x")


def result(job):
    with pytest.raises(StopIteration) as end:
        while True:
            next(job)
    return end.value.value


@pytest.mark.parametrize(
    ("switches", "same_lstm"),
    [
        ([], lambda w: {}),
        (["no_forget"], lambda w: {"b_f": np.full(3, 1e3)}),
        (["no_input", "no_output"], lambda w: dict.fromkeys(["b_i", "b_o"], np.full(3, 1e3))),
        (["coupled"], lambda w: {f"{letter}_i": -w[f"{letter}_f"] for letter in "WUb"}),
        (["no_U"], lambda w: {f"U_{gate}": np.zeros((3, 3)) for gate in "fioc"}),
    ],
)
def test_a_switch_equals_an_lstm_whose_weights_do_the_same(switches, same_lstm):
    rng, shapes = np.random.default_rng(0), {"W": (3, 2), "U": (3, 3), "b": 3}
    weights = {name: rng.normal(size=shapes[letter]) for letter in "WUb" for name in LSTM.weight_names(letter)}
    kind, xs = cell_kind(workshop.switched(switches)["cell"]), rng.normal(size=(6, 2))
    own = kind.from_weights(**{name: weights[name] for letter in "WUb" for name in kind.weight_names(letter)})
    np.testing.assert_allclose(own.run(xs).h, LSTM.from_weights(**weights | same_lstm(weights)).run(xs).h, atol=1e-12)


def test_every_setting_of_the_switches_makes_a_cell_with_a_name_of_its_own():
    settings = {tuple(in_effect(on)) for count in range(8) for on in combinations(SWITCHES, count)}
    cells = [workshop.switched(list(on))["cell"] for on in settings]
    assert len({cell["name"] for cell in cells}) == len({json.dumps(cell["nodes"]) for cell in cells}) == len(settings)


def test_the_weights_listed_add_up_to_the_count():
    shown = workshop.weights(workshop.switched(list(MIN_GRU_SWITCHES))["cell"])
    assert sum(weight["count"] for weight in shown["weights"]) == shown["counts"]["own"] == 2 * 16 * (12 + 1)


def test_without_a_forget_gate_the_gradient_does_not_fade():
    gradients = workshop.inside(workshop.switched(["no_forget"])["cell"])["gradients"]
    assert gradients["own"][-1] > 0.01 > 1000 * gradients["lstm"][-1]


def test_a_cell_that_overflows_is_shown_and_raced_all_the_same():
    inside = workshop.inside(WILD)
    assert json.dumps(inside, allow_nan=False) and list(inside["gradients"]) == ["rnn", "lstm", "gru"]
    with patch.object(workshop, "STEPS", 2):
        raced = result(workshop.race_ten_seeds(WILD))
    assert (raced["diverged"], raced["tally"]["own"]["passed"]) == (10, 0)


def test_the_lstm_as_it_is_races_as_the_lstm_does():
    cells = workshop.switched([])["cell"], "lstm"
    own, ours = (race.runner(memory.untrained(cell, 1), race.usual_rules(distance=8)) for cell in cells)
    assert result(own.until_passed()) == result(ours.until_passed()) is not None


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_fault_in_a_cell_blames_its_own_line(language):
    report_now.set(lambda event: None)
    starter = lab.sheets(language)["sheets"]["workshop"]["starter"]
    with patch("sys.stdout"), patch("sys.stderr"), patch("sys.stdin"):  # a run takes them over
        good, bad = (result(lab.trace(code)) for code in (starter, starter.replace("w.W_h @ x", "x")))
    assert (good["cell"]["code"], good["fault"]) == (starter, None)
    assert (bad["fault"]["note"]["code"], bad["fault"]["lines"][-1]["number"]) == ("custom.bare_x", 7)
