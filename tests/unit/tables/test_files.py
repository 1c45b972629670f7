import datetime
import random
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.errors import Refusal
from gatelab.tables import cells
from gatelab.tables.notes import notes_on
from gatelab.tables.summary import summarize
from unit.tables.reading import reader, refusal, times, valued, values
from unit.tables.workbooks import archive, ods, sheet, xlsx

ROWS = [["날짜", "기온(℃)"], ["2024-01-01", "-1.5"], ["2024-01-02", "3"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", ", "  "])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_however_text_is_saved(encoding, separator, line_end):
    series = reader(line_end.join(map(separator.join, ROWS)).encode(encoding)).series
    assert (series.name, series.target.tolist(), series.step) == ("기온(℃)", [-1.5, 3], "day")


@pytest.mark.parametrize(
    ("name", "cell", "encoding"),
    [("y", "−3", "utf-8"), ("수", "-3", "cp949"), ("Température", "-3", "cp1252"), ("값", "-3 ℃", "utf-8")],
)
def test_little_text_among_many_figures(name, cell, encoding):
    series = reader(valued([cell, 1] * 15).replace("\ty", f"\t{name}").encode(encoding)).series
    assert (series.name, series.target[0]) == (name, -3)


def test_hangul_from_a_mac():
    assert reader(unicodedata.normalize("NFD", "날짜,값\n2024-01-01,1\n2024-01-02,2")).series.name == "값"


def test_separators_inside_cells():
    assert values("날짜\t금액\n2024. 1. 1.\t1,234,567\n2024. 1. 2.\t2,345,678") == [1234567, 2345678]
    assert values('곳,일시,y\n"가; 나",\t2024-01-01 10:00,5\n"가; 나",\t2024-01-01 11:00,7') == [5, 7]


def test_a_number_split_by_its_own_comma_is_refused():
    found = refusal("date,y\n2024-01-01,980\n2024-01-02,1,350\n2024-01-03,990")
    assert (found.code, found.values["line"]) == ("table.extra_cells", 3)


def test_a_quote_that_swallows_rows_is_refused():
    found = refusal('date,y,memo\n2024-01-01,5,\n2024-01-02,7,"oops\n2024-01-03,6,\n2024-01-04,8,')
    assert (found.code, found.values["line"]) == ("table.open_quote", 3)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b",,\n,,", "empty"),
        (b"date,y\n", "no_rows"),
        (b"name,city\nKim,Seoul\nLee,Busan", "no_numbers"),
        (b"date,memo\n2024-01-01,fine\n2024-01-02,rain", "no_numbers"),
        (b"%PDF-1.7\n1 0 obj", "pdf"),
        (b"\x89PNG\r\n", "picture"),
        (b'[{"date": "2024-01-01", "y": 1}]', "json"),
        (b'{"format":"gatelab-model","version":3}', "is_model"),
        (b"<!DOCTYPE html><html><p>Log in 1 2 3</p></html>", "web_page"),
        (random.Random(0).randbytes(5000), "not_a_table"),
        (archive({"data.csv": "1\n2"}), "not_a_workbook"),
        (xlsx(s=sheet(ROWS))[:300], "not_a_workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "not_a_workbook"),
        (xlsx(s=sheet([])), "empty"),
        (xlsx(s=sheet(ROWS, '<row r="900000"><c r="XFD900000"><v>1</v></c></row>')), "workbook_too_large"),
    ],
    ids=lambda case: case if isinstance(case, str) else "",
)
def test_what_is_not_data_is_named(data, code):
    assert refusal(data).code == f"table.{code}"


def test_limits():
    assert refusal(bytes(cells.MAX_MEGABYTES * 2**20 + 1)).code == "table.too_large"
    assert refusal("1\n" * (cells.MAX_ROWS + 1)).code == "table.too_many_rows"
    assert refusal("1," * 30_000 + "\n" + "1,2\n" * 1000).code == "table.too_many_cells"


