import pytest

from unit.tables.reading import notes, reader, refusal, times, values

ROWS = "2024-01-01,5,1.5\n2024-01-02,7,2.5\n2024-01-03,6,0.5\n"
MONTHS = ["2024-09-01", "2024-10-01", "2024-11-01"]


@pytest.mark.parametrize(
    ("above", "names"),
    [
        ("", ["A", "B", "C"]),
        ("걸음 기록\n", ["A", "B", "C"]),
        ("날짜,a,b\n", ["날짜", "a", "b"]),
        ("기온분석\n[검색조건]\n기간 : 20240101~20240103\n\n날짜,a,b\n", ["날짜", "a", "b"]),
        ("제목,,\n,,\n지점,108,\n내려받은 날,2024-02-01,\n날짜,a,b\n,,\n", ["날짜", "a", "b"]),
        ("2024-02-01,3\n날짜,a,b\n", ["날짜", "a", "b"]),
        ("2024년\n날짜,a,b\n", ["날짜", "a", "b"]),
        ("날짜,a,b\n누적(명),18,4.5\n", ["날짜", "a", "b"]),
        ("날짜,a,b\n합계,18,4.5\n", ["날짜", "a", "b"]),
        ('날짜,"평균\n기온","\t비\u00a0양"\n', ["날짜", "평균 기온", "비 양"]),
        ("날짜,a,a\n", ["날짜", "a", "a (2)"]),
        ("성별,전체\n날짜,a,a\n", ["날짜", "a", "a (2)"]),
        (",a,b\n", ["A", "a", "b"]),
        ("날짜,101,102\n", ["날짜", "101", "102"]),
        ("날짜,2022,2023\n", ["날짜", "2022", "2023"]),
        ("날짜,a,b\n,mm,℃\n", ["날짜", "a / mm", "b / ℃"]),
        ("시점,서울,부산\n시점,인구,인구\n", ["시점", "서울 / 인구", "부산 / 인구"]),
        (",기온,\n날짜,최고,최저\n", ["날짜", "최고", "최저"]),
        (
            "통계표,금리,금리\n계정항목,국고채,회사채\n단위,연%,연%\n변환,원자료,원자료\n",
            ["계정항목", "국고채", "회사채"],
        ),
        ("Price,Close,High\nTicker,Z,Z\nDate,,\n", ["Price / Ticker", "Close / Z", "High / Z"]),
    ],
)
def test_what_stands_above_the_data(above, names):
    assert reader(above + ROWS).own.table.names == names
    assert values(above + ROWS) == [5, 7, 6]


@pytest.mark.parametrize(
    "below", ["합계,18,4.5", "\n\n출처: 통계청, 2024", "\t\n,,", "날짜,a,b\n" + ROWS, "평균,6,1.5\n최대,7,2.5"]
)
def test_what_stands_below(below):
    assert values("날짜,a,b\n" + ROWS + below) == [5, 7, 6]


def test_a_long_block_of_notes():
    about = "".join(f"항목 {number},설명\n" for number in range(300))
    assert values(about + "날짜,a,b\n" + ROWS * 100) == [5, 7, 6]


def test_first_rows_without_values_are_rows():
    assert values("년,지점,기온\n1907,108,\n1908,108,10.4\n1909,108,10.6") == [None, 10.4, 10.6]
    assert values("date,y\n2024-01-01,broken\n2024-01-02,4\n2024-01-03,5") == [None, 4, 5]


def test_the_header_row_can_be_chosen():
    assert reader("날짜,a,b\n" + ROWS, header_row=0).own.table.names == ["A", "B", "C"]
    assert values("날짜,a,b\n" + ROWS, header_row=2) == [7, 6]
    assert refusal(ROWS, header_row=9).code == "table.no_rows"


@pytest.mark.parametrize(
    "text",
    [
        *[
            "12\n10\n8.5\n15",
            "12, 10, 8.5, 15",
            "12 10  8.5 15",
            "12\t10\t8.5\t15",
            "[12, 10,\n 8.5, 15]",
            "12;10;8,5;15",
        ],
        *["키\n12\n10\n8.5\n15\n", "12\n\n10\n\n8.5\n\n15", "값\n12\n10\n8,5\n15", "점수,12,10,8.5,15"],
        *[
            "1,12\n2,10\n3,8.5\n4,15",
            "t,y\n0,12\n1,10\n2,8.5\n3,15",
            "요일,y\n월,12\n화,10\n수,8.5\n목,15\n합계,45.5\n끝",
        ],
        *["1,2,3,4\n12,10,8.5,15", "회차,1,2,3,4\n점수,12,10,8.5,15"],
    ],
)
def test_undated_lists(text):
    assert (values(text), times(text)) == ([12, 10, 8.5, 15], None)


def test_a_blank_in_a_list_keeps_its_place():
    assert values("3\n4\n\n6\n7\n\n") == [3, 4, None, 6, 7]


