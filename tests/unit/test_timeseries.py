import numpy as np
import pytest

from gatelab.timeseries import TimeSeries, iso_times


def dated(times):
    return TimeSeries.of({"y": np.arange(len(times))}, times)


def days(start, stop):
    return np.arange(start, stop, dtype="datetime64[D]")


@pytest.mark.parametrize(
    ("times", "step", "season", "future"),
    [
        (["2024-01-01T22", "2024-01-01T23"], "hour", 24, ["2024-01-02T00:00:00", "2024-01-02T01:00:00"]),
        (["2024-01-01T00:00", "2024-01-01T00:10"], "other", 144, ["2024-01-01T00:20:00", "2024-01-01T00:30:00"]),
        (["2024-02-27", "2024-02-28"], "day", 7, ["2024-02-29", "2024-03-01"]),
        (["2024-01-01", "2024-01-08"], "week", 52, ["2024-01-15", "2024-01-22"]),
        (["2024-10", "2024-11"], "month", 12, ["2024-12-01", "2025-01-01"]),
        (["2024-01-31", "2024-02-29"], "month", 12, ["2024-03-31", "2024-04-30"]),
        (["2024-01", "2024-04"], "quarter", 4, ["2024-07-01", "2024-10-01"]),
        (["2039", "2040"], "year", None, ["2041-01-01", "2042-01-01"]),
    ],
)
def test_step_season_and_future(times, step, season, future):
    series = dated(times)
    assert (series.step, series.season, iso_times(series.future_times(2))) == (step, season, future)


def test_weekends_and_holidays_are_no_gap_in_trading_data():
    times = np.concatenate([days("2017-09-01", "2017-09-30"), days("2017-10-10", "2017-10-28")])
    series = dated(times[np.is_busday(times)])
    assert (series.step, series.after_gap.any(), series.absent_steps) == ("business_day", False, 0)
    assert iso_times(series.future_times(1)) == ["2017-10-30"]


def test_a_long_gap_is_marked_and_a_short_one_only_counted():
    series = dated(np.delete(days("2024-01-01", "2024-01-21"), [3, 10, 11, 12]))
    assert iso_times(series.times[series.after_gap]) == ["2024-01-14"]
    assert series.absent_steps == 4


def test_an_undated_list():
    series = TimeSeries.of({"y": [1, 2], "x": [3, 4]})
    assert (series.name, series.step, series.season, series.future_times(1)) == ("y", "other", None, None)
    assert series.values.tolist() == [[1, 3], [2, 4]]
    assert not series.after_gap.any()


@pytest.mark.parametrize("times", [["2024-02", "2024-01"], ["2024-01", "2024-01"], ["2024-01"]])
def test_times_must_be_sorted_unique_and_one_per_row(times):
    with pytest.raises(ValueError, match="time"):
        TimeSeries.of({"y": [1, 2]}, times)
