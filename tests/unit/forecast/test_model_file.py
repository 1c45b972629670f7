import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.errors import Refusal
from gatelab.forecast import Settings, apply, finish, forecast, model_file
from gatelab.forecast.summary import summarize
from gatelab.samples import load_sample
from gatelab.samples.generated import generate
from gatelab.timeseries import TimeSeries
from unit.cells.invented import min_gru
from unit.forecast.invented import shifting_days

VERSION_1 = (Path(__file__).parents[1] / "stored" / "model-v1.json").read_text()
VERSION_2 = (Path(__file__).parents[1] / "stored" / "model-v2.json").read_text()
LAST_WINDOW = [load_sample("airline").target[-13:]]


@pytest.mark.parametrize("cell", ["rnn", "lstm", "gru"])
@pytest.mark.parametrize(("name", "layers", "bidirectional"), [("airline", 1, False), ("jfk", 2, True)])
def test_a_loaded_model_predicts_identically(cell, name, layers, bidirectional):
    series = load_sample(name)
    trained = finish(forecast(series, Settings(cell, units=3, layers=layers, bidirectional=bidirectional, steps=5)))
    model = model_file.loads(model_file.dumps(trained.model).encode("utf-8-sig"))
    loaded = finish(apply(model, series, trained.history))
    assert loaded.model.settings == trained.model.settings
    np.testing.assert_array_equal(loaded.test.forecasts["network"], trained.test.forecasts["network"])
    np.testing.assert_array_equal(loaded.future.high, trained.future.high)


def test_version_1_still_opens():
    assert model_file.loads(VERSION_1).predict(LAST_WINDOW)[0] == pytest.approx(423.937, rel=1e-5)


def test_version_2_still_opens_and_can_be_saved_again():
    for model in (old := model_file.loads(VERSION_2), model_file.loads(model_file.dumps(old))):
        result = finish(apply(model, load_sample("jfk"), ahead=3))
        assert result.test.scores()["mae"] == pytest.approx(4.387724, rel=1e-5)
        assert result.future.values == pytest.approx([4.944096, 4.459729, 3.899945], rel=1e-5)


def test_a_cell_of_ones_own_is_trained_and_saved():
    series = shifting_days()
    trained = finish(forecast(series, Settings(min_gru, units=4, steps=100), 0))
    loaded = finish(apply(model_file.loads(model_file.dumps(trained.model)), series, ahead=0))
    assert trained.learned
    np.testing.assert_array_equal(loaded.test.forecasts["network"], trained.test.forecasts["network"])


@pytest.mark.parametrize("before", ['"window":1', '"log_floor":', '"spread":[0.', '"layer1.b_f":[', '"V":[['])
def test_one_changed_digit_is_noticed(before):
    text = model_file.dumps(model_file.loads(VERSION_1))
    at = re.compile(r"\d").search(text, text.index(before) + len(before)).start()
    with pytest.raises(Refusal) as refusal:
        model_file.loads(f"{text[:at]}{int(text[at]) % 9 + 1}{text[at + 1 :]}")
    assert refusal.value.code == "stored.altered"


def test_the_checksum_of_version_1_is_fixed_and_ignores_spelling():
    model = model_file.loads(VERSION_1)
    assert model_file.to_plain(model)["checksum"] == "7258df16"
    model.network.b_y[0] = -0.0
    respelt = json.dumps(model_file.to_plain(model), indent=1, sort_keys=True)
    assert model_file.loads(re.sub(r"-0\.0\b", "0", respelt)).network.b_y[0] == 0


def test_a_model_needs_its_columns():
    with pytest.raises(Refusal, match="passengers"):
        finish(apply(model_file.loads(VERSION_1), load_sample("jfk")))


@cache
def stored_default():
    series = replace(load_sample("airline"), preparation={"every": "month"})
    return model_file.dumps(finish(forecast(series, Settings(units=2, steps=25), 0)).model)


def test_the_preparation_is_kept():
    assert model_file.loads(stored_default()).preparation == {"every": "month"}


