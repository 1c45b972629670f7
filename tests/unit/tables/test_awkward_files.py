"""Files that are easy to misread, each as a kind."""

import gzip

import numpy as np
import pytest

from gatelab.tables import read_table
from unit.tables.reading import dated, notes, reader, refusal, times, valued, values

REVIEWS = "id\tdocument\tlabel\n" + "".join(
    f"{row}\t{start}정말 재미있는 영화 {row}편\t{row % 2}\n" for row, start in enumerate(['"', '"최고" ', "", ""] * 5)
)


def test_names_under_a_comment_mark_stay_over_their_columns():
    rows = "".join(
        f" {year}   {month:2}    {300 + month}.00    {month * 7 % 5}.5\n"
        for year in (2001, 2002, 2003)
        for month in range(1, 13)
    )
    text = f"# Gas\n#\n#            monthly    std.\n#            average    dev\n{rows}"
    assert (times(text)[1], values(text, value="monthly / average")[1]) == ("2001-02-01", 302)


@pytest.mark.parametrize("mark", [" ", "\t", "   "])
def test_a_comment_mark_is_not_a_column(mark):
    assert values("# a b\n1 50\n4 70\n2 60".replace(" ", mark), value="a") == [1, 4, 2]


def test_names_that_cannot_be_placed_are_not_used():
    text = "time value\n2024-01-01 10:00 5\n2024-01-01 11:00 8\n2024-01-01 12:00 6"
    assert (values(text), refusal(text, value="value").code) == ([5, 8, 6], "table.no_column")


@pytest.mark.parametrize("mark", [",", "\t", " ", ", "])
def test_a_serial_monitors_first_reading_is_kept(mark):
    text = "".join(f"10:00:0{row}.800 -> {22.5 + row % 2}{mark}{40 + row}\r\n" for row in range(4))
    assert values(text) == [22.5, 23.5, 22.5, 23.5]


@pytest.mark.parametrize(
    ("cells", "expected", "note"),
    [
        (["△24", "▼7"], [24, -7], "signs"),
        (["△24", "7"], [-24, 7], "signs"),
        (["상승 3", "하락 1,200", "보합0"], [3, -1200, 0], "signs"),
        (["18.5K", "1.2M"], [18_500, 1.2e6], "scales"),
        (["1,501.50상승1.50", "1,506.00하락-3.00", "1,506.00"], [1501.5, 1506, 1506], "changes"),
        (["1,501 ▲3 (+0.2%)", "1,490 -11 (-0.7%)", "1,495 (+0.3%)"], [1501, 1490, 1495], "changes"),
    ],
)
def test_an_interpreted_sign_or_scale_is_told(cells, expected, note):
    assert (values(valued(cells)), notes(valued(cells))[note]["example"]) == (expected, cells[0])


def test_a_triangle_can_be_overruled():
    assert values(valued(["△24", "7"]), triangle="rise") == [24, 7]


def test_k_is_a_unit_a_scale_or_a_question():
    text = valued(["282.5K", "278K"])
    assert values(text.replace("\ty", "\t기온")) == values(text, suffix="unit") == [282.5, 278]
    assert values(text.replace("\ty", "\tVol.")) == values(text, suffix="scale") == [282_500, 278_000]
    assert refusal(text).choice == "suffix"


@pytest.mark.parametrize("name", ["Time (milliseconds)", "time", "경과 시간(초)"])
@pytest.mark.parametrize(("start", "step"), [(600_067, 67), (0, 0.5), (0, 1), (3000, 500), (2300, 1)])
def test_elapsed_time_is_never_dates(name, start, step):
    text = f"{name},y\n" + "".join(f"{start + step * row},{row % 7}\n" for row in range(200))
    for choices in ({}, {"time": name}):
        assert (times(text, **choices), values(text, **choices)) == (None, [row % 7 for row in range(200)])


def test_elapsed_time_that_counts_down_is_reversed():
    assert values("t (s),y\n1.5,3\n1.0,9\n0.5,4\n0,5") == [5, 4, 9, 3]
    assert refusal("a,y\n1.5,3\n7.25,9\n0.5,4\n3,5", time="a").code == "table.no_times"


@pytest.mark.parametrize("form", ["{}-W{:02}", "{}W{}", "{}년 {}주차", "{},{}", "{},{}주"])
def test_numbered_weeks(form):
    weeks = [(2020, 51), (2020, 52), (2020, 53), (2021, 1), (2021, 2)]
    text = f"{'연도,주차' if ',' in form else '주'},y\n" + "".join(f"{form.format(*w)},{w[1] % 4}\n" for w in weeks)
    assert times(text) == ["2020-12-14", "2020-12-21", "2020-12-28", "2021-01-04", "2021-01-11"]


