import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from unit.tables.reading import dated, notes, reader, refusal, times, values

DAYS = ["2024-01-30", "2024-01-31", "2024-02-01"]
MONTHS = ["2023-11-01", "2023-12-01", "2024-01-01"]
QUARTERS = ["2023-07-01", "2023-10-01", "2024-01-01"]
HOURS = ["2024-01-31T12:00:00", "2024-01-31T23:00:00", "2024-02-01T00:00:00"]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2024. 1. 30.|2024. 1. 31.|2024. 2. 1.", DAYS),
        ("2024/1/30|2024/1/31|2024/2/1", DAYS),
        ("2024- 01- 30|2024- 01- 31|2024- 02- 01", DAYS),
        ("20240130|20240131|20240201", DAYS),
        ("20240130.0|20240131.0|20240201.0", DAYS),
        ("2024년 1월 30일 화요일|2024년 1월 31일 수요일|2024년 2월 1일 목요일", DAYS),
        ("2024.01.30(화)|2024.01.31(수)|2024.02.01(목)", DAYS),
        ("24년01월30일|24년01월31일|24년02월01일", DAYS),
        ("24.01.30|24.01.31|24.02.01", DAYS),
        ("30/01/2024|31/01/2024|01/02/2024", DAYS),
        ("1/30/2024|1/31/2024|2/1/2024", DAYS),
        ("1/30/24|1/31/24|2/1/24", DAYS),
        ("Jan 30, 2024|Jan 31, 2024|Feb 1, 2024", DAYS),
        ("30-Jan-24|31-Jan-24|1-Feb-24", DAYS),
        ("２０２４－０１－３０|2024-01-31 0:00|2024/02/01", DAYS),
        ("2023년 11월|2023년 12월|2024년 1월", MONTHS),
        ("2023.11|2023.12 p)|2024.01 p)", MONTHS),
        ("2023. 11|2023. 12|2024. 01", MONTHS),
        ("2023.11 월|2023.12 월|2024.01 월", MONTHS),
        ("202311|202312|202401", MONTHS),
        ("202311월|202312월|202401월", MONTHS),
        ("2023M11|2023M12|2024M01", MONTHS),
        ("23-Nov|23-Dec|24-Jan", MONTHS),
        ("Nov-23|Dec-23|Jan-24", MONTHS),
        ("Nov.23|Dec.23|Jan.24", MONTHS),
        ("November 2023|December 2023|January 2024", MONTHS),
        ("'23.11|'23.12|'24.1", MONTHS),
        ("11/2023|12/2023|01/2024", MONTHS),
        ("Dec-99|Jan-00|Feb-00", ["1999-12-01", "2000-01-01", "2000-02-01"]),
        ("49-Jan|49-Feb|60-Dec", ["1949-01-01", "1949-02-01", "1960-12-01"]),
        ("2023.3/4|2023.4/4|2024.1/4 p)", QUARTERS),
        ("2023 3/4|2023 4/4|2024 1/4", QUARTERS),
        ("20233/4|20234/4|20241/4", QUARTERS),
        ("2023/Q3|2023/Q4|2024/Q1", QUARTERS),
        ("2023년 3분기|2023년 4분기|2024년 1분기", QUARTERS),
        ("2023.3|2023.4|2024.1", QUARTERS),
        ("2023.1/2|2023.2/2|2024.1/2", ["2023-01-01", "2023-07-01", "2024-01-01"]),
        ("2022|2023|2024", ["2022-01-01", "2023-01-01", "2024-01-01"]),
        ("2022년|2023년|2024년", ["2022-01-01", "2023-01-01", "2024-01-01"]),
        ("2024-01-31 12|2024-01-31 23|2024-01-31 24", HOURS),
        ("2024-01-31:12|2024-01-31:23|2024-01-31:24", HOURS),
        ("2024013112|2024013123|2024013124", HOURS),
        ("202401311200|202401312300|202402010000", HOURS),
        ("2024-01-31T12:00:00.000Z|2024-01-31T23:00:00Z|2024-02-01T00:00Z", HOURS),
        ("2024. 1. 31 오후 12:00:00|2024. 1. 31 오후 11:00:00|2024. 2. 1 오전 12:00:00", HOURS),
        ("1/31/2024 12:00 PM|1/31/2024 11:00 PM|2/1/2024 12:00 AM", HOURS),
        ("2024년 1월 31일 12시|2024년 1월 31일 23시|2024년 1월 31일 24시", HOURS),
    ],
)
def test_forms(written, expected):
    assert times(dated(written.split("|"))) == expected


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("45321|45322|45323", DAYS),
        ("45322.5|45322.95833|45323", HOURS),
        ("240130|240131|240201", DAYS),
        ("1706572800|1706659200|1706745600", DAYS),
        ("1706572800000|1706659200000|1706745600000", DAYS),
        ("23.11|23.12|24.01", MONTHS),
        ("2023.8333|2023.9167|2024", MONTHS),
        ("2023.5|2023.75|2024|2024.25", [*QUARTERS, "2024-04-01"]),
    ],
)
def test_plain_numbers_are_times_only_under_such_a_name(written, expected):
    assert times(dated(written.split("|"), "date")) == expected
    assert times(dated(written.split("|"), "price")) is None