def test_a_workbook_with_several_sheets():
    hours = [[None, datetime.datetime(2024, 1, 1, hour), hour * 1.5] for hour in range(1, 6)]
    book = xlsx(
        빈=sheet([]), 설명=sheet([["지점", 108], ["높이", 85]]), 자료=sheet([[], [None, "일시", "기온"], *hours])
    )
    assert (reader(book).own.sheet, reader(book).own.table.header_row) == ("자료", 2)
    assert times(book) == [f"2024-01-01T0{hour}:00:00" for hour in range(1, 6)]
    assert values(book, sheet="설명") == [108, 85]
    assert refusal(book, sheet="없음").code == "table.no_sheet"


def test_a_date_merged_over_its_stations():
    rows = [["날짜", "곳", "y"], ["2024-01-01", "가", 1], [None, "나", 5], ["2024-01-02", "가", 2], [None, "나", 7]]
    merges = '<mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="A4:A5"/></mergeCells>'
    assert values(xlsx(s=sheet(rows, after=merges)), where={"곳": "나"}) == [5, 7]


def test_a_workbooks_numbers_never_have_a_decimal_comma():
    rows = [["날짜", "y", "글"], ["2024-01-01", 1.234, "1,5"], ["2024-01-02", 2.345, "2,5"]]
    assert values(xlsx(s=sheet(rows))) == [1.234, 2.345]


def test_cells_that_are_only_coloured_do_not_count_against_the_limit():
    assert values(xlsx(s=sheet(ROWS, '<row r="900000"><c r="XFD900000" s="1"/></row>'))) == [-1.5, 3]


def test_ods():
    book = ods([("2024-01-02", 7), ("2024-01-01", 5)])
    assert (times(book), values(book)) == (["2024-01-01", "2024-01-02"], [5, 7])


@pytest.mark.parametrize(
    "text",
    [
        "<html><table><tr><th rowspan=2>날짜<th colspan=2>가격<tr><th>종가<th>시가"
        "<tr><td>2024-01-01<td><b>1,200</b><td>1<tr><td>2024-01-02<td>1,300&nbsp;<td>2</table>",
        '<?xml version="1.0"?><Workbook><Worksheet ss:Name="데이터"><Table>'
        '<Row><Cell><Data>2024-01-01</Data></Cell><Cell ss:Index="3"><Data>1200</Data></Cell></Row>'
        "<Row><Cell><Data>2024-01-02</Data></Cell><Cell/><Cell><Data>1300</Data></Cell></Row></Table></Worksheet></Workbook>",
    ],
    ids=["html", "xml"],
)
def test_markup_that_portals_call_excel(text):
    assert values(text.encode("cp949")) == [1200, 1300]


CELLS = [
    *(
        "",
        "",
        "-",
        "날짜",
        "년",
        "월",
        "hour",
        "지점",
        "합계",
        "단위",
        "a",
        '"',
        "1",
        "2",
        "24",
        "-999",
        "1,5",
        "1e308",
        "<1",
    ),
    *("2024", "2023", "2024.1", "2024.09", "2024-01-01", "2024-01-02 24", "1/2/24", "10-Jan", "3월", "Q1", "7:30", "٣"),
]


@settings(max_examples=200)
@given(
    st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=7),
    st.sampled_from(",;\t"),
    st.fixed_dictionaries(
        {},
        optional={
            "layout": st.sampled_from(["rows", "columns", "calendar"]),
            "header_row": st.integers(0, 4),
            "time": st.sampled_from(["", "0", "1"]),
            "time_parts": st.sampled_from([[], ["1"], ["1", "2"]]),
            "value": st.sampled_from(["0", "1", "2"]),
            "stations": st.sampled_from(["mean", "sum"]),
            "every": st.sampled_from(["day", "year"]),
            "absent": st.just("zero"),
            "inputs": st.sampled_from([["0"], ["2"]]),
            "duplicates": st.sampled_from(["mean", "sum", "last"]),
        },
    ),
)
def test_any_jumble_is_read_or_refused(rows, separator, choices):
    with suppress(Refusal):
        found = reader("\n".join(map(separator.join, rows)), **choices)
        summary = summarize(found)
        assert summary["missing"] < summary["rows"]
        assert (notes_on(found)[-1:] or [{}])[0].get("code") == "table.note_short" or len(found.prepared.series) >= 30
        if not found.prepared.series.preparation:
            assert summary["rows"] == len(found.own.draft) + summary["duplicate_times"]
