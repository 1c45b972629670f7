import ast
import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from gatelab import custom_cell, tanh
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
    load_sample,
    loads,
    look,
    notebook,
    opened,
    predictions_csv,
    read_examples,
    read_for,
    to_plain,
    use,
)
from gatelab.classify.network import PooledNetwork
from gatelab.classify.problem import prepare
from gatelab.classify.scoring import against_chance, interval
from gatelab.classify.splitting import TEST
from gatelab.course.stepper.walk import walk
from gatelab.messages import word
from gatelab.networks import Batch, Design
from unit.labelled import orders, refusal, table, waves

ORDERS, WAVES = Sentences.of(*orders()), read_examples(waves())
FAR = Sentences.of(["---".join([text[:4], text[5], text[6:8], text[8], ""]) for text in orders(400)[0]], orders(400)[1])
RAMPS = read_examples((Path(__file__).parent / "files" / "row_per_example.csv").read_bytes())


@cache
def trained(examples=ORDERS, **settings):
    return finish(classify(examples, Settings(**{"units": 8, "steps": 100, "rate": 0.03, **settings})))


def codes(summary):
    assert all(
        word(found["code"], found["values"], language) for found in summary["findings"] for language in ("ko", "en")
    )
    return [found["code"].removeprefix("classify.") for found in summary["findings"]]


@pytest.mark.parametrize(("examples", "verdict"), [(FAR, "beats_counting"), (RAMPS, "beats_unordered")])
def test_where_only_order_tells_the_network_wins(examples, verdict):
    summary = trained(examples, steps=200).summary
    assert summary["test"]["accuracy"] > 0.95 and summary["baselines"]["unordered"]["accuracy"] < 0.75
    assert codes(summary)[0] == verdict
    assert json.loads(json.dumps(summary, allow_nan=False)) == summary


def test_it_says_when_the_simple_method_wins():
    texts, labels = orders()
    examples = Sentences.of(
        [f"{'pq'[label == 'xy']}{text[:4]}" for text, label in zip(texts, labels, strict=True)], labels
    )
    summary = trained(examples, steps=1).summary
    assert summary["baselines"]["unordered"]["accuracy"] == 1
    assert summary["alone"]["accuracy"] < 0.9 and codes(summary)[:3] == ["ties_counting", "alone_loses", "few_trained"]


def test_counting_tells_short_texts_from_long_ones():
    """That takes a fitted bias. Without one, the network was said to beat counting on real Korean sets."""
    rng = np.random.default_rng(0)
    texts = ["".join(rng.choice([*map(chr, range(0xAC00, 0xAC40))], size)) for size in (4, 12) * 500]
    summary = trained(Sentences.of(texts, ["short", "long"] * 500), steps=1).summary
    assert summary["baselines"]["unordered"]["accuracy"] > 0.9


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


