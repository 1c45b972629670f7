"""The glossary's page, and a term's meaning in place."""

import re

from playwright.sync_api import expect

from browser.support.lab import ROOT, visit

COURSE_TERMS = """시계열 데이터, 순환 신경망, 은닉 상태, 셀 상태, 메모리 셀, 가중치 공유, 기울기 소실, 기울기 폭주,
장기 문맥 의존성, 삭제(망각) 게이트, 입력 게이트, 출력 게이트, 후보, 업데이트 게이트, 리셋 게이트, 장단기 메모리(LSTM),
게이트 순환 유닛(GRU), 시간 역전파(BPTT), 양방향, 셀프 어텐션, 레이블, 윈도우 크기, 예측 거리, 등락 정확률,
평균 절댓값 백분율 오차(MAPE), 소프트맥스, 초기화, 다대일"""
NO_NOUN = re.compile(r"([.?]|니다|[라지면는을에냐야길낼릴데]|[았낫하없른]다)$")
EMPHASIS = {"마지막 값 그대로", "여섯 줄", "학습 구간의 중앙값", "학습으로 찾기", "한 주기 전 값"}
VARIANTS = {
    "수평선계수": "windows",
    "평균 절대 백분율 오차": "metrics",
    "등락 정확도": "metrics",
    "장기 의존성": "series",
}


def test_it_has_every_term_and_finds_its_variants(shared_page):
    visit(shared_page, "#/glossary")
    glossary = shared_page.locator(".glossary")
    names = "|".join(glossary.locator("dt b").all_text_contents())
    assert [term for term in COURSE_TERMS.split(",") if term.strip() not in names] == []
    for variant, route in VARIANTS.items():
        shared_page.locator("[name=term]").fill(variant)
        expect(glossary.locator("dt")).to_have_count(1)
        expect(glossary.get_by_role("link")).to_have_attribute("href", f"#/{route}")


def test_it_has_every_noun_that_a_lesson_sets_in_bold():
    glossary = (ROOT / "site" / "lessons" / "glossary.md").read_text("utf-8")
    proses = (file.read_text("utf-8") for file in (ROOT / "site" / "lessons" / "ko").glob("*.md"))
    bold = {words for prose in proses for span in re.findall(r"\*\*(.+?)\*\*", prose) for words in span.split(", ")}
    nouns = {words for words in bold if not NO_NOUN.search(words)} - EMPHASIS
    assert len(nouns) > 60
    assert sorted(words for words in nouns if words not in glossary) == []


def test_a_link_to_the_summarys_glossary_still_opens_it(shared_page):
    visit(shared_page, "#/summary?embed=1&figure=glossary&term=softmax")
    expect(shared_page.locator(".glossary dt b")).to_have_text(["소프트맥스"])
    assert shared_page.locator(".site-header").count() == 0


def test_a_term_opens_its_meaning_beside_it_on_a_phone(shared_page):
    page = shared_page
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, "#/basics")
    card, term = page.get_by_test_id("term-card"), page.locator(".glossary-term", has_text="편향").first
    for dismiss in (term.click, page.locator("h1").click, lambda: page.keyboard.press("Escape")):
        term.click()
        expect(card).to_contain_text("더하는 수")
        expect(card).to_be_in_viewport(ratio=1)
        assert page.url.endswith("#/basics")
        dismiss()
        expect(card).to_have_count(0)
