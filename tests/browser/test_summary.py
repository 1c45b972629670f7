"""Lesson 13 as a student uses it."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import value, visit, wait_lab
from gatelab.course.lessons.summary import lab as summary

COURSE_TERMS = """시계열 데이터, 순환 신경망, 은닉 상태, 셀 상태, 메모리 셀, 가중치 공유, 기울기 소실, 기울기 폭주,
장기 문맥 의존성, 삭제(망각) 게이트, 입력 게이트, 출력 게이트, 후보, 업데이트 게이트, 리셋 게이트, 장단기 메모리(LSTM),
게이트 순환 유닛(GRU), 시간 역전파(BPTT), 양방향, 셀프 어텐션, 레이블, 윈도우 크기, 예측 거리, 등락 정확률,
평균 절댓값 백분율 오차(MAPE)"""
VARIANTS = {
    "수평선계수": "windows",
    "평균 절대 백분율 오차": "metrics",
    "등락 정확도": "metrics",
    "장기 의존성": "series",
}


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/summary")
    wait_lab(shared_page)
    return shared_page


def test_the_grid_follows_the_sentence(page):
    box, rows = page.locator("[name=text]"), page.get_by_test_id("grid").locator("tbody tr")
    box.fill("가👨‍👩‍👧<가")
    expect(rows).to_have_count(4)
    rows.nth(1).click()
    expect(page.locator("[name=row]")).to_have_value("2")
    assert value(page, "mixed") == pytest.approx(summary.attention(["가", "👨‍👩‍👧", "<", "가"], 2, 1.5)["mixed"][1])
    expect(page.get_by_test_id("counts")).to_contain_text("4 × 4 = 16")

    for text, message in (("가" * 25, "24자까지"), ("", "1자부터")):
        box.fill(text)
        expect(page.get_by_test_id("lab").get_by_role("alert")).to_contain_text(message)
        expect(rows).to_have_count(4)


def test_the_three_cells_step_together(page):
    expect(page.get_by_test_id("left-rnn")).to_have_text("0%")
    assert min(value(page, "left-lstm"), value(page, "left-gru")) > 0.85
    page.get_by_test_id("scrub").fill("5")
    for cell in ("rnn", "lstm", "gru"):
        expect(page.get_by_test_id(f"left-{cell}")).to_have_text("100%")


def test_the_glossary_has_every_term_and_finds_its_variants(page):
    glossary = page.locator(".summary-glossary")
    names = "|".join(glossary.locator("dt b").all_text_contents())
    assert [term for term in COURSE_TERMS.split(",") if term.strip() not in names] == []
    for variant, route in VARIANTS.items():
        page.locator("[name=term]").fill(variant)
        expect(glossary.locator("dt")).to_have_count(1)
        expect(glossary.get_by_role("link")).to_have_attribute("href", f"#/{route}")
