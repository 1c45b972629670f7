import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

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


@given(st.integers(0, 12), st.integers(2, 11), st.sets(st.integers(0, 6), min_size=1), st.integers(0, 6))
def test_a_timetable_has_no_gaps_and_runs_on_into_the_future(opens, length, weekdays, start):
    hours = np.datetime64("2024-01-01T00") + (24 * start + np.arange(24 * 7 * 8)).astype("m8[h]")
    counted = hours.astype(np.int64)
    hours = hours[
        np.isin(counted % 24, range(opens, opens + length + 1)) & np.isin((counted // 24 + 3) % 7, list(weekdays))
    ]
    series = dated(hours[:-5])
    assert (series.step, series.season, series.absent_steps, series.after_gap.any()) == ("hour", length + 1, 0, False)
    np.testing.assert_array_equal(series.future_times(5), hours[-5:])


def test_hours_that_are_absent_within_opening_time_are_a_gap():
    hours = np.arange("2024-01-01T00", "2024-01-21T00", dtype="datetime64[h]")
    series = dated(np.delete(hours[np.isin(hours.astype(np.int64) % 24, range(9, 18))], [20, 21, 22]))
    assert (iso_times(series.times[series.after_gap]), series.absent_steps) == (["2024-01-03T14:00:00"], 3)


def test_a_market_that_once_traded_on_saturdays():
    early, late = days("2020-01-01", "2021-06-01"), days("2021-06-01", "2022-01-01")
    series = dated(np.concatenate([early[np.is_busday(early, "1111110")], late[np.is_busday(late)]]))
    assert (series.step, series.season, series.after_gap.any()) == ("business_day", 5, False)
    assert iso_times(series.future_times(1)) == ["2022-01-03"]


@pytest.mark.parametrize(("unit", "year_steps", "second"), [("D", 92, "2023-06-02"), ("M", 3, "2023-07-01")])
def test_summers_follow_each_other(unit, year_steps, second):
    times = np.arange("2020-01", "2023-01", dtype=f"datetime64[{unit}]")
    series = dated(times[np.isin(times.astype("datetime64[M]").astype(np.int64) % 12, (5, 6, 7))])
    assert (series.absent_steps, series.calendar.year_steps) == (0, year_steps)
    assert iso_times(series.future_times(2)) == ["2023-06-01", second]


@pytest.mark.parametrize("seed", range(5))
def test_rows_lost_at_random_teach_no_timetable(seed):
    times = days("2023-01-01", "2024-01-01")
    kept = times[np.random.default_rng(seed).random(len(times)) < 0.8]
    assert (dated(kept).season, dated(kept).absent_steps) == (7, np.ptp(kept).astype(int) + 1 - len(kept))


def test_three_days_a_week():
    series = dated(np.busday_offset("2024-01-01", np.arange(30), weekmask="1010100"))
    assert (series.season, iso_times(series.future_times(2))) == (3, ["2024-03-11", "2024-03-13"])
