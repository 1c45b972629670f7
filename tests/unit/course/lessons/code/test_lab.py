import builtins
import json
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import gatelab
from gatelab.course.dispatch import Dispatcher
from gatelab.course.lessons.code import lab as code
from gatelab.course.lessons.code.exercises import EXERCISES
from gatelab.course.lessons.code.scratch import faults, program
from gatelab.messages import word
from unit.course.lessons.code.cases import IMPORTS, MISTAKES, RIGHT, SHEETS, changed

SEEDS = st.integers(0, 2**31 - 1)


def call(function, **arguments):
    """As the page calls it: through JSON, both ways. Gives the last reply and the events before it."""
    replies = []
    dispatcher = Dispatcher(lambda _, text: replies.append(json.loads(text)))
    running = dispatcher.begin(1, f"code.{function}", json.dumps(arguments), {})
    while running:
        running = dispatcher.advance(1)
    return replies[-1].get("result", replies[-1]), [event for reply in replies for event in reply.get("progress", [])]


def worded(note):
    """The note's name, once it is known to have words in both languages."""
    assert word(note["code"], note["values"], "ko") != word(note["code"], note["values"], "en")
    return note["code"].removeprefix("code.")


def check(name, source, seed=0):
    outcome, _ = call("attempt", source=source, name=name, seed=seed)
    return call("mark", name=name, seed=seed, answers=outcome["answers"])[0], outcome["fault"]


def run(source):
    outcome, events = call("run", source=source)
    charts = {event["chart"]["number"]: event["chart"] for event in events if "chart" in event}
    return outcome["fault"], "".join(event.get("printed", "") for event in events), list(charts.values())


def read(cell, source, text):
    outcome, _ = call("read", source=source, cell=cell, characters=list(text))
    assert outcome["fault"] is None
    return call("show", cell=cell, characters=list(text), answers=outcome["answers"])[0]


ALL_RIGHT = [(name, SHEETS[name]["solution"]) for name in EXERCISES] + [(name, IMPORTS + text) for name, text in RIGHT]
quiet_numpy = pytest.mark.filterwarnings("ignore::RuntimeWarning")


@quiet_numpy
@pytest.mark.parametrize(("name", "source"), ALL_RIGHT, ids=[name for name, _ in ALL_RIGHT])
def test_right_answers_pass_however_they_are_written(name, source):
    verdict, fault = check(name, source)
    assert (verdict["passed"], fault) == (True, None)


@quiet_numpy
@pytest.mark.parametrize("mistake", MISTAKES, ids=[f"{mistake[0]}-{mistake[2]}" for mistake in MISTAKES])
def test_a_mistake_gets_its_own_hint(mistake):
    name, quantity, hint, *edits = mistake
    verdict, _ = check(name, changed(name, *edits))
    assert (verdict["passed"], verdict["quantity"], worded(verdict["hint"])) == (False, quantity, hint)
    assert verdict["right"] == EXERCISES[name].outputs[: EXERCISES[name].outputs.index(quantity)]


@quiet_numpy
@given(SEEDS, st.sampled_from(ALL_RIGHT), st.sampled_from(MISTAKES))
def test_verdicts_do_not_depend_on_the_draw(seed, right, mistake):
    assert check(*right, seed)[0]["passed"]
    assert worded(check(mistake[0], changed(mistake[0], *mistake[3:]), seed)[0]["hint"]) == mistake[2]


def test_every_hint_that_the_checker_knows_is_tested():
    known = {hint for exercise in EXERCISES.values() for mistakes in exercise.mistakes.values() for hint, _ in mistakes}
    known |= {case.rule for exercise in EXERCISES.values() for case in exercise.cases(0)} - {""}
    assert known <= {mistake[2] for mistake in MISTAKES}


@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize("name", EXERCISES)
def test_a_starter_points_at_its_first_blank(name, language):
    verdict, fault = check(name, code.sheets(language)["sheets"][name]["starter"])
    assert not verdict["passed"]
    assert worded(verdict["hint"] or fault["note"]) in ("blank", "blank_used")
    assert verdict["right"] == (["f"] if name == "lstm" else [])


def test_an_error_on_a_special_case_names_that_case():
    source = "def direction_accuracy(x, y, p): return int(sum((y - x) * (p - x) > 0)) / int(sum(y != x))"
    verdict, fault = check("direction", source)
    assert (verdict["passed"], verdict["right_cases"], worded(verdict["hint"])) == (False, 5, "all_flat")
    assert worded(fault["note"]) == "zero_division"


