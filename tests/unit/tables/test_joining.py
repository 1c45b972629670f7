"""Further inputs: from a second file, from words, and from the calendar."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.errors import Refusal
from gatelab.tables import Question, read_series
from gatelab.tables.choices import JoinedRefusal
from gatelab.tables.joining import join
from gatelab.tables.notes import unusable_columns
from gatelab.timeseries import TimeSeries, calendar_columns, iso_times
from unit.tables.reading import reader, refusal

DAYS = np.arange("2024-01-01", "2024-04-01", dtype="datetime64[D]")
DUST = ("날짜,먼지\n" + "".join(f"{day},{row % 9}\n" for row, day in enumerate(DAYS))).encode()
WEATHER = ("일시,기온,먼지\n" + "".join(f"{day},{row % 5},{row}\n" for row, day in enumerate(DAYS[31:]))).encode()
WORDS = "date,y,holiday,sky,지점,empty,memo\n" + "".join(
    f"{day},{row % 4},{'NY'[row % 3 > 0]},{['sun', 'sun', 'rain', 'snow'][row % 4]},108,,note {row}\n"
    for row, day in enumerate(DAYS[:24])
)


@given(st.sampled_from(["h", "D", "W", "M"]), st.integers(0, 1000), st.integers(-3, 3), st.integers(0, 50_000))
def test_a_join_never_lets_a_later_value_reach_an_earlier_row(unit, seed, shift, seconds):
    rng = np.random.default_rng(seed)
    ours = (40 + np.flatnonzero(rng.random(60) < 0.9)).astype(f"datetime64[{unit}]").astype("datetime64[s]")
    theirs = (40 + shift + np.flatnonzero(rng.random(60) < 0.9)).astype(f"datetime64[{unit}]")
    theirs = theirs.astype("datetime64[s]") + np.timedelta64(seconds, "s")
    joined = join(TimeSeries.of({"y": np.ones(len(ours))}, ours), TimeSeries.of({"at": theirs.astype(float)}, theirs))
    latest = [theirs[theirs <= time].max().astype(float) for time in joined.times]
    assert joined.columns["at"].tolist() == latest
    assert len(joined) > 20


def test_only_the_overlap_is_kept_and_like_names_stay_apart():
    series = read_series(DUST, {"joined": {"inputs": ["먼지"]}}, join=WEATHER)
    assert (list(series.columns), iso_times(series.times[:1])) == (["먼지", "기온", "먼지 [2]"], ["2024-02-01"])
    assert series.values[1].tolist() == [32 % 9, 1, 1]


def test_a_stale_value_is_not_carried_on():
    other = TimeSeries.of({"x": [1, 2, 3, 4]}, ["2024-01", "2024-02", "2024-04", "2024-05"])
    ours = TimeSeries.of({"y": np.arange(5)}, np.arange("2024-01", "2024-06", dtype="datetime64[M]"))
    assert join(ours, other).target.tolist() == [0, 1, 3, 4]


def test_where_the_steps_differ_the_coarser_is_offered():
    monthly = "월,물가\n2024-01,3\n2024-02,5\n2024-03,4".encode()
    for first, second in ((DUST, monthly), (monthly, DUST)):
        with pytest.raises(Question) as asked:
            read_series(first, join=second)
        assert (asked.value.choice, asked.value.options) == ("every", ["month"])
    series = read_series(monthly, {"every": "month", "joined": {"take": "max"}}, join=DUST)
    assert series.values.tolist() == [[3, 8], [5, 8], [4, 8]]


def test_files_that_cannot_be_joined():
    with pytest.raises(Refusal, match="no time in common"):
        read_series(DUST, join=WEATHER.replace(b"2024", b"2020"))
    with pytest.raises(Refusal, match="both files need dates"):
        read_series(DUST, join=b"1\n5\n2")
    with pytest.raises(JoinedRefusal) as refused:
        read_series(DUST, join=WEATHER + b"2024-02-01,77,0")
    assert refused.value.cause.choice == "duplicates"


def test_words_become_zeros_and_ones():
    series = reader(WORDS, inputs=["holiday", "sky"]).series
    assert list(series.columns) == ["y", "holiday=Y", "sky=rain", "sky=snow"]
    assert series.values[:4, 1:].tolist() == [[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 0, 1]]


def test_a_column_that_cannot_be_an_input_is_named_with_the_reason():
    found = {note["code"]: note["values"]["names"] for note in unusable_columns(reader(WORDS).own)}
    assert found == {"table.unusable_constant": "지점", "table.unusable_empty": "empty", "table.unusable_text": "memo"}
    assert refusal(WORDS, inputs=["memo"]).code == "table.too_many_categories"
    assert refusal(WORDS, inputs=["empty"]).code == "table.constant_input"


def test_calendar_inputs_are_known_ahead():
    whole = reader(WORDS, calendar=["weekday"]).series
    ahead = calendar_columns(whole.part(slice(20)).future_times(4), ["weekday"])
    assert list(ahead) == ["sin(weekday)", "cos(weekday)"]
    np.testing.assert_array_equal(np.column_stack(list(ahead.values())), whole.values[20:, 1:])
    assert whole.values[0, 1:].tolist() == [0, 1]  # a Monday


def test_a_series_own_names_and_steps_make_it_again():
    choices = {"inputs": ["sky"], "calendar": ["weekday"], "end": "2024-01-20", "joined": {"inputs": ["a"]}}
    second = WORDS.replace("holiday,sky", "a,b").replace("date,y", "date,z").replace(",108,", ",7,").encode()
    series = read_series(WORDS.encode(), choices, join=second)
    value, *inputs = series.columns
    again = read_series(WORDS.encode(), {**series.preparation, "value": value, "inputs": inputs}, join=second)
    assert list(again.columns) == [value, *inputs]
    np.testing.assert_array_equal(again.values, series.values)