def test_the_interval_is_wilsons_for_as_many_as_are_independent():
    assert interval(np.arange(200) % 5 == 0, np.arange(200)) == pytest.approx((0.7391, 0.8495), abs=1e-3)
    assert interval(np.zeros(400, bool), np.arange(400) // 50) == pytest.approx((0.676, 1), abs=1e-3)


@pytest.mark.parametrize("groups", [4, 8, 30])
@pytest.mark.parametrize("shape", [(0.3, 0.03), (0.5, 0.1), (2, 0.5), (1, 1), (16, 4)])
def test_the_interval_holds_the_truth_where_groups_differ(groups, shape):
    rng, held = np.random.default_rng(0), []
    for _ in range(300):
        family = np.repeat(np.arange(groups), rng.integers(5, 60, groups))
        low, high = interval(rng.random(len(family)) > rng.beta(*shape, groups)[family], family)
        held.append(low <= shape[0] / sum(shape) <= high)
    assert np.mean(held) >= 0.92


def test_a_lead_that_every_topic_shares_is_learning_though_the_topics_are_few():
    family, actual = np.repeat(np.arange(9), 20), np.arange(180) % 2
    steady = np.arange(180) % 20 < 5 + family % 3
    lopsided = np.arange(180) % 20 < 14 * (family < 4)
    assert steady.mean() <= lopsided.mean() < 0.32 and interval(steady, family, 2.576)[0] < 0.5
    assert [against_chance(wrong, actual, family, 0) for wrong in (steady, lopsided)] == ["better", "too_close"]


@pytest.mark.parametrize("groups", [5, 9, 40])
@pytest.mark.parametrize("alike", [0, 0.7, 1])
def test_guessing_is_seldom_called_learning(groups, alike):
    """`alike` of a group's examples share its label, and as many share its answer."""
    rng, learned = np.random.default_rng(0), []
    for _ in range(300):
        family = np.repeat(np.arange(groups), rng.integers(2, 30, groups))
        own, shared = rng.integers(2, size=(2, len(family))), rng.integers(2, size=(2, groups))[:, family]
        actual, answers = np.where(rng.random(own.shape) < alike, shared, own)
        learned.append(against_chance(answers != actual, actual, family, 0) == "better")
    assert np.mean(learned) <= 0.01


def test_two_people_give_no_verdict_in_a_file_of_their_own_either():
    watch = load_sample("watch")

    def people(rows):
        channels = dict(zip(watch.channels, watch.values[rows].T, strict=True))
        return Recordings.of(channels, watch.labels[rows].tolist(), watch.groups[rows].tolist())

    texts, labels = orders(60, 1)
    two = watch.groups >= watch.groups.max() - 1
    for own, test in ((people(~two), people(two)), (ORDERS, Sentences.of(texts, labels, ["a"] * 30 + ["b"] * 30))):
        result = finish(classify(own, Settings(units=4, steps=5), test))
        for summary in (result.summary, finish(apply(result.model, test)).summary):
            assert (codes(summary)[0], summary["findings"][0]["values"]["families"]) == ("no_verdict", 2)


def test_a_windows_answer_so_far_does_not_see_ahead():
    result = trained(WAVES, window=6, steps=20)
    model = replace(result.model, mix={"network": 0.5, "unordered": 1.0})
    window = result.summary["showcase"][0]["readings"]
    prefixes = [window[: end + 1] for end in range(6)]
    assert look(model, window)["chances"] == pytest.approx(model.chances(prefixes), abs=1e-4)


def test_one_long_recording_a_class_earns_nothing_from_overlap():
    """Noise: windows that overlapped those of training could be told apart by memory alone."""
    noise = Recordings.of({"x": np.random.default_rng(0).normal(size=1200)}, ["a"] * 600 + ["b"] * 600)
    summary = trained(noise, units=32, steps=500, rate=0.02, window=8).summary
    assert summary["curve"][-1]["train"] > 0.9
    assert summary["test"]["accuracy"] < 0.7
    assert codes(summary)[0] == "no_verdict" and "same_recording" in codes(summary)


@pytest.mark.parametrize("cell", CELLS)
def test_the_answer_after_each_character_is_that_of_the_text_so_far(cell):
    model, text = trained(cell=cell).model, "AB뷁x😀cy"
    inside = look(model, text)
    prefixes = [text[: end + 1] for end in range(len(text))]
    assert inside["chances"] == pytest.approx(model.chances(prefixes), abs=1e-4)
    assert [mark for mark, unseen in zip(inside["characters"], inside["unseen"], strict=True) if unseen] == ["뷁", "😀"]
    assert set(inside["values"]) == {"rnn": {"h"}, "lstm": {*"fioch", "candidate"}, "gru": {*"zrh", "candidate"}}[cell]


def test_the_gradient_is_the_slope_of_the_answer():
    result = trained(WAVES, window=6, steps=20)
    window, network = result.summary["showcase"][0]["readings"], result.model.network
    cell, xs, _ = opened(result.model, window)
    odds = [np.diff(network.V @ cell.run(xs + nudge[:, None]).h.sum(axis=0))[0] for nudge in 1e-6 * np.eye(7, 6)]
    slopes = np.abs(np.array(odds[:6]) - odds[6])
    assert look(result.model, window)["gradient"] == pytest.approx(slopes / slopes.max(), abs=1e-3)


def test_the_tracking_unit_follows_the_answer_on_new_texts():
    model = trained().model
    seen = [look(model, text) for text in orders(20, seed=9)[0]]
    h = np.concatenate([one["values"]["h"] for one in seen])
    chance = np.concatenate([one["network"] for one in seen])[:, model.unit["toward"]]
    correlations = np.corrcoef(h.T, chance)[-1, :-1]
    assert correlations[model.unit["index"]] > max(0.7, correlations.max() - 0.05)


def test_a_custom_cell_can_be_looked_at_whatever_its_output_is_called():
    @custom_cell
    def oscillator(x, y, h, w):
        return y + h, tanh(w.W @ x - y)

    model = trained(cell=oscillator, steps=5).model
    cell, xs, _ = opened(model, "가나다")
    assert look(model, "가나다")["values"]["h"] == pytest.approx(cell.run(xs).y, abs=1e-4)
    assert refusal(walk, cell, xs, "가나다") == "custom.no_diagram"


def test_any_text_can_be_looked_at():
    model = trained().model
    assert look(model, "가" * 500)["cut"] == 200
    assert len(look(model, "İß\ud800")["chances"]) == 3
    assert refusal(look, model, " \n") == "classify.empty_text"
    assert refusal(look, model, [[1.0]]) == "classify.needs_sentences"
    assert refusal(look, trained(WAVES, window=6, steps=20).model, "a") == "classify.needs_sensors"


@pytest.mark.parametrize("examples", [ORDERS, WAVES], ids=["sentences", "sensors"])
def test_a_saved_model_answers_the_same(examples):
    model, fresh = (
        trained(examples, steps=20).model,
        Sentences.of(*orders(40, 1)) if examples is ORDERS else read_examples(waves(seed=1)),
    )
    before, after = (finish(apply(one, fresh)).summary for one in (model, loads(dumps(model))))
    assert before == after


@pytest.mark.parametrize("kind", ["sentences", "sensors"])
def test_a_version_1_model_answers_as_it_did_and_claims_nothing_unseen(kind):
    old = json.loads(Path(__file__).with_name("models_v1.json").read_text(encoding="utf-8"))[kind]
    for model in (from_plain(old["model"]), loads(dumps(from_plain(old["model"])))):
        assert model.chances(old["given"]) == pytest.approx(np.array(old["probabilities"]), abs=1e-5)
        assert look(model, old["given"][0])["chances"][-1] == pytest.approx(old["probabilities"][0], abs=1e-5)
    assert codes(finish(apply(model, ORDERS if kind == "sentences" else WAVES)).summary)[0] == "old_model"
    assert refusal(from_plain, old["model"] | {"commonest": 1 - old["model"]["commonest"]}) == "stored.altered"


@pytest.mark.parametrize("examples", [ORDERS, WAVES, RAMPS], ids=["sentences", "log", "rows"])
def test_what_a_model_was_trained_on_is_never_scored(examples):
    result = trained(examples, steps=20)
    used = finish(use(loads(dumps(result.model)), examples)).summary
    assert 0.1 < used["scores"]["sizes"]["test"] / used["count"] <= 0.25
    assert used["seen"] + used["scores"]["sizes"]["test"] == used["count"]
    if examples is not WAVES:
        assert used["scores"]["test"] == result.summary["test"]


@pytest.mark.parametrize("form", ["{}\n{}", "문장\n{}\n{}", "{}\txy\n{}\tyx"])
@pytest.mark.parametrize(
    "texts", [["좋아요", "싫어요"], ["3교시 최고", "100점 받았다"], ["급식, 최고", "숙제는, 글쎄"]]
)
def test_a_few_typed_lines_are_all_answered_whole(texts, form):
    assert read_for(trained().model, form.format(*texts).encode()).texts == texts


def test_a_model_answers_data_with_no_labels_or_one_class():
    model, (texts, labels) = trained().model, orders(30, 1)
    texts[0] = "=" + texts[0]
    used = finish(use(model, read_for(model, "\n".join(texts).encode())))
    answers = [model.classes[one] for one in model.chances(texts).argmax(axis=1)]
    assert [row["answer"] for row in used.summary["rows"]] == answers and used.summary["scores"] is None
    assert predictions_csv(used).splitlines()[1].startswith(f"1,'{texts[0]},{answers[0]},")
    one = finish(use(model, read_for(model, table("text label", texts[::2], labels[::2])))).summary
    assert codes(one["scores"])[0] == "one_class_scored"
    model = trained(WAVES, window=6, steps=20).model
    log = table("millis ax", range(0, 1200, 20), np.sin(np.arange(60)).round(3))
    assert finish(use(model, read_for(model, log))).summary["count"] == 10
    for other in (log.replace(b"ax", b"gz"), b"a fine day\na dull day"):
        assert refusal(read_for, model, other) == "classify.needs_sensors"


def test_english_is_read_in_words_and_each_answer_so_far_is_true():
    rng = np.random.default_rng(0)
    texts = [" ".join(rng.choice(["the", "bus", "wasn't", "fun", "slow", "very", "!"], 6)) for _ in range(100)]
    model = trained(Sentences.of(texts, ["fun" in text for text in texts]), steps=20).model
    inside = look(model, "The zebra wasn't fun!")
    assert (inside["characters"], inside["unseen"]) == (["The", "zebra", "wasn't", "fun", "!"], [0, 1, 0, 0, 0])
    assert inside["chances"][2] == pytest.approx(model.chances(["The zebra wasn't"])[0], abs=1e-4)


def test_the_gradient_that_moves_the_embedding_is_the_slope_of_the_loss():
    rng = np.random.default_rng(0)
    network = PooledNetwork(Design("lstm", 3, 4, 2, loss="cross_entropy"), 0, rng.standard_normal((5, 3), np.float32))
    batch = Batch(rng.integers(5, size=(9, 2)), np.array([0, 1, 1]), np.array([2, 4, 3]))
    network.gradients(batch)
    slope = (network.last_pass.input_gradients()[:, 0] * (network.last_pass.steps == 2).sum(axis=1)).sum()
    losses = []
    for nudge in (0.01, -0.02):
        network.embedding[2, 0] += nudge
        losses.append(network.loss(batch))
    assert slope == pytest.approx((losses[0] - losses[1]) / 0.02, abs=1e-4) and abs(slope) > 1e-3


def test_a_damaged_model_is_refused():
    plain = to_plain(trained().model)
    for key in plain.keys() - {"format"}:
        for wrong in (None, [], "x", -1, {"a": 1}):
            if plain[key] != wrong:
                assert refusal(from_plain, plain | {key: wrong}) in ("stored.damaged", "stored.altered")
    assert refusal(from_plain, plain | {"classes": plain["classes"][::-1]}) == "stored.altered"
    assert refusal(from_plain, plain | {"version": 3}) == "stored.newer"
    assert refusal(loads, json.dumps(plain)[:500]) == "stored.unreadable"
    assert refusal(loads, '{"format": "gatelab-model"}') == "stored.not_classifier"


def test_cells_that_all_succeed_have_no_winner():
    comparison = finish(compare(ORDERS, Settings(units=8, steps=120, rate=0.03), ["lstm", "gru"], seeds=2))
    assert [len(group["accuracies"]) for group in comparison.summary["groups"]] == [2, 2]
    assert comparison.summary["winner"] is None and codes(comparison.summary) == ["cells_tie", "cells_alone"]


def test_users_text_stays_text_in_the_notebook():
    texts, labels = orders()
    names = {"xy": '"""\'$units', "yx": "#@title «title»"}
    examples = Sentences.of([f'\\"#{text}' for text in texts], [names[label] for label in labels])
    model = trained(examples, steps=1).model
    cells = json.loads(notebook(model, examples, "ko", "a\nb"))["cells"]
    code = ast.parse("\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"))
    assigned = {ast.unparse(line.targets[0]): line.value for line in code.body if isinstance(line, ast.Assign)}
    found = [ast.literal_eval(assigned[name]) for name in ("CLASSES", "TOKENS", "ORIGIN")]
    assert found == [model.classes, model.encoding.tokens, "a\nb"]


def test_the_notebook_numbers_a_text_as_the_model_does():
    model = trained().model
    cells = [
        "".join(cell["source"]) for cell in json.loads(notebook(model, ORDERS))["cells"] if cell["cell_type"] == "code"
    ]
    names = {}
    exec(cells[0] + "\n" + cells[1].replace("import keras", "").partition("def encode")[0], names)
    assert names["numbered"]("Abcd xa뷁y") == model.encode(["Abcd xa뷁y"])[0].steps.tolist()


def test_bad_settings_are_refused():
    for settings in ({"units": 65}, {"steps": 0}, {"window": 1}, {"examples": 2.5}, {"seed": None}):
        assert refusal(Settings, **settings) == "classify.bad_setting"


def test_the_example_in_the_docs():
    page, made = Path(__file__).parents[3] / "docs" / "classification.md", {}
    exec(re.search(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)[1], made)
    assert made["model"].classes[made["inside"]["answer"]] == "positive"