@given(
    st.dates(datetime.date(1900, 1, 1), datetime.date(2100, 1, 1)),
    st.sampled_from(["{y}-{m:02}-{d:02}", "{y}. {m}. {d}.", "{y}{m:02}{d:02}", "{d}/{m}/{y}", "{m:02}/{d:02}/{y}"]),
    st.permutations(range(40)),
)
def test_any_run_of_days_in_any_order(start, form, order):
    days = [start + datetime.timedelta(offset) for offset in range(40)]
    text = dated([form.format(y=days[row].year, m=days[row].month, d=days[row].day) for row in order])
    assert times(text) == [day.isoformat() for day in days]
    assert values(text) == [10 + 20 * order.index(row) for row in range(40)]


@pytest.mark.parametrize(
    ("written", "months"),
    [
        ("2019.01|2019.09|2019.1|2019.11", [1, 9, 10, 11]),
        ("2019.1|2019.2|2019.9|2019.1|2019.11", [1, 2, 9, 10, 11]),
        ("2019.11|2019.1|2019.9|2019.2|2019.1", [1, 2, 9, 10, 11]),
        ("2019.1|2019.9|2019.10", [1, 9, 10]),
    ],
)
def test_october_without_its_zero(written, months):
    assert times(dated(written.split("|"), "month")) == [f"2019-{month:02}-01" for month in months]


def test_day_or_month_first_is_asked_when_both_fit():
    text = dated(["01/02/2024", "02/02/2024", "03/02/2024"])
    question = refusal(text)
    assert (question.choice, question.options) == ("order", ["dmy", "mdy"])
    assert times(text, order="dmy")[-1] == "2024-02-03"
    assert times(text, order="mdy")[-1] == "2024-03-02"


def test_first_days_of_months_are_not_twelve_days_of_each_january():
    text = dated([f"01/{month:02}/{year}" for year in (2022, 2023) for month in range(1, 13)])
    assert reader(text).series.step == "month"


def test_mixed_orders_are_asked_about():
    assert refusal(dated(["13/01/2024", "14/01/2024", "01/15/2024"])).choice == "order"


@pytest.mark.parametrize("written", ["10-Jan|11-Jan|12-Jan", "1월 5일|1월 4일|1월 3일", "01-05|01-04|01-03"])
def test_dates_without_a_year_are_not_guessed(written):
    text = dated(written.split("|"))
    assert refusal(text).code == "table.unread_times"
    assert values(text, time="") == [10, 30, 50]


def test_an_impossible_date_is_skipped_and_named():
    text = dated(["2023-02-27", "2023-02-28", "2023-02-29", "2023-03-01"])
    assert values(text) == [10, 30, 70]
    assert notes(text)["skipped"] == {"count": 1, "example": "2023-02-29, 50"}


def test_a_change_of_utc_offset():
    hourly = dated(["2024-11-03 01:00-04:00", "2024-11-03 01:00-05:00", "2024-11-03 02:00-05:00"])
    assert [time[11:13] for time in times(hourly)] == ["01", "02", "03"]
    assert times(dated(["2024-11-01 00:00:00-04:00", "2024-11-04 00:00:00-05:00"])) == ["2024-11-01", "2024-11-04"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Date,y,Hour\n2024-01-31,5,12\n2024-01-31,7,23\n2024-01-31,6,24", HOURS),
        ("날짜,구분,y\n2024-01-31,12시,5\n,23시,7\n2024-02-01,00시,6", HOURS),
        ("Date;Time;y\n31/01/2024;12.00.00;5\n31/01/2024;23.00.00;7\n01/02/2024;00.00.00;6", HOURS),
        ("일자,시각,y\n20240131,1200,5\n20240131,2300,7\n20240201,0,6", HOURS),
        ("No,year,month,day,hour,y\n1,2024,1,31,12,5\n2,2024,1,31,23,7\n3,2024,2,1,0,6", HOURS),
        ("년,월,일,y\n2024,1,30,5\n2024,1,31,7\n2024,2,1,6", DAYS),
        ("연도,구분,y\n2023년,11월,5\n,12월,7\n2024년,1월,6", MONTHS),
        ("Year,Month,y\n2023,Nov,5\n2023,Dec,7\n2024,Jan,6", MONTHS),
        ("연도,분기,y\n2023,3,5\n2023,4,7\n2024,1,6", QUARTERS),
        ("year,month,day,y\n2023,11,1,5\n2023,12,1,7\n2024,1,1,6", MONTHS),
    ],
)
def test_a_time_in_several_columns(text, expected):
    assert (times(text), values(text)) == (expected, [5, 7, 6])


def test_hours_of_study_are_a_value():
    text = "날짜,시간\n2024-01-30,3\n2024-01-31,5\n2024-02-01,2"
    assert (times(text), values(text)) == (DAYS, [3, 5, 2])


def test_the_parts_can_be_chosen():
    text = "d,h,y\n2024-01-31,12,5\n2024-01-31,23,7\n2024-02-01,0,6"
    assert times(text, time_parts=["h"]) == HOURS
    assert refusal(text.replace(",23,", ",99,"), time_parts=["h"]).code == "table.no_time_part"


def test_the_date_of_a_record_is_not_the_rows_time():
    text = "최고기온일자,일시,기온\n2023-11-04,2023-11,5\n2023-12-09,2023-12,7\n2024-01-13,2024-01,6"
    assert times(text) == MONTHS
    assert times(text, time="최고기온일자")[0] == "2023-11-04"


@pytest.mark.parametrize("prices", ["2011 1987 2040 2003 1995", "2011.5 1987.2 2040.9 2003.1 1995.4"])
def test_prices_near_2000_are_not_years(prices):
    text = dated(prices.split(), "index")
    assert (times(text), values(text)) == (None, list(map(float, prices.split())))
