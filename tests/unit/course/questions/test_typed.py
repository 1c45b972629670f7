import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.course.questions.kinds import Number, Vector
from gatelab.course.questions.typed import read_number, read_numbers
from gatelab.errors import Refusal

TWO_THIRDS = Number({}, 2 / 3, {"missed": 1 / 3}, "share")
MAPE = Number({}, 12.5, {"share": 0.125}, "percent")


def refusal(judge, text):
    with pytest.raises(Refusal) as caught:
        judge(text)
    return caught.value.code


@pytest.mark.parametrize(
    "text",
    [
        *("2/3", "2 / 3", "4/6", "⅔", "2÷3", "3분의 2", "0.67", ".667", "0.66", "0,67", "0.666…", "6.7e-1", "+0.67"),
        *("66.7%", "67 %", "66.7", "66.7퍼센트", "０．６７", "６６．７％", "２／３", " 0.67\u3000", "0.67\u200b"),
        *("약 0.67", "답: 0.67", "p = 2/3", "2/3 ≈ 0.67", "0.67입니다.", "(0.67)", "about 67 percent"),
    ],
)
def test_two_thirds_counts_however_it_is_typed(text):
    assert TWO_THIRDS.judge(text) == "right"


@pytest.mark.parametrize("text", ["0.65", "0.69", "3/2", "0.667%", "6.67", "-2/3", "1", "667%"])
def test_other_numbers_do_not(text):
    assert TWO_THIRDS.judge(text) == "other"


@pytest.mark.parametrize("text", ["-0.5", "−0.5", "–.5", "－０．５", "ㅡ0.5", "- 1/2", "1/-2", "c_t = −0.5"])
def test_any_dash_is_a_minus(text):
    assert read_number(text).value == -0.5


def test_a_comma_parts_thousands_or_decimals():
    assert [read_number(text).value for text in ("1,200개", "12,345,678", "0,125", "1,5")] == [
        1200,
        12345678,
        0.125,
        1.5,
    ]


def test_a_percentage_needs_no_sign_and_a_bare_ratio_is_a_slip():
    assert [MAPE.judge(text) for text in ("12.5", "12.5%", "1/8", "25/2", "0.125")] == [*["right"] * 4, "share"]


@pytest.mark.parametrize(
    "text", ["", " ", "몰라요", "1/0", "1+1", "0.6 0.7", "1.2.3", "10²", "nan", "inf", "1e999", "%"]
)
def test_what_is_not_one_number_is_refused(text):
    assert refusal(TWO_THIRDS.judge, text) == "questions.not_a_number"


def test_a_right_answer_rounded_too_early_is_sent_back():
    assert refusal(TWO_THIRDS.judge, "0.7") == refusal(MAPE.judge, "13") == "questions.more_digits"


def test_a_long_answer_is_refused():
    assert refusal(TWO_THIRDS.judge, "1" * 101) == "questions.too_long"


@pytest.mark.parametrize(
    "text",
    [
        "12, 10, 8, 15",
        "12 10 8 15",
        "(12,10,8,15)",
        "１２，１０、８ 15",
        "X = (12, 10, 8), y = 15",
        "[12. 10. 8.] → 15",
    ],
)
def test_a_list_counts_however_it_is_typed(text):
    assert read_numbers(text, 4) == [12, 10, 8, 15]


def test_a_list_keeps_its_order_signs_and_length():
    vector = Vector({}, [1, -2], {})
    assert [vector.judge(text) for text in ("1, −2", "1 -2", "-2, 1", "1, 2")] == ["right", "right", "other", "other"]
    assert refusal(vector.judge, "1") == refusal(vector.judge, "1, -2, x") == "questions.not_a_list"


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("0123456789.,/%-−e ()=분의개²٣", max_size=12) | st.text(max_size=8))
def test_any_text_is_judged_or_refused(text):
    for problem in (TWO_THIRDS, MAPE, Vector({}, [1, 2], {})):
        try:
            assert problem.judge(text) in {"right", "other", *problem.mistakes}
        except Refusal as refused:
            assert str(refused)
