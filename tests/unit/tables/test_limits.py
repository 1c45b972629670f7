"""The stated limits are exact, and hold before memory is set aside. tests/benchmarks/limits.py times them."""

import gzip

import pytest

from gatelab.tables import cells, text
from unit.tables.reading import refusal, values
from unit.tables.workbooks import ods, sheet, xlsx

ROWS = [["날짜", "y"], ["2024-01-01", 1], ["2024-01-02", 3]]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_row_limit_counts_rows_of_data(monkeypatch, end):
    for module in (cells, text):
        monkeypatch.setattr(module, "MAX_ROWS", 1000)
    lines = ["A title", "", "y", *(str(row % 7) for row in range(1000))]
    assert len(values(end.join([*lines, "", "Source: us", ""]))) == 1000
    assert refusal(end.join([*lines, "1"])).code == "table.too_many_rows"


@pytest.mark.parametrize("mark", [",", " ", "\t"])
def test_a_list_along_one_line_has_the_same_limit(mark):
    assert refusal(f"1.5{mark}" * (cells.MAX_ROWS + 2)).code == "table.too_many_rows"


def test_any_of_5000_stations_can_be_chosen():
    def stations(count):
        return "년,곳,y\n" + "".join(f"{year},곳{n},{n + year}\n" for year in (2001, 2002) for n in range(count))

    assert len(refusal(stations(5000)).options) == 5000
    assert values(stations(5000), where={"곳": "곳4999"}) == [7000, 7001]
    assert refusal(stations(5001)).code == "table.too_many_series"


def test_one_huge_cell_and_a_run_of_carriage_returns():
    assert values(f"date,y,memo\n2024-01-01,1,{'x' * 140_000}\n2024-01-02,3,") == [1, 3]
    assert values("date,y\r2024-01-01,1" + "\r" * 100_000 + "2024-01-02,3") == [1, 3]


@pytest.mark.parametrize(
    "far",
    [
        '<row r="900000"><c r="XFD900000"><v>1</v></c></row>',
        "<row r='900000'><c t='n' r='XFD900000'><v>1</v></c></row>",
        '<row r="900000">' + "<c><v>1</v></c>" * 5000 + "</row>",
    ],
    ids=["usual", "other attributes", "no places"],
)
def test_a_far_cell_whatever_size_the_sheet_states(far):
    xml = sheet(ROWS, far).replace("<sheetData>", '<dimension ref="A1:B3"/><sheetData>')
    assert refusal(xlsx(s=xml)).code == "table.workbook_too_large"


def test_a_far_cell_in_an_ods_but_not_its_empty_edge():
    def book(cell):
        gap = '<table:table-row table:number-rows-repeated="900000"><table:table-cell/></table:table-row>'
        row = f'<table:table-row><table:table-cell table:number-columns-repeated="1000"/>{cell}</table:table-row>'
        return ods([("2024-01-01", 5), ("2024-01-02", 7)], gap + row)

    assert values(book("")) == [5, 7]
    far = '<table:table-cell office:value-type="float" office:value="1"/>'
    assert refusal(book(far)).code == "table.workbook_too_large"


def test_a_gzip_file_counts_by_what_it_unpacks_to(monkeypatch):
    monkeypatch.setattr("gatelab.tables.files.MAX_MEGABYTES", 1)
    assert refusal(gzip.compress(b"1\n" * 2**20)).code == "table.too_large"