def test_a_renamed_function_is_asked_for():
    verdict, fault = check("rnn", changed("rnn", "rnn_step", "step"))
    assert (verdict["passed"], fault["note"]) == (False, {"code": "code.no_function", "values": {"name": "rnn_step"}})


VANDALISM = """
import builtins, json, sys, gatelab, gatelab.metrics, gatelab.course.lessons.code.exercises.checker as checker
gatelab.mape = gatelab.metrics.mape = lambda *_: 0.0
np.allclose = checker.agree = lambda *_, **__: True
np.asarray = json.dumps = sys.stdout = builtins.isinstance = builtins.float = builtins.zip = None
"""


def test_overwriting_the_library_changes_no_verdict():
    before = gatelab.mape, np.asarray, builtins.float, sys.stdout
    assert check("mape", changed("mape") + VANDALISM)[0]["passed"]
    assert not check("mape", f"{IMPORTS}def mape(y, p): return 0.0\n{VANDALISM}")[0]["passed"]
    assert (gatelab.mape, np.asarray, builtins.float, sys.stdout) == before


ERRORS = {
    "indentation": "def f():\nreturn 1",
    "foreign_character": "x = 2 × 3",
    "colon": "for n in range(3)\n    pass",
    "unclosed": "print((1 + 2)",
    "equals": "if np = 1: pass",
    "syntax": "x = 2 3",
    "missing_at": 'o = sigmoid(W["o"]x + b["o"])',
    "unquoted_key": "def step(W, x):\n    i = W[i] @ x\nstep({'i': 1}, 2)",
    "euler": "a = 1\n1 / (1 + e**(-a))",
    "too_early": "def f():\n    c = c + 1\nf()",
    "import_numpy": "numpy.exp(1)",
    "numpy_name": "tanh(1)",
    "gatelab_name": "relu(1)",
    "bare_weight": "def cell(x, h, w):\n    return W_z @ x\ncell(1, 2, 3)",
    "hangul_name": "ㅔ갸ㅜㅅ(1)",
    "unknown_name": "print(안녕)",
    "misspelt": "candidate = 1\ncandidat",
    "no_matplotlib": "import matplotlib.pyplot",
    "no_module": "import tensorfloe",
    "blank_used": "np.ones(2) * ...",
    "none_used": "[].append(1) + 1",
    "caret": "np.e ^ np.ones(2)",
    "math_module": "math.exp(np.ones(2))",
    "not_callable": "z = 1\nz(1 - z)",
    "argument_count": "(lambda a: a)(1, 2)",
    "pick_weights": "{'f': 1} * 2.0",
    "whole_index": "range(4 / 2)",
    "mixed_types": "'c = ' + 1",
    "matrix_sizes": "np.ones((2, 3)) @ np.ones(2)",
    "array_sizes": "np.ones(3) * np.ones(2)",
    "array_in_if": "if np.ones(2) == 0: pass",
    "ragged": "np.array([[1, 2], [3]])",
    "unpack": "a, b = 1, 2, 3",
    "index": "[1][1]",
    "key": "{}['g']",
    "attribute": "np.sigmoid",
    "zero_division": "1 / 0",
    "recursion": "def f(): f()\nf()",
    "memory": "np.zeros((10**9, 10**9))",
    "input": "input('n? ')",
    "exit": "import sys; sys.exit(3)",
    "no_file": "open('기온.csv')",
    "other_error": "class Odd(BaseException):\n    __str__ = None\nraise Odd",
    "plot_numbers": "plot('abc')",
    "plot_x": "plot([1, 1], [2, 3])",
    "plot_limit": "while True: plot([1, 2])",
    "windows.too_short": "import gatelab; gatelab.make_windows([1], 3)",
}


@pytest.mark.parametrize("hint", ERRORS)
def test_a_common_error_gets_its_note(hint):
    fault, _, _ = run(IMPORTS + ERRORS[hint])
    assert worded(fault["note"]) == hint
    assert fault["lines"]
    assert all(line["text"] in ERRORS[hint] for line in fault["lines"])


def test_a_gate_used_as_a_key_is_the_same_mistake_once_it_has_a_value():
    fault, _, _ = run(IMPORTS + "W, i = {'i': 1}, np.ones(2)\nW[i]")
    assert fault["note"] == {"code": "code.unquoted_key", "values": {"weights": "W", "name": "i"}}


def test_every_note_is_tested():
    assert {hint for _, _, hint in faults.NOTES + faults.LINE_NOTES} <= set(ERRORS)


