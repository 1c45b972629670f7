"""Lesson 13 as a student uses it."""

import re

import pytest
from playwright.sync_api import expect

from browser.support.lab import ROOT, value, visit, wait_lab
from gatelab.course.lessons.summary import lab as summary

COURSE_TERMS = """시계열 데이터, 순환 신경망, 은닉 상태, 셀 상태, 메모리 셀, 가중치 공유, 기울기 소실, 기울기 폭주,
장기 문맥 의존성, 삭제(망각) 게이트, 입력 게이트, 출력 게이트, 후보, 업데이트 게이트, 리셋 게이트, 장단기 메모리(LSTM),
게이트 순환 유닛(GRU), 시간 역전파(BPTT), 양방향, 셀프 어텐션, 레이블, 윈도우 크기, 예측 거리, 등락 정확률,
평균 절댓값 백분율 오차(MAPE), 소프트맥스, 초기화, 다대일"""
NO_NOUN = re.compile(r"(\.|니다|[라지면는을에냐야]|[았낫하없른]다)$")
EMPHASIS = """0과 1 사이, −1과 1 사이, 여섯 줄, 처음, 같은 문장, 같은 횟수, 농담인데, 진심인데,
방향, 전체를 덧칠, 하나씩, 벡터의 벡터, 풀어야 할 문제, 학습으로 찾기, 학습에 쓰지 않은 시험 문제,
오른쪽, 같은 종류, 상태를 고치는 방법, 몇 개, 몇 단계 뒤, 나눈 다음, 고리, 얼마나, 얼마나 자주,
얼마나 빨리, 두 단계 뒤의 값 하나, 마지막 값 그대로, 한 주기 전 값, 학습 구간의 중앙값,
시계열 예측, 기계 번역, 음성 인식, 시험 데이터"""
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


def test_the_glossary_has_every_term_that_a_lesson_sets_in_bold(page):
    glossary = page.locator(".summary-glossary").text_content()
    proses = (file.read_text("utf-8") for file in (ROOT / "site" / "lessons" / "ko").glob("*.md"))
    bold = {words for prose in proses for span in re.findall(r"\*\*(.+?)\*\*", prose) for words in span.split(", ")}
    nouns = {words for words in bold if not NO_NOUN.search(words)} - {words.strip() for words in EMPHASIS.split(",")}
    assert len(nouns) > 60
    assert sorted(words for words in nouns if words not in glossary) == []


def test_the_glossary_has_every_term_and_finds_its_variants(page):
    glossary = page.locator(".summary-glossary")
    names = "|".join(glossary.locator("dt b").all_text_contents())
    assert [term for term in COURSE_TERMS.split(",") if term.strip() not in names] == []
    for variant, route in VARIANTS.items():
        page.locator("[name=term]").fill(variant)
        expect(glossary.locator("dt")).to_have_count(1)
        expect(glossary.get_by_role("link")).to_have_attribute("href", f"#/{route}")
