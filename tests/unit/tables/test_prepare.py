"""Each step of preparation, held to a plain calculation."""

import datetime
from collections import defaultdict
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.errors import Refusal
from gatelab.messages import word
from gatelab.preparation import Every, Take, preparation_in, steps_of
from gatelab.tables.prepare import far_out, prepare, range_of
from gatelab.tables.summary import summarize
from gatelab.timeseries import TimeSeries, iso_times
from unit.tables.reading import notes, reader, refusal, valued, values

STARTS = {
    "week": lambda day: day - datetime.timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
    "quarter": lambda day: day.replace(month=(day.month - 1) // 3 * 3 + 1, day=1),
    "year": lambda day: day.replace(month=1, day=1),
}


def daily(start, stop):
    days = np.arange(start, stop, dtype="datetime64[D]")
    return TimeSeries.of({"y": np.arange(len(days))}, days)


def known(series):
    pairs = zip(iso_times(series.times), series.target.tolist(), strict=True)
    return {time: value for time, value in pairs if value == value}


@st.composite
def damaged_days(draw):
    """Up to three years of days, with a few rows absent and a few values missing."""
    rng = np.random.default_rng(draw(st.integers(0, 1000)))
    days = np.datetime64("2019-01-01") + (draw(st.integers(0, 400)) + np.arange(draw(st.integers(30, 1100)))).astype(
        "m8[D]"
    )
    numbers = rng.normal(0, 10, len(days))
    numbers[rng.integers(1, len(days), draw(st.integers(0, 2)))] = np.nan
    rows = np.delete(np.arange(len(days)), rng.integers(1, len(days) - 1, draw(st.integers(0, 2))))
    return TimeSeries.of({"y": numbers[rows]}, days[rows])


@given(
    damaged_days(),
    st.sampled_from(list(STARTS)),
    st.sampled_from(get_args(Take)),
    st.sampled_from([[], [6, 7, 8], [3], [1, 2, 3, 7]]),
)
def test_grouping_equals_a_plain_calculation(series, every, take, months):
    cells, periods = known(series), defaultdict(list)
    for day in np.arange("2018-01-01", "2025-01-01", dtype="datetime64[D]").tolist():
        chosen = not months or day.month in months
        if chosen or every != "year":
            periods[str(STARTS[every](day))].append(cells.get(str(day), np.nan) if chosen else np.nan)
    expected = {start: getattr(np, take)(days) for start, days in periods.items() if not np.isnan(days).any()}
    steps = {"every": every, "take": take, "months": months}
    if expected:
        assert known(prepare(series, steps).series) == pytest.approx(expected)
    else:
        with pytest.raises(Refusal):
            prepare(series, steps)


@given(damaged_days(), st.integers(0, 20), st.sets(st.integers(1, 12)))
def test_a_range_and_months_equal_a_plain_mask(series, skipped, months):
    start, end = (str(series.times[row].astype("datetime64[D]")) for row in (skipped, -2))
    months |= {int(start[5:7]), int(end[5:7])}
    expected = {day: value for day, value in known(series).items() if start <= day <= end and int(day[5:7]) in months}
    assert known(prepare(series, {"start": start, "end": end, "months": sorted(months)}).series) == expected


@given(st.sets(st.integers(2, 200), max_size=60))
def test_absent_days_as_zero_equal_a_plain_scatter(days):
    days = np.array(sorted(days | {0, 1}))
    expected = np.zeros(days[-1] + 1)
    expected[days] = days + 0.5
    series = TimeSeries.of({"y": days + 0.5}, np.datetime64("2024-01-01") + days.astype("m8[D]"))
    np.testing.assert_array_equal(prepare(series, {"absent": "zero"}).series.target, expected)


@given(st.integers(0, 1000), st.integers(2, 5), st.sampled_from(["mean", "sum"]))
def test_all_stations_equal_a_plain_calculation(seed, stations, rule):
    rng = np.random.default_rng(seed)
    table = rng.integers(-50, 50, (9, stations)).astype(float)
    table[rng.integers(0, 9, 2), 0] = np.nan
    rows = [f"2024-01-0{day + 1},곳{place},{value}" for (day, place), value in np.ndenumerate(table)]
    text = "\n".join(["날짜,곳,y", *rng.permutation([*rows, rows[1]]), "2024-01-01,전국,999"])
    expected = np.nanmean(table, axis=1) if rule == "mean" else table.sum(axis=1)
    np.testing.assert_allclose(reader(text, stations=rule, value="y").series.target, expected)


def test_partial_periods_are_counted_and_stop_a_window():
    days = np.delete(np.arange("2024-01-15", "2024-06-10", dtype="datetime64[D]"), 50)
    text = "date,y\n" + "".join(f"{day},{row % 3}\n" for row, day in enumerate(days))
    summary = summarize(reader(text, every="month", take="max"))
    assert [summary[key] for key in ("rows", "partial_periods", "first_time", "sum")] == [3, 3, "2024-02-01", 6]
    assert values(text, every="month", take="max") == [2, None, 2, 2]


def test_a_winter_runs_over_new_year():
    series = daily("2020-01-01", "2022-06-01")
    winters = prepare(series, {"months": [12, 1, 2], "every": "year", "take": "min"}).series
    assert known(winters) == {"2020-01-01": known(series)["2020-12-01"], "2021-01-01": known(series)["2021-12-01"]}


def test_hours_and_months_make_longer_periods():
    hours = np.arange("2024-01-01T01", "2024-01-04T00", dtype="datetime64[h]")
    days = prepare(TimeSeries.of({"y": np.ones(len(hours))}, hours), {"every": "day", "take": "sum"}).series
    assert known(days) == {"2024-01-02": 24, "2024-01-03": 24}
    months = np.arange("2020-02", "2023-12", dtype="datetime64[M]")
    years = prepare(TimeSeries.of({"y": np.ones(len(months))}, months), {"every": "year", "take": "sum"}).series
    assert known(years) == {"2021-01-01": 12, "2022-01-01": 12}


def test_nights_weekends_and_holidays_leave_a_period_whole():
    hours = np.arange("2024-01-02T00", "2024-03-16T00", dtype="datetime64[h]")
    days = hours.astype("datetime64[D]")
    hours = hours[np.is_busday(days, holidays=["2024-02-09"]) & np.isin((hours - days).astype(int), range(9, 18))]
    months = prepare(TimeSeries.of({"y": np.ones(len(hours))}, hours), {"every": "month", "take": "sum"}).series
    assert known(months) == {"2024-01-01": 22 * 9, "2024-02-01": 20 * 9}


def test_a_log_of_events_becomes_daily_sums():
    times = ["01T08:10", "01T08:15", "01T19:00", "02T12:00", "04T09:30", "04T09:31", "05T23:59"]
    log = TimeSeries.of({"y": np.ones(7)}, [f"2024-01-{time}" for time in times])
    assert prepare(log, {"absent": "zero", "every": "day", "take": "sum"}).series.target.tolist() == [3, 1, 0, 2, 1]


@pytest.mark.parametrize("steps", [{}, {"every": "week"}, {"every": "year"}, {"every": "year", "months": [12, 1, 2]}])
def test_the_range_of_some_rows_gives_back_those_rows(steps):
    series = daily("2015-01-01", "2022-01-01")
    part = prepare(series, steps).series.part(slice(2, 5))
    start, end = range_of(part)
    assert known(prepare(series, steps | {"start": start, "end": end}).series) == known(part)


def test_a_range_includes_its_end_whole():
    kept = prepare(daily("2020-01-01", "2023-01-01"), {"start": "2021년 3월", "end": "2021"}).series
    assert iso_times(kept.times[[0, -1]]) == ["2021-03-01", "2021-12-31"]
    assert values("5\n8\n6\n9", start="2", end="3") == [8, 6]


def test_a_far_out_value_is_named_and_can_be_left_out():
    text = valued([100 + day % 7 if day != 9 else 99999 for day in range(30)])
    assert [notes(text)["outliers"][key] for key in ("time", "value", "count")] == ["2024-01-10", "99999", 1]
    assert values(text, outliers="missing")[8:11] == [101, None, 103]


@pytest.mark.parametrize("seed", range(5))
def test_a_long_tail_is_not_far_out(seed):
    rng = np.random.default_rng(seed)
    assert len(far_out(rng.exponential(20, 365) * (rng.random(365) < 0.3))) == 0
    assert len(far_out(1.05 ** np.arange(100) + rng.normal(size=100))) == 0


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ({"every": "hour"}, "too_fine"),
        ({"every": "year"}, "no_whole_period"),
        ({"every": "decade"}, "bad_step"),
        ({"take": "sum"}, "take_needs_every"),
        ({"months": [13]}, "bad_months"),
        ({"months": [6]}, "nothing_left"),
        ({"start": "2024-02-30"}, "bad_time"),
        ({"calendar": ["hour"]}, "constant_hour"),
        ({"join": "b.csv"}, "join_needs_file"),
        ({"time": "", "every": "week"}, "needs_times"),
    ],
)
def test_steps_that_cannot_work(steps, code):
    assert refusal(valued(range(20)), **steps).code == f"prepare.{code}"


