import base64
import json
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest

from gatelab.course.lessons.forecast import experiment, future, gates, looking
from gatelab.course.lessons.forecast import lab as forecast
from gatelab.course.notebook.project import notebook_of_project
from gatelab.errors import Refusal
from gatelab.forecast import Settings, finish
from gatelab.samples import load_sample
from gatelab.samples.generated import generate

PROJECT_1 = (Path(__file__).parents[3] / "stored" / "project-v1.json").read_bytes()
FILE = {"kind": "file", "name": "", "choices": {}}


def sample(name, **choices):
    return {"kind": "sample", "name": name, "choices": choices}


def asking(**parts):
    return {"until": "", "ahead": 0, "first": "", "last": "", "take": "mean"} | parts


def arguments(run, data=b""):
    """Those with which the page asks about a run."""
    kept = {name: run[name] for name in ("source", "history", "question") if name in run}
    return {"run": kept, "data": data, "model": json.dumps(run["model"]).encode()}


def train(source, data=b"", question=None, inputs=None, **chosen):
    return finish(forecast.train(source, asdict(Settings(steps=2, units=2, **chosen)), question, inputs, data))


def trained(source, data=b"", **chosen):
    return arguments(train(source, data, **chosen), data)


@pytest.mark.parametrize("inputs", [None, ["wind"]])
def test_a_run_looks_the_same_after_python_restarts(inputs):
    made = train(sample("jfk", inputs=["humidity", "wind"]), question=asking(ahead=3), inputs=inputs)
    assert made["model"]["columns"][1:] == (inputs or ["humidity", "wind"])
    trained(sample("airline"))
    assert finish(forecast.show(**arguments(made))) == made["view"]


def test_a_long_series_is_thinned_with_its_peak_its_gap_and_its_future():
    values = generate(length=6000).target
    values[5500] = 999
    hours = np.datetime64("2020-01-01T00:00") + (np.arange(6000) + 500 * (np.arange(6000) > 2000)).astype("m8[h]")
    table = "time,level\n" + "\n".join(f"{hour},{value}" for hour, value in zip(hours, values, strict=True))
    view = train(FILE, table.encode(), asking(ahead=3000))["view"]
    json.dumps(view, allow_nan=False)
    for name, chart in view["charts"].items():
        assert len(chart["x"]) < 1300
        assert (np.diff(chart["x"]) > 0).all()
        assert (999 in chart["lines"].get("actual", [])) == (name not in ("close", "errors"))
    assert view["charts"]["future"]["lines"]["future"][-1] == view["summary"]["future"][-1]["value"]
    assert view["summary"]["worst"][0]["error"] in view["charts"]["errors"]["lines"]["worst"]
    assert view["charts"]["all"]["lines"]["actual"].count(None) == 1


@pytest.mark.parametrize(
    ("question", "steps", "rows"),
    [
        (asking(until="1962"), 24, slice(12, 24)),
        (asking(ahead=5), 5, slice(4, 5)),
        (asking(until="1961-03", first="1961년 6월", last="1961-08", take="sum"), 8, slice(5, 8)),
        (asking(ahead=30, first="1961-02"), 30, slice(1, 2)),
    ],
)
def test_a_question_reaches_far_enough_and_gets_its_figure(question, steps, rows):
    view = train(sample("airline"), question=question)["view"]
    values = [point["value"] for point in view["summary"]["future"]]
    assert future.steps(sample("airline"), question) == len(values) == steps
    assert view["figure"]["value"] == pytest.approx(getattr(np, question["take"])(values[rows]))


def test_a_span_that_runs_backward_is_refused():
    with pytest.raises(Refusal, match="begins after"):
        future.steps(sample("airline"), asking(first="1962-08", last="1962-06"))


def test_each_phase_tells_of_its_progress_at_most_once_a_hundredth():
    told = [item for item in forecast.train(sample("co2"), asdict(Settings(units=2, steps=400))) if item]
    phases = [item["phase"] for item in told if "phase" in item]
    assert {"training", "scoring"} <= set(phases)
    assert phases.count("training") <= 101


def test_a_window_opens_in_any_layer_and_direction():
    run = trained(sample("jfk", inputs=["humidity"]), layers=2, bidirectional=True, window=3)
    forward, backward = (
        finish(gates.open_window(**run, number=10**6, layer=layer)) for layer in ("layer1", "layer1_reverse")
    )
    assert forward["time"] == "2013-12-30"
    assert len(forward["layers"]) == 4
    for part in ("xs", "labels"):
        assert backward["walk"][part] == forward["walk"][part][::-1]


