import pytest
from hypothesis import given
from hypothesis import strategies as st

from unit.tables.reading import notes, refusal, valued, values


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        *[("1,350.60", 1350.6), (".8", 0.8), ("-.3", -0.3), ("−4", -4), ("+2", 2), ("1.5E3", 1500), ("１２", 12)],
        *[("3.2%", 3.2), ("₩1,200", 1200), ("1,200원", 1200), ("-$5", -5), ("12.5 ℃", 12.5), ("35㎍/㎥", 35)],
        *[("18.5K", 18_500), ("2.5M", 2.5e6), ("3만", 30_000), ("(12)", -12), ("12-", -12), ("▼3", -3), ("△3", -3)],
        *[
            ("1 234", 1234),
            ("'7", 7),
            ('="007"', 7),
            ("5.1 p)", 5.1),
            ("<1", 0.5),
            ("4,321,000,000,123", 4321000000123),
        ],
        *[(cell, None) for cell in ("", "-", "?", "N/A", "nan", "inf", "#DIV/0!", "1e999", "1_0", "about 3", "3~5")],
    ],
)
def test_forms(cell, expected):
    assert values(valued(["1.25", cell, "2.5"])) == [1.25, expected, 2.5]


@given(st.lists(st.integers(-(10**14), 10**14), min_size=2, max_size=20, unique=True), st.booleans())
def test_any_amounts_with_either_mark(cents, comma):
    marks = str.maketrans(",.", ".,") if comma else {}
    cells = [f"{amount / 100:,.2f}".translate(marks) for amount in cents]
    assert values(valued(cells, ";")) == [amount / 100 for amount in cents]


def test_one_cell_settles_the_mark_for_its_column():
    assert values(valued(["1,250", "0,5"])) == [1.25, 0.5]
    assert values(valued(["1,250", "980"])) == [1250, 980]
    assert values(valued(["1.250", "1.250.000"])) == [1250, 1_250_000]


def test_other_columns_settle_it_too():
    assert values("date;a;b\n2024-01-01;1.250;0,5\n2024-01-02;2.500;0,7") == [1250, 2500]


def test_an_open_mark_between_semicolons_is_asked():
    text = valued(["1,250", "2,500"], ";")
    assert refusal(text).choice == "decimal"
    assert values(text, decimal="comma") == [1.25, 2.5]
    assert values(text, decimal="point") == [1250, 2500]


def test_whatever_is_read_specially_is_told():
    found = notes(valued(["3", "<1", "broken", "-999", "N/A", "4", "5"]))
    assert {name: found[name]["example"] for name in ("below", "unreadable", "placeholders")} == {
        "below": "<1",
        "unreadable": "broken",
        "placeholders": "-999",
    }


def test_placeholders():
    assert values(valued([30, -999, 45])) == [30, None, 45]
    assert values(valued([30, -999, 45]), placeholders="keep") == [30, -999, 45]
    assert values(valued([3000, -999, -700])) == [3000, -999, -700]
    assert values(valued([3000, -99, 200, 1500])) == [3000, -99, 200, 1500]


def test_another_unit_is_not_taken_at_face_value():
    assert values(valued(["2 kg", "500 g", "3 kg"])) == [2, None, 3]
