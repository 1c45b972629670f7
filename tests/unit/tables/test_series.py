import numpy as np
import pytest

from gatelab.tables.summary import summarize
from unit.tables.reading import notes, reader, refusal, valued, values

LONG = "코드,일시,측정소명,PM10,오존\n" + "".join(
    f"{code},2024-01-0{day},{name},{code + day * day},0.0{day}\n"
    for day in (1, 2, 3)
    for code, name in ((10, "가"), (20, "나"))
)
RAIN = valued(["3", "", "", "0.5", "", "12", "", "", "", "1"] * 3)


def test_a_station_must_be_chosen():
    question = refusal(LONG)
    assert (question.choice, question.column, question.options) == ("where", "측정소명", ["가", "나"])
    assert values(LONG, where={"측정소명": "나"}) == values(LONG, where={"코드": "20"}) == [21, 24, 29]
    assert values(LONG, duplicates="mean") == [16, 19, 24]
    assert refusal(LONG, where={"측정소명": "다"}).values["values"] == "가, 나"


def test_stations_that_fill_each_others_blanks_are_not_merged():
    text = "date,site,y\n2024-01-01,a,1\n2024-01-01,b,\n2024-01-02,a,\n2024-01-02,b,9"
    assert refusal(text).choice == "where"


def test_stations_that_take_turns_are_told_of():
    text = "date,지점명,y\n2024-01-01,a,1\n2024-01-02,a,2\n2024-01-03,b,90\n2024-01-04,b,95"
    assert notes(text)["stations"] == {"column": "지점명", "values": "a, b"}


def test_series_that_are_only_numbered():
    text = "date,shop,y\n" + "".join(f"2024-01-0{day},{shop},{day * shop}\n" for shop in (1, 2) for day in (1, 2, 4))
    assert (refusal(text).column, refusal(text).options) == ("shop", ["1", "2"])
    assert values(text, where={"shop": "2"}) == [2, 4, 8]


def test_two_labels_are_asked_in_turn():
    text = "년,시도,성별,y\n" + "".join(
        f"{year},{place},{sex},{year % 7}\n" for year in (2021, 2022) for place in "가나다" for sex in "남여"
    )
    assert refusal(text).column == "시도"
    assert refusal(text, where={"시도": "나"}).column == "성별"
    assert values(text, where={"시도": "나", "성별": "여"}) == [5, 6]


def test_identical_duplicates_count_once():
    text = valued([5, 7]) + "2024-01-01\t5.0\n2024-01-02\t\n"
    summary = summarize(reader(text))
    assert values(text) == [5, 7]
    assert (summary["rows"], summary["duplicate_times"], summary["missing"], summary["sum"]) == (4, 2, 1, 17)


@pytest.mark.parametrize(("rule", "merged"), [("mean", 6.5), ("sum", 13), ("first", 5), ("last", 8)])
def test_differing_duplicates_need_a_choice(rule, merged):
    text = valued([5, 7, ""]) + "2024-01-01\t8\n2024-01-01\t\n"
    assert (refusal(text).choice, refusal(text).values["time"]) == ("duplicates", "2024-01-01")
    assert values(text, duplicates=rule) == [merged, 7, None]


def test_many_blanks_are_asked_about_and_few_are_not():
    assert (refusal(RAIN).choice, refusal(RAIN).column) == ("blanks", "y")
    assert values(RAIN, blanks={"y": "zero"})[:4] == [3, 0, 0, 0.5]
    assert values(RAIN, blanks={"y": "missing"})[:4] == [3, None, None, 0.5]
    assert values(valued([*range(20), "", *range(9)]))[20] is None


def test_blanks_become_zero_in_the_named_column_only():
    text = "date,rain,heat\n2024-01-01,,3\n2024-01-02,2,\n2024-01-03,broken,4\n2024-01-04,1,5"
    series = reader(text, inputs=["heat"], blanks={"rain": "zero"}).series
    np.testing.assert_array_equal(series.values, [[0, 3], [2, np.nan], [np.nan, 4], [1, 5]])


@pytest.mark.parametrize(
    "header",
    ["지점,날짜,빈 열,y", "측정소코드,날짜,빈 열,y", "station_id,date,empty,y", "순번,날짜,빈 열,y", ",date,empty,y"],
)
def test_the_default_value_is_never_a_code(header):
    assert reader(f"{header}\n0,2024-01-01,,5\n1,2024-01-02,,7\n2,2024-01-03,,6").series.name == "y"


def test_the_default_value_is_never_constant():
    assert reader("date,k,y\n2024-01-01,1,5\n2024-01-02,1.0,7").series.name == "y"
    assert refusal(valued([4, 4, 4])).choice == "value"
    assert values(valued([4, 4, 4]), value="y") == [4, 4, 4]


def test_prices_default_to_the_close():
    assert reader("Date,Open,Close\n2024-01-01,1,5\n2024-01-02,3,7").series.name == "Close"


@pytest.mark.parametrize("name", ["평균기온(℃)", " 평균 기온(°c)", "평균기온", "2"])
def test_ways_to_name_a_column(name):
    assert values("날짜,a,평균기온(℃)\n2024-01-01,1,5\n2024-01-02,3,7", value=name) == [5, 7]


@pytest.mark.parametrize(
    ("choices", "code"),
    [
        ({"value": "PM25"}, "no_column"),
        ({"value": "측정소명"}, "not_numeric"),
        ({"value": "일시"}, "value_is_time"),
        ({"time": "측정소명"}, "no_times"),
    ],
)
def test_choices_that_cannot_work(choices, code):
    assert refusal(LONG, where={"측정소명": "가"}, **choices).code == f"table.{code}"


def test_the_summary():
    text = "date,y\n2024-01-09,\n2024-01-03,3e12\n2024-01-02,-1\n2024-01-01,\n합계,2"
    assert summarize(reader(text)) == {
        **{"rows": 4, "missing": 2, "first_time": "2024-01-01", "last_time": "2024-01-09"},
        **{"first_value": -1, "last_value": 3e12, "sum": 3e12 - 1},
        **{"mean": (3e12 - 1) / 2, "min": -1, "max": 3e12, "partial_periods": 0, "inputs": []},
        **{"duplicate_times": 0, "absent_steps": 5, "long_gaps": 1, "skipped": 1, "reordered": 4},
        **{"step": "day", "time_column": "date", "value_column": "y"},
    }
    assert list(notes(text)) == ["skipped", "sorted", "short"]