def test_a_loaded_model_finds_its_columns_by_name():
    run = trained(sample("jfk", value="wind", inputs=["pressure"]))
    loaded = finish(forecast.use(sample("jfk"), run["model"]))
    assert loaded["source"] == run["run"]["source"]
    assert loaded["view"]["story"] == finish(forecast.show(**arguments(loaded)))["story"]
    assert list(loaded["view"]["summary"]["periods"]) == ["test"]
    with pytest.raises(Refusal, match="wind, pressure"):
        finish(forecast.use(sample("seattle"), run["model"]))


def test_a_loaded_model_has_new_data_grouped_as_its_own_was():
    run = trained(sample("co2", every="year", end="2000"), window=3)
    loaded = finish(forecast.use(sample("co2"), run["model"]))
    assert loaded["view"]["axis"]["step"] == "year"
    assert loaded["view"]["axis"]["last_time"] > "2010"


def test_a_summer_model_takes_yearly_values_with_a_warning_and_says_how_many_it_needs():
    model = trained(sample("co2", every="year", months=[6, 7, 8]), window=3)["model"]
    rows = [f"year,{json.loads(model)['columns'][0]}", *(f"{year},{year % 7}" for year in range(2000, 2020))]
    loaded = finish(forecast.use(FILE, model, data="\n".join(rows).encode()))
    assert loaded["view"]["story"][-1]["code"] == "forecast.other_months"
    with pytest.raises(Refusal, match="at least 4 values, and there are only 3"):
        finish(forecast.use(FILE, model, data="\n".join(rows[:4]).encode()))


def test_a_station_s_number_is_not_offered_to_look_at_and_an_hour_has_no_seconds():
    hours = np.datetime64("2020-01-01T00:00") + np.arange(60).astype("m8[h]")
    data = "\n".join(["time,지점,heat,wind", *(f"{hour},108,{n % 7},{n % 5}" for n, hour in enumerate(hours))]).encode()
    source = {**FILE, "choices": {"value": "heat"}}
    assert looking.at_data(source, "", data)["columns"] == ["wind"]
    assert train(source, data, window=3)["view"]["story"][0]["values"]["last"] == "2020-01-03 12:00"


def test_a_loaded_model_asks_which_station_and_then_answers_a_date_unchanged():
    days = np.datetime64("2020-01-01") + np.arange(100).astype("m8[D]")
    rows = [f"{place},{day},{value}" for place in "AB" for day, value in zip(days, generate().target, strict=False)]
    data, at_a = "\n".join(["station,date,heat", *rows]).encode(), {**FILE, "choices": {"where": {"station": "A"}}}
    model = trained(at_a, data)["model"]
    assert forecast.open_question(FILE, model, data)["options"] == ["A", "B"]
    loaded = finish(forecast.use(at_a, model, asking(until="2020-04-20"), data))
    assert (loaded["view"]["figure"]["last"], loaded["model"]) == ("2020-04-20", json.loads(model))
    assert not loaded["view"]["summary"]["reach"]["refitted"]


def test_any_column_can_be_looked_at_and_can_pick_rows_without_being_an_input():
    source = sample("seattle")
    seen = looking.at_data(source, "wind")
    assert seen["columns"] == ["temp_min", "precipitation", "wind"]
    assert [relation["column"] for relation in seen["look"]["relations"]] == ["wind"]
    rainy = finish(looking.at_rows(**trained(source), column="precipitation", side="above", bound=0))["errors"]
    assert rainy["picked"]["count"] == np.sum(load_sample("seattle").columns["precipitation"][-292:] > 0)


def test_a_version_1_project_still_opens():
    shelved = notebook_of_project(json.loads(PROJECT_1))["shelved"]
    (run,) = (entry["data"] for name, entry in shelved.items() if name.startswith("forecast-run/"))
    data = base64.b64decode(shelved[f"forecast-file/{run['file']}"]["data"]["$bytes"])
    view = finish(forecast.show(**arguments(run, data)))
    assert view["summary"]["validation"]["mae"] == pytest.approx(run["validation_mae"], rel=1e-5)


def test_a_comparison_tries_every_combination_of_the_ticks():
    source, asked = sample("airline"), asdict(Settings(steps=2, units=2))
    ticks = {"cells": ["rnn", "gru"], "windows": [6, 3], "sizes": [], "inputs": [], "seeds": 2}
    comparison = finish(experiment.run(source, asked, ticks))
    assert [(group["cell"], group["window"]) for group in comparison["groups"]] == [
        ("rnn", 3),
        ("rnn", 6),
        ("gru", 3),
        ("gru", 6),
    ]


def test_the_plan_tells_which_columns_are_one_input():
    plan = forecast.plan(sample("jfk", inputs=["wind"], calendar=["weekday"]), asdict(Settings()))
    assert plan["input_groups"] == [["wind"], ["sin(weekday)", "cos(weekday)"]]
