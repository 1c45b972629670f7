import base64
import json
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course.lessons.forecast import lab as forecast
from gatelab.course.lessons.forecast import project as forecast_project
from gatelab.errors import Refusal
from gatelab.forecast import Settings, finish
from gatelab.samples.generated import generate

PROJECT_1 = (Path(__file__).parents[3] / "stored" / "project-v1.json").read_bytes()
FILE = {"kind": "file", "name": "", "choices": {}}


def sample(name, **choices):
    return {"kind": "sample", "name": name, "choices": choices}


def trained(source, data=b"", **chosen):
    """The arguments with which the page asks about a run."""
    run = finish(forecast.train(source, asdict(Settings(steps=2, units=2, **chosen)), data))
    return {"source": source, "data": data, "model": json.dumps(run["model"]).encode(), "history": run["history"]}


def test_a_run_looks_the_same_after_python_restarts():
    run = trained(sample("airline"))
    fresh = finish(forecast.show(**run))
    trained(sample("airline"), seed=1)
    assert finish(forecast.show(**run)) == fresh


def test_a_long_series_is_thinned_with_its_peak_its_gap_and_its_future():
    values = generate(length=6000).target
    values[5500] = 999
    hours = np.datetime64("2020-01-01T00:00") + (np.arange(6000) + 500 * (np.arange(6000) > 2000)).astype("m8[h]")
    table = "time,level\n" + "\n".join(f"{hour},{value}" for hour, value in zip(hours, values, strict=True))
    view = finish(forecast.show(**trained(FILE, table.encode())))
    json.dumps(view, allow_nan=False)
    for name, chart in view["charts"].items():
        assert len(chart["x"]) < 1300
        assert (np.diff(chart["x"]) > 0).all()
        assert (999 in chart["lines"]["actual"]) == (name != "close")
        assert chart["lines"]["future"][-24:] == [point["value"] for point in view["summary"]["future"]]
    assert view["charts"]["all"]["lines"]["actual"][:-24].count(None) == 1


def test_a_window_opens_in_any_layer_and_direction():
    run = trained(sample("jfk", inputs=["humidity"]), layers=2, bidirectional=True, window=3)
    forward, backward = (
        finish(forecast.open_window(**run, number=10**6, layer=layer)) for layer in ("layer1", "layer1_reverse")
    )
    assert forward["time"] == "2013-12-30"
    assert len(forward["layers"]) == 4
    for part in ("xs", "labels"):
        assert backward["walk"][part] == forward["walk"][part][::-1]


def test_a_loaded_model_finds_its_columns_by_name():
    run = trained(sample("jfk", value="wind", inputs=["pressure"]))
    loaded = finish(forecast.load_model(sample("jfk"), run["model"]))
    assert loaded["source"] == run["source"]
    with pytest.raises(Refusal, match="wind, pressure"):
        finish(forecast.load_model(sample("seattle"), run["model"]))


def test_a_version_1_project_still_opens():
    project = forecast_project.read(PROJECT_1)
    (run,) = project["runs"]
    data = base64.b64decode(project["files"][run["file"]])
    view = finish(forecast.show(run["source"], json.dumps(run["model"]).encode(), run["history"], data))
    assert view["summary"]["validation"]["mae"] == pytest.approx(run["validation_mae"], rel=1e-5)
    assert project["notes"]["question"] == "내일은 몇 걸음?"


@given(st.data(), st.sampled_from([[[1], 2], float("nan"), {"what": []}]))
def test_damage_anywhere_in_a_project_is_refused(data, junk):
    project = holder = json.loads(PROJECT_1)
    key = data.draw(st.sampled_from(["notes", "focus", "runs", "files"]))
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 6)):
        holder = holder[key]
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = junk
    with pytest.raises(Refusal, match="damaged"):
        forecast_project.read(json.dumps(project).encode())


@pytest.mark.parametrize("files", [{}, "not base64"])
def test_a_project_without_its_data_is_refused(files):
    project = json.loads(PROJECT_1)
    project["files"] = files and dict.fromkeys(project["files"], files)
    with pytest.raises(Refusal, match="damaged"):
        forecast_project.read(json.dumps(project).encode())
