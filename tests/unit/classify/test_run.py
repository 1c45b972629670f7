import ast
import json
import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from gatelab.cells import CELLS
from gatelab.classify import (
    Recordings,
    Sentences,
    Settings,
    apply,
    classify,
    compare,
    dumps,
    finish,
    from_plain,
    loads,
    look,
    notebook,
    opened,
    read_examples,
    to_plain,
)
from gatelab.classify.problem import prepare
from gatelab.classify.scoring import interval
from gatelab.classify.splitting import TEST
from gatelab.messages import word
from gatelab.networks import softmax
from unit.labelled import orders, refusal, waves

ORDERS, WAVES = Sentences.of(*orders()), read_examples(waves())


@cache
def trained(examples=ORDERS, **settings):
    return finish(classify(examples, Settings(**{"units": 8, "steps": 100, "rate": 0.03, **settings})))


def codes(summary):
    assert all(
        word(found["code"], found["values"], language) for found in summary["findings"] for language in ("ko", "en")
    )
    return [found["code"].removeprefix("classify.") for found in summary["findings"]]


@pytest.mark.parametrize("examples", [ORDERS, read_examples(waves(1, 1500))], ids=["sentences", "sensors"])
def test_where_only_order_tells_the_network_wins(examples):
    summary = trained(examples).summary
    assert summary["test"]["accuracy"] > 0.95 and summary["baselines"]["unordered"]["accuracy"] < 0.75
    assert codes(summary)[0] == "beats_unordered"
    assert json.loads(json.dumps(summary, allow_nan=False)) == summary


def test_it_says_when_the_simple_method_wins():
    texts, labels = orders()
    examples = Sentences.of(
        [f"{'pq'[label == 'xy']}{text[:4]}" for text, label in zip(texts, labels, strict=True)], labels
    )
    summary = trained(examples, steps=1).summary
    assert summary["baselines"]["unordered"]["accuracy"] == 1
    assert codes(summary)[:2] == ["unordered_wins", "few_trained"]


def test_the_scores_are_those_of_the_models_answers():
    result, problem = trained(shuffle_labels=True), finish(prepare(ORDERS, Settings(shuffle_labels=True)))
    rows, test = problem.rows(TEST), result.summary["test"]
    chances, actual = result.model.chances([ORDERS.texts[row] for row in rows]), problem.labels[rows]
    answers = chances.argmax(axis=1)
    assert test["confusion"] == [[int(((actual == a) & (answers == b)).sum()) for b in (0, 1)] for a in (0, 1)]
    assert test["recall"] == [(answers[actual == label] == label).mean() for label in (0, 1)]
    assert test["low"] < test["accuracy"] == (answers == actual).mean() < test["high"]
    worst = sorted(chances.max(axis=1)[answers != actual], reverse=True)[:10]
    assert [one["chance"] for one in result.summary["mistakes"]] == pytest.approx(worst, abs=1e-5)


