import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course.data.lab import admit, dragged, reduced, series_of, understand
from gatelab.errors import Refusal
from gatelab.samples import CREDITS, load_sample
from gatelab.samples.generated import generate
from gatelab.timeseries import TimeSeries

LONG = "날짜,곳,a,b\n2024-01-01,가,1,\n2024-01-01,나,5,2\n2024-01-02,가,2,3\n2024-01-02,나,7,4".encode()


def file(**choices):
    return {"kind": "file", "name": "a.csv", "choices": choices}


@pytest.mark.parametrize("name", CREDITS)
def test_the_reader_agrees_with_each_sample(name):
    sample = load_sample(name)
    source = {"kind": "sample", "name": name, "choices": {"inputs": list(sample.columns)[1:]}}
    np.testing.assert_array_equal(series_of(source).values, sample.values)
    np.testing.assert_array_equal(series_of(source).times, sample.times)
    assert understand(source)["credit"] == CREDITS[name]


@pytest.mark.parametrize("season", [0, 10])
def test_a_generated_series(season):
    recipe = {"length": 50, "season": season, "period": 12, "trend": 0, "noise": 0, "walk": 0, "seed": 1}
    series = series_of({"kind": "generated", "name": "wave", "choices": {}, "recipe": recipe})
    np.testing.assert_array_equal(series.target, generate(**recipe).target)


def test_a_question_comes_with_the_guesses_made_so_far():
    asked = understand(file(), LONG)
    assert (asked["problem"]["choice"], asked["problem"]["options"], asked["found"]) == ("where", ["가", "나"], None)
    assert (asked["settled"]["time"], asked["options"]["numeric"]) == ("날짜", ["a", "b"])
    assert asked["raw_rows"][0] == ["날짜", "곳", "a", "b"]


def test_an_answer_settles_it():
    answered = understand(file(where={"곳": "가"}, inputs=["b"]), LONG)
    assert answered["problem"] is None
    assert json.loads(json.dumps(answered, allow_nan=False))["found"]["first_rows"][0] == ["2024-01-01", [1, None]]


def test_the_series_is_kept_until_the_source_changes():
    source = file(where={"곳": "가"})
    first = series_of(source, LONG)
    assert series_of(file(where={"곳": "가"}), bytes(bytearray(LONG))) is first
    source["choices"]["where"]["곳"] = "나"
    assert series_of(source, LONG).target.tolist() == [5, 7]
    assert series_of(source, LONG.replace(b"7", b"8")).target.tolist() == [5, 8]


def test_a_file_is_refused_by_its_size_alone():
    admit(20 * 2**20)
    with pytest.raises(Refusal, match="50 MB"):
        admit(2**32)
    admit(200 * 2**20, labelled=True)
    with pytest.raises(Refusal, match="200 MB"):
        admit(200 * 2**20 + 1, labelled=True)


@given(st.lists(st.floats(-1e12, 1e12) | st.just(np.nan), max_size=200), st.integers(1, 20))
def test_a_reduced_series_keeps_its_peaks_and_invents_nothing(values, spans):
    values = np.array([*values, 0.0])
    chart = reduced(TimeSeries.of({"y": values}), spans)
    points = {int(x) - 1: y for x, y in zip(chart["x"], chart["y"], strict=True) if y is not None}
    assert len(chart["x"]) <= 2 * spans + 2
    assert all(values[row] == y for row, y in points.items())
    assert (min(points.values()), max(points.values())) == (np.nanmin(values), np.nanmax(values))


def test_a_long_gap_breaks_the_line():
    series = TimeSeries.of({"y": [1, 2, 3, 4]}, ["2024-01-01", "2024-01-02", "2024-03-01", "2024-03-02"])
    assert reduced(series)["y"] == [1, 2, None, 3, 4]


def test_a_second_file_rides_behind_the_first():
    second = b"date,rain\n2024-01-02,9\n2024-01-03,4\n2024-01-01,0"
    source = file(stations="mean", join="b.csv") | {"joined_size": len(second)}
    assert series_of(source, LONG + second).values.tolist() == [[3, 0], [4.5, 9]]
    understood = understand(source, LONG + second)
    assert [step["keys"] for step in understood["steps"]] == [["stations"], ["join"]]
    assert (understood["joined"]["settled"]["value"], understood["problem"]) == ("rain", None)


def test_a_drag_chooses_whole_periods():
    source = {"kind": "sample", "name": "airline", "choices": {"every": "year"}}
    low, high = np.array(["1950-06", "1955-03"], dtype="datetime64[s]").astype(float)
    assert dragged(source, low, high) == {"start": "1951", "end": "1955"}
    assert dragged(source, low, low) == {}
    assert dragged(file(start="2"), 1.5, 3.2, b"5\n8\n6\n9\n4") == {"start": "3", "end": "4"}