def test_a_week_53_that_iso_lacks_gets_a_week_of_its_own():
    found = reader(dated(["2022-W52", "2022-W53", "2023-W01"])).series.times
    assert (np.diff(found) == np.timedelta64(7, "D")).all()


def test_quarters_that_a_spreadsheet_reduced():
    text = dated(["2001 1/4", "2001 1/2", "2001 3/4", "2002", "2002 1/4"])
    assert times(text) == ["2001-01-01", "2001-04-01", "2001-07-01", "2001-10-01", "2002-01-01"]
    assert "fractions" in notes(text)


def test_a_forms_timestamp():
    text = "타임스탬프,공부 시간\n2030/03/05 9:03:15 오전 GMT+9,8\n2030/03/06 12:45:01 오후 GMT+9,7"
    assert (times(text), reader(text).series.name) == (["2030-03-05T09:03:15", "2030-03-06T12:45:01"], "공부 시간")


@pytest.mark.parametrize("heading", ["●2030년 03월 0{}일(수)", "2030-03-0{}", "Date: 2030.3.{}"])
def test_a_day_that_stands_only_in_its_blocks_heading(heading):
    block = "\n순위,영화명,개봉일,관객수\n1,가,2030-02-20,{0}00\n2,나,2030-01-15,{0}0\n합계,,,{0}10\n\n"
    text = "일별 순위\n\n" + "".join((heading.format(day) + block.format(day)) for day in (3, 2, 1))
    assert refusal(text).column == "영화명"
    assert (times(text, where={"영화명": "나"})[0], values(text, stations="sum")) == ("2030-03-01", [110, 220, 330])


def test_rows_with_their_own_dates_keep_them_under_a_heading():
    text = "".join(f"2024년 {month}월 기록\n날짜,y\n2024-0{month}-05,1\n2024-0{month}-06,4\n" for month in (1, 2))
    assert times(text) == ["2024-01-05", "2024-01-06", "2024-02-05", "2024-02-06"]


def test_a_doubtful_time_column_is_asked_about_before_duplicates_or_groups():
    text = "reported,date,who,y\n" + "".join(
        f"2024-02-0{1 + day // 6},2024-01-{1 + day // 2:02},{'ab'[day % 2]},{day}\n" for day in range(18)
    )
    assert (refusal(text).choice, refusal(text).options[0]) == ("time", "date")
    assert refusal(text, time="date").column == "who"


def test_a_measurement_or_a_timestamp_is_never_a_group():
    rows = [
        f"2024-01-0{day},2024-03-0{turn} 10:00,{day * 10 + turn}.5,{day * 100 + turn}\n"
        for day in (1, 2, 3)
        for turn in (1, 2)
    ]
    assert refusal("date,synced,weight,count\n" + "".join(rows * 2)).choice == "duplicates"


@pytest.mark.parametrize(("name", "encoding"), [("°C", "cp1252"), ("캜", "cp949")])
def test_the_encoding_is_a_choice(name, encoding):
    data = valued([1, 2]).replace("\ty", "\t°C").encode("cp1252")
    assert reader(data, encoding=encoding).series.name == name
    assert refusal(data, encoding="utf_8").code == "table.wrong_encoding"


def test_labelled_texts_are_a_table_and_not_a_series():
    assert refusal(REVIEWS).code == "table.labelled_text"
    table = read_table(gzip.compress(REVIEWS.encode()))
    texts = table.column(table.place("document"))
    assert (len(texts), texts[0], texts[1]) == (20, '"정말 재미있는 영화 0편', '"최고" 정말 재미있는 영화 1편')
    assert read_table(b"text,mood\nso good,glad\nawful,sad").names == ["text", "mood"]
    assert refusal(gzip.compress(REVIEWS.encode())[:-20]).code == "table.damaged_gzip"


@pytest.mark.parametrize("mark", [",", ".", " "])
def test_years_in_a_number_format_with_thousands(mark):
    assert times(dated([f"1{mark}999", f"2{mark}000", f"2{mark}001"], "연도"))[1] == "2000-01-01"


@pytest.mark.parametrize("line", ["Temp:{},Hum:{}", "10:00:00.100 -> Temp: {} C  Hum: {} %", "Temp={}\tHum={}"])
def test_readings_that_carry_their_names(line):
    text = "Sensor ready\n" + "".join(line.format(20.5 + row % 2, 40 + row * row) + "\r\n" for row in range(6))
    assert reader(text, inputs=["Hum"]).series.values[:3].tolist() == [[20.5, 40], [21.5, 41], [20.5, 44]]