def test_a_comma_in_a_single_column():
    assert values("1,350\n1,420\n980") == [1350, 1420, 980]
    assert values("1,350\n1,420\n1,388") == [1350, 1420, 1388]
    assert values("2001,350\n2002,420\n2003,388") == [350, 420, 388]
    assert values("2001\n2002\n2003") == [2001, 2002, 2003]
    assert refusal("12,5\n15,1\n11,9").choice == "separator"
    assert values("12,5\n15,1\n11,9", separator="none") == [12.5, 15.1, 11.9]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("시도별,2024.09,2024.10,2024.11 p)\n전국,5,7,6", ["전국"]),
        ("시도별,2024.09,2024.1,2024.11\n전국,5,7,6\n서울,1,2,4\n주석: 없음", ["전국", "서울"]),
        ("통계표명:,출생\n단위:,명\n,202409,202410,202411\n출생아,5,7,6\n출처:,통계청", ["출생아"]),
        ("통계표,계정항목,단위,변환,2024/11,2024/10,2024/09\n1.1,금리,%,원자료,6,7,5", ["금리"]),
        (
            "시도,성별,2024.09,2024.10,2024.11\n전국,남,5,7,6\n,여,1,2,4\n서울,남,3,2,4",
            ["전국 / 남", "전국 / 여", "서울 / 남"],
        ),
        (
            "곳,2024.09,2024.09,2024.10,2024.10,2024.11,2024.11\n곳,남,여,남,여,남,여\n전국,5,1,7,2,6,4",
            ["전국 / 남", "전국 / 여"],
        ),
        ("곳,2024.09,,2024.10,,2024.11,\n,남,여,남,여,남,여\n전국,5,1,7,2,6,4", ["전국 / 남", "전국 / 여"]),
        ("곳,2024년09월_인구,2024년10월_인구,2024년11월_인구\n전국,5,7,6", ["전국"]),
        ("곳,2024,,\n,9월,10월,11월\n전국,5,7,6", ["전국"]),
        ("곳,2024,2024,2024,2024\n곳,소계,9월,10월,11월\n전국,18,5,7,6", ["전국"]),
        ("곳,2024.09,2024.10,2024.11,2023,2024,합계\n전국,5,7,6,70,80,9", ["전국"]),
        ("2024-09\t2024-10\t2024-11\n5\t7\t6", ["#2"]),
    ],
)
def test_times_across(text, names):
    assert (times(text), values(text)) == (MONTHS, [5, 7, 6])
    assert reader(text).own.table.names[1:] == names


def test_a_row_of_a_wide_table_by_its_labels():
    text = "시도,성별,2021,2022,2023\n전국,남,5,7,6\n전국,여,1,2,4\n서울,남,3,2,4\n서울,여,9,8,6"
    assert values(text, value="서울 / 여") == values(text, value="여", where={"시도": "서울"}) == [9, 8, 6]
    assert values(text, where={"시도": "서울", "성별": "여"}, value="여") == [9, 8, 6]
    assert refusal(text, value="여").code == "table.no_column"


def test_yearly_columns_after_monthly_ones():
    text = "곳,2024.09,2024.10,2024.11,2023,2024\n전국,5,7,6,70,80"
    assert "periods" in notes(text)
    assert values(text, period="year") == [70, 80]


def test_years_down_and_months_across():
    header = "연도," + ",".join(f"{month}월" for month in range(1, 13)) + ",합계\n"
    text = header + "".join(
        f"{2020 + row}," + ",".join(str(row * 12 + m) for m in range(12)) + ",999\n" for row in range(3)
    )
    assert values(text) == list(range(36))
    assert times(text)[13] == "2021-02-01"
    assert values(text, layout="rows") == values(text, value="1월") == [0, 12, 24]


def test_days_down_and_hours_across():
    header = "날짜," + ",".join(f"{hour}시" for hour in range(1, 25)) + "\n"
    text = header + "".join(
        f"2024-01-0{day + 1}," + ",".join(str(day * 24 + h) for h in range(24)) + "\n" for day in range(2)
    )
    assert values(text) == list(range(48))
    assert times(text)[-1] == "2024-01-03T00:00:00"
    assert refusal(ROWS, layout="calendar").code == "table.no_calendar"


def test_a_region_written_once_beside_its_years():
    text = "시도,시점,y\n전국,2021,5\n,2022,7\n,2023,6\n서울,2021,1\n,2022,3\n,2023,2"
    assert refusal(text).options == ["서울", "전국"]
    assert values(text, where={"시도": "서울"}) == [1, 3, 2]


def test_rounds_that_count_down():
    text = "회차,y\n3회,6\n2회,7\n1회,5"
    assert values(text) == [5, 7, 6]
    assert values(text, time="") == [6, 7, 5]


def test_tables_side_by_side():
    text = "날짜,a,날짜,b\n2024-01-01,5,2024-01-01,1\n2024-01-02,7,2024-01-02,3\n2024-01-03,6,2024-01-03,2"
    assert values(text, value="b") == [1, 3, 2]
    shifted = "날짜,a,날짜,b\n2024-01-01,5,2023-05-01,1\n2024-01-02,7,2023-05-02,3\n2024-01-03,6,2023-05-03,2"
    assert times(shifted, value="b")[0] == "2023-05-01"
    for value, further in ("ab", "ba"):
        assert values(text, value=value, inputs=[further]) == values(text, value=value)
        assert refusal(shifted, value=value, inputs=[further]).code == "table.other_times"