def test_columns_are_found_however_they_are_spelt():
    model = replace(model_file.loads(VERSION_1), columns=("평균기온(℃)", "Rain mm"))
    assert model.find_columns(["rain  MM", "지점", "평균기온 (°C)"]) == ["평균기온 (°C)", "rain  MM"]
    with pytest.raises(Refusal, match="Rain mm"):
        model.find_columns(["평균기온(℃)"])


@pytest.mark.parametrize("version", [1, 3])
def test_a_loaded_model_scores_all_of_new_data_however_short(version):
    model = model_file.loads(VERSION_1 if version == 1 else stored_default())
    summary = summarize(finish(apply(model, load_sample("airline").part(slice(-16, None)))))
    assert summary["periods"] == {"test": {"first": "1959-09-01", "last": "1960-12-01", "samples": 3}}
    assert (summary["validation"], summary["best_step"], len(summary["future"])) == (None, None, (1, 4)[version > 1])
    assert summary["test"]["mape"] < 20
    assert ("forecast.step_unknown" in [found["code"] for found in summary["findings"]]) == (version == 1)


def test_a_loaded_model_is_not_scored_on_the_values_that_trained_it():
    result = finish(apply(model_file.loads(stored_default()), load_sample("airline")))
    assert result.test.rows.tolist() == list(range(115, 144))


def test_a_loaded_model_refuses_another_step():
    days = np.datetime64("2020-01-01") + np.arange(60).astype("m8[D]")
    with pytest.raises(Refusal, match="monthly"):
        finish(apply(model_file.loads(stored_default()), TimeSeries.of({"passengers": 100 + np.arange(60)}, days)))


@pytest.mark.parametrize("start", [3, 130])
def test_a_loaded_model_finds_its_season_in_undated_values(start):
    wave = generate(length=300, noise=0.1)
    model = finish(forecast(wave.part(slice(120)), Settings(units=2, steps=5), 0)).model
    assert finish(apply(model, wave.part(slice(start, None)))).verdicts["last_value"]["ratio"] < 0.5


@given(st.data(), st.sampled_from(["x", [[]], float("nan"), 10**400]))
def test_damage_to_what_later_versions_added_is_refused(data, junk):
    document = holder = json.loads(stored_default())
    key = data.draw(st.sampled_from(["trend_season", "origin", "never_negative", "trust"]))
    while isinstance(holder[key], dict | list) and data.draw(st.integers(0, 4)):
        holder = holder[key]
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = junk
    with pytest.raises(Refusal, match="damaged"):
        model_file.loads(json.dumps(document))


def edited(**parts):
    return json.dumps(json.loads(VERSION_1) | parts)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not_model"),
        (b"%PDF-1.7\n\xe2\xe3", "not_model"),
        ("[" * 3000, "not_model"),
        ('{"class_name": "Sequential"}', "not_model"),
        (edited(format="gatelab-project"), "not_model"),
        (VERSION_1[:-40], "unreadable"),
        (edited(version=4, weights=None), "newer"),
        (edited(version="1"), "damaged"),
        (VERSION_1.replace('"units":2', '"units":3'), "damaged"),
        (VERSION_1.replace('"units":2', '"units":2000000'), "damaged"),
        (b" " * 10_000_001, "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "",
)
def test_bad_files_are_refused_by_cause(content, cause):
    with pytest.raises(Refusal) as refusal:
        model_file.loads(content)
    assert refusal.value.code == f"stored.{cause}"
    assert str(refusal.value)


@given(st.data(), st.sampled_from([None, "x", [], {}, float("nan"), [[1], 2], 10**400]))
def test_damage_anywhere_is_refused(data, junk):
    document = holder = json.loads(VERSION_1)
    key = data.draw(st.sampled_from(["columns", "settings", "encoding", "weights"]))
    while isinstance(holder[key], dict) and data.draw(st.integers(0, 4)):
        holder = holder[key]
        key = data.draw(st.sampled_from(list(holder)))
    holder[key] = junk
    with pytest.raises(Refusal, match="damaged"):
        model_file.loads(json.dumps(document))