def test_related_mistakes_widen_the_interval():
    problem = finish(prepare(Sentences.of(*orders(1000), [number // 10 for number in range(1000)]), Settings()))
    family = problem.families[problem.rows(TEST)]
    scattered, together = np.arange(200) % 5 == 0, np.isin(family, np.unique(family)[:4])
    assert interval(problem, scattered) == pytest.approx((0.7391, 0.8495), abs=1e-3)  # Wilson's, for 160 of 200
    assert np.ptp(interval(problem, together)) > 0.3


def test_one_long_recording_a_class_earns_nothing_from_overlap():
    """Noise: windows that overlapped those of training could be told apart by memory alone."""
    noise = Recordings.of({"x": np.random.default_rng(0).normal(size=1200)}, ["a"] * 600 + ["b"] * 600)
    summary = trained(noise, units=32, steps=500, rate=0.02, window=8).summary
    assert summary["curve"][-1]["train"] > 0.9
    assert summary["test"]["accuracy"] < 0.7
    assert codes(summary)[0] == "at_chance" and "same_recording" in codes(summary)


@pytest.mark.parametrize("cell", CELLS)
def test_the_answer_after_each_character_is_that_of_the_text_so_far(cell):
    model, text = trained(cell=cell).model, "AB뷁x😀cy"
    inside = look(model, text)
    prefixes = [text[: end + 1] for end in range(len(text))]
    assert inside["chances"] == pytest.approx(model.chances(prefixes), abs=1e-4)
    assert [mark for mark, unseen in zip(inside["characters"], inside["unseen"], strict=True) if unseen] == ["뷁", "😀"]
    assert set(inside["values"]) == {"rnn": {"h"}, "lstm": {*"fioch", "candidate"}, "gru": {*"zrh", "candidate"}}[cell]
    assert opened(model, text).input_names == list("ab□xcy")


def test_the_gradient_is_the_slope_of_the_answer():
    result = trained(WAVES, window=6, steps=20)
    window, network = result.summary["showcase"][0]["readings"], result.model.network
    cell, xs, _ = opened(result.model, window)
    odds = [np.diff(network.V @ cell.run(xs + nudge[:, None]).h[-1])[0] for nudge in 1e-6 * np.eye(7, 6)]
    slopes = np.abs(np.array(odds[:6]) - odds[6])
    assert look(result.model, window)["gradient"] == pytest.approx(slopes / slopes.max(), abs=1e-3)


def test_the_tracking_unit_follows_the_answer_on_new_texts():
    model = trained().model
    h = np.concatenate([look(model, text)["values"]["h"] for text in orders(20, seed=9)[0]])
    chance = softmax(h @ model.network.V.T + model.network.b_y)[:, model.unit["toward"]]
    correlations = np.corrcoef(h.T, chance)[-1, :-1]
    assert correlations[model.unit["index"]] > max(0.7, correlations.max() - 0.05)


def test_any_text_can_be_looked_at():
    model = trained().model
    assert look(model, "가" * 500)["cut"] == 300
    assert len(look(model, "İß\ud800")["chances"]) == 3
    assert refusal(look, model, " \n") == "classify.empty_text"
    assert refusal(look, model, [[1.0]]) == "classify.needs_sentences"
    assert refusal(look, trained(WAVES, window=6, steps=20).model, "a") == "classify.needs_sensors"


@pytest.mark.parametrize("examples", [ORDERS, WAVES], ids=["sentences", "sensors"])
def test_a_saved_model_answers_the_same(examples):
    model = trained(examples, steps=20).model
    before, after = (finish(apply(one, examples)).summary for one in (model, loads(dumps(model))))
    assert before == after and "applied" in codes(after)


def test_a_damaged_model_is_refused():
    plain = to_plain(trained().model)
    for key in plain.keys() - {"format"}:
        for wrong in (None, [], "x", -1, {"a": 1}):
            if plain[key] != wrong:
                assert refusal(from_plain, plain | {key: wrong}) in ("stored.damaged", "stored.altered")
    assert refusal(from_plain, plain | {"classes": plain["classes"][::-1]}) == "stored.altered"
    assert refusal(from_plain, plain | {"version": 2}) == "stored.newer"
    assert refusal(loads, json.dumps(plain)[:500]) == "stored.unreadable"
    assert refusal(loads, '{"format": "gatelab-model"}') == "stored.not_classifier"


def test_cells_that_all_succeed_have_no_winner():
    comparison = finish(compare(ORDERS, Settings(units=8, steps=60, rate=0.03), ["lstm", "gru"], seeds=2))
    assert [len(group["accuracies"]) for group in comparison.summary["groups"]] == [2, 2]
    assert comparison.summary["winner"] is None and codes(comparison.summary) == ["cells_tie"]


def test_users_text_stays_text_in_the_notebook():
    texts, labels = orders()
    names = {"xy": '"""\'$units', "yx": "#@title «title»"}
    examples = Sentences.of([f'\\"#{text}' for text in texts], [names[label] for label in labels])
    model = trained(examples, steps=1).model
    cells = json.loads(notebook(model, examples, "ko", "a\nb"))["cells"]
    code = ast.parse("\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"))
    assigned = {ast.unparse(line.targets[0]): line.value for line in code.body if isinstance(line, ast.Assign)}
    found = [ast.literal_eval(assigned[name]) for name in ("CLASSES", "ALPHABET", "ORIGIN")]
    assert found == [model.classes, model.encoding.characters, "a\nb"]


def test_bad_settings_are_refused():
    for settings in ({"units": 65}, {"steps": 0}, {"window": 1}, {"examples": 2.5}, {"seed": None}):
        assert refusal(Settings, **settings) == "classify.bad_setting"


def test_the_example_in_the_docs():
    page, made = Path(__file__).parents[3] / "docs" / "classification.md", {}
    exec(re.search(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)[1], made)
    assert made["model"].classes[made["inside"]["answer"]] == "positive"