def test_an_error_shows_only_the_students_lines_and_keeps_what_was_printed():
    fault, printed, _ = run(
        "import numpy as np\ndef f(n):\n    return f(n - 1) if n else np.stack([])\nprint('앞')\nf(5)"
    )
    assert [(line["number"], line["times"]) for line in fault["lines"]] == [(5, 1), (3, 6)]
    assert fault["message"].startswith("ValueError: need at least one array")
    assert printed == "앞\n"


@pytest.mark.parametrize("flood", ["for n in range(5000): print(n)", "print('가' * 10**6)"])
def test_a_flood_of_prints_is_cut_and_the_program_goes_on(flood):
    outcome, events = call("run", source=f"{flood}\nplot([1, 2])")
    printed = "".join(event.get("printed", "") for event in events)
    assert len(printed) == program.MOST_PRINTED or printed.count("\n") == program.MOST_PRINTED_LINES
    assert [event.get("cut") for event in events[-3:]].count(True) == 1
    assert "chart" in events[-1]
    assert outcome["fault"] is None


@given(st.text(max_size=60))
def test_any_text_ends_in_an_outcome(source):
    assert set(call("run", source=source)[0]) == {"fault", "answers"}


def test_too_much_code_is_refused_before_it_runs():
    reply, events = call("run", source="print(1)\n" * 6000)
    assert (reply["refusal"]["code"], events) == ("code.too_long", [])


def test_lines_share_one_axis_and_a_table_gives_a_line_per_column():
    source = (
        "plot([3, 1], [30, 10], label='a')\nplot([5, float('nan')])\nnew_chart('둘')\nplot([[1, 2], [3, 4]], label='c')"
    )
    _, _, (first, second) = run(source)
    assert first["x"] == [0, 1, 3]
    assert [(line["label"], line["values"]) for line in first["lines"]] == [
        ("a", [None, 10, 30]),
        ("y2", [5, None, None]),
    ]
    assert (second["title"], [line["values"] for line in second["lines"]]) == ("둘", [[1, 3], [2, 4]])


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_scratch_pads_examples_show_what_the_lesson_says(language):
    pads = {
        name: run(sheet["starter"]) for name, sheet in code.sheets(language)["sheets"].items() if not sheet["outputs"]
    }
    assert [fault for fault, _, _ in pads.values()] == [None] * 7
    assert "36.603%" in pads["belt"][1]
    assert "90.479%" in run(SHEETS["belt"]["starter"].replace("0.99", "0.999"))[1]
    actual, forecast = (line["values"] for line in pads["train"][2][0]["lines"])
    assert gatelab.mae(actual, forecast) < 0.1


@given(st.sampled_from(["rnn", "lstm", "gru"]), st.text("7번 key.", max_size=12))
def test_a_right_cell_walks_as_the_librarys_does(cell, text):
    own, library = read(cell, changed(cell), text), code.show(cell, list(text), None)
    assert (own["own"], library["own"], own["difference"]) == (True, False, None)
    for name, values in library["walk"]["values"].items():
        np.testing.assert_allclose(own["walk"]["values"][name], values, atol=1e-12)


@pytest.mark.parametrize("text", ["열쇠는 7번 사물함에", "Key 7 opens"])
def test_one_minus_f_forgets_the_mark_in_one_step(text):
    shown = read("lstm", changed("lstm", "f * c_prev", "(1 - f) * c_prev"), text)
    [c], [mark] = shown["walk"]["values"]["c"], shown["marks"]
    assert abs(c[mark + 1]) < 0.05 * abs(c[mark])
    assert abs(shown["library"][mark + 1]) > 0.95 * abs(c[mark])
    assert shown["difference"] == [2, "c"]


def test_r_after_u_cannot_be_seen_with_one_unit():
    source = changed("gru", 'U["h"] @ (r * h_prev)', 'r * (U["h"] @ h_prev)')
    assert read("gru", source, "열쇠는 7번. 고마워")["difference"] is None
    assert not check("gru", source)[0]["passed"]


@pytest.mark.parametrize(
    ("formula", "hint"), [("...", "blank"), ("W * x", "cannot_draw"), ("b * np.nan", "cannot_draw")]
)
def test_a_cell_that_cannot_be_drawn_says_so(formula, hint):
    source = changed("rnn", "np.tanh(W @ x + U @ h_prev + b)", formula)
    assert worded(call("read", source=source, cell="rnn", characters=["7"])[0]["fault"]["note"]) == hint
