import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.course.lessons.classify import inside, lab, pad
from gatelab.jobs import finish
from gatelab.messages import word
from unit.labelled import refusal

QUICK = {
    "cell": "lstm",
    "units": 4,
    "steps": 5,
    "rate": 0.01,
    "seed": 0,
    "examples": None,
    "window": None,
    "shuffle_labels": False,
}
FILE = {"kind": "file", "name": "", "choices": {}}


def sample(name):
    return {"kind": "sample", "name": name, "choices": {}}


@pytest.fixture(scope="module")
def models():
    cells = ("rnn", "lstm", "gru")
    return {cell: finish(lab.train(sample("school_ko"), QUICK | {"cell": cell}))["model"].encode() for cell in cells}


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_turn_and_its_reverse_hold_the_same_characters(language):
    turn, reverse = (word(f"classify_lesson.{name}", {}, language) for name in ("turn", "reversed"))
    assert turn != reverse
    assert sorted(turn) == sorted(reverse)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(text=st.text(min_size=1, max_size=30).map("좋{}다".format), cell=st.sampled_from(["rnn", "lstm", "gru"]))
def test_any_sentence_is_drawn_and_stepped_with_the_same_values(models, text, cell):
    reading, walk = inside.read(models[cell], text), inside.open_cell(models[cell], text)
    gates = {"rnn": "", "lstm": "fio", "gru": "zr"}[cell]
    assert list(reading["mean_gates"]) == list(reading["unit_gates"]) == [*gates, *["1 − z"] * (cell == "gru")]
    assert walk["labels"] == reading["labels"]
    assert {len(reading[name]) for name in ("labels", "unseen", "chances", "gradient")} == {len(walk["xs"])}
    unit = reading["unit"]["index"]
    np.testing.assert_allclose(reading["unit_h"], walk["values"]["h"][unit], atol=1e-4)
    if cell == "gru":
        np.testing.assert_allclose(reading["unit_gates"]["1 − z"], walk["values"]["keep"][unit], atol=1e-4)
    for gate in gates:
        np.testing.assert_allclose(reading["unit_gates"][gate], walk["values"][gate][unit], atol=1e-4)
        np.testing.assert_allclose(reading["mean_gates"][gate], np.mean(walk["values"][gate], axis=0))


def test_a_sensor_run_is_plain_data_whose_windows_open():
    run = json.loads(json.dumps(finish(lab.train(sample("watch"), QUICK)), allow_nan=False))
    window = run["summary"]["showcase"][0]
    reading = inside.read(run["model"].encode(), window["readings"])
    assert len(reading["labels"]) == len(window["readings"])
    assert np.argmax(reading["chances"][-1]) == window["answered"]


def test_a_refused_file_still_offers_its_columns():
    rows = "".join(f"sentence number {n},good,{'ab'[n % 2]}\n" for n in range(60))
    data = f"text,label,team\n{rows}".encode()
    refused = lab.understand(FILE | {"choices": {"label": "label"}}, data)
    assert refused["problem"]["code"] == "classify.one_class"
    assert [column["name"] for column in refused["columns"]] == ["text", "label", "team"]
    assert lab.understand(FILE | {"choices": {"label": "team"}}, data)["overview"]["classes"] == ["a", "b"]


@pytest.mark.parametrize("name", ["school_ko", "watch", "circles"])
def test_a_saved_sample_reads_as_the_sample(name):
    saved = lab.sample(name)["text"].encode()
    assert lab.understand(FILE, saved)["overview"] == lab.understand(sample(name))["overview"]


def test_pooling_joins_classes_by_name_and_takes_each_example_once():
    own, other = pad.sample(["a", "b"])["actions"], pad.sample(["B", "c"])["actions"]
    file = {"name": "f", "data": pad.to_file({"form": "strokes", "actions": other}).encode()}
    pooled = pad.pool("strokes", own, [file, file])
    assert {one["name"]: len(one["recordings"]) for one in pooled} == {"a": 5, "b": 10, "c": 5}
    assert refusal(pad.pool, "motion", own, [file]) == "classify_lesson.not_motion"