@pytest.mark.parametrize("every", get_args(Every))
@pytest.mark.parametrize("take", get_args(Take))
def test_every_step_has_words_and_its_keys_undo_it(every, take):
    steps = {"calendar": ["month", "weekday"], "every": every, "take": take, "months": [8, 6], "start": "2020"}
    steps = preparation_in(steps | {"stations": "sum", "outliers": "missing", "absent": "zero", "join": "b", "x": 1})
    listed = steps_of(steps)
    assert all(word(step["code"], step["values"], "ko") != word(step["code"], step["values"]) for step in listed)
    assert {key for step in listed for key in step["keys"]} == steps.keys() | {"end"}


def test_stations_in_a_table_whose_times_run_across():
    text = "시도,2021,2022,2023\n전국,9,9,9\n서울,1,2,3\n부산,5,-,8"
    assert (values(text, stations="sum"), values(text, stations="mean")) == ([6, None, 11], [3, 2, 5.5])
    assert refusal(valued([1, 2]), stations="mean").code == "prepare.no_stations"


@pytest.mark.parametrize(
    ("steps", "future"),
    [
        ({"months": [6, 7], "every": "month"}, ["2023-06-01", "2023-07-01", "2024-06-01"]),
        ({"months": [1, 2, 3, 4, 5, 6], "every": "quarter"}, ["2023-01-01", "2023-04-01", "2024-01-01"]),
        ({"months": [6, 7, 8], "every": "year"}, ["2023-01-01", "2024-01-01", "2025-01-01"]),
        ({"months": [7], "start": "2022"}, ["2023-07-01", "2023-07-02", "2023-07-03"]),
    ],
)
def test_the_future_keeps_to_the_chosen_months(steps, future):
    series = prepare(daily("2019-01-01", "2023-01-01"), steps).series
    assert (iso_times(series.future_times(3)), series.after_gap.any()) == (future, False)
