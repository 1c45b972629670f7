"""Lesson 2 as a student uses it."""

import re

import pytest
from playwright.sync_api import expect

from browser.support.dragging import drag
from browser.support.lab import open_folds, visit, wait_lab


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/series")
    wait_lab(shared_page)
    return shared_page


def test_shuffling_keeps_the_mean_and_the_students_words(page):
    words = page.get_by_test_id("words").locator("span")
    expect(page.get_by_test_id("autocorrelation")).to_have_text("0.92")
    page.locator("[name=text]").fill("나는 간다")
    page.get_by_test_id("shuffle").click()
    expect(page.get_by_test_id("autocorrelation")).to_have_text("0.00")
    expect(page.get_by_test_id("mean")).to_have_text("15.28 °C")
    expect(words).to_have_text(["간다", "나는"])
    page.locator("[name=text]").fill("나는")
    expect(page.get_by_role("alert")).to_contain_text("2개부터")
    expect(words).to_have_text(["간다", "나는"])


@pytest.mark.parametrize(("language", "answers"), [("ko", ["프랑스어", "일본어"]), ("en", ["French", "Japanese"])])
def test_the_prompts_push_the_clue_out_of_the_window_and_back(page, language, answers):
    visit(page, f"#/series?lang={language}")
    blanks = page.get_by_test_id("blank")
    expect(blanks).to_have_text(answers)
    card = page.locator('[data-prediction="series.blind"]')
    if card.get_by_test_id("guess").count():
        card.get_by_test_id("guess").first.click()
    card.get_by_test_id("try").click()
    expect(blanks).to_have_text(["?"] * 2)
    expect(card).to_have_attribute("data-state", "done")
    for link, shown in zip(card.get_by_role("link").all(), [answers, ["?"] * 2], strict=True):
        link.click()
        expect(blanks).to_have_text(shown)


def test_the_other_figures_answer_to_touch_and_name_their_data(page):
    open_folds(page)
    page.locator("[name=speed]").press("Home")
    expect(page.locator("[data-figure=speech]")).to_contain_text("30개가 들어갈 칸이 없어")
    drag(page.get_by_test_id("drag-lag"), dx=-150)
    expect(page.get_by_test_id("correlation")).to_have_text("1.00")
    season = page.locator("[data-figure=season]")
    expect(season.get_by_test_id("credit")).to_contain_text(re.compile("NOAA.*자유 이용"))
    season.get_by_label("만든 물결").check()
    expect(season.get_by_test_id("generated")).to_be_visible()
    page.get_by_test_id("drag-day").press("Home")
    expect(page.locator("td.series-chosen")).to_have_text(["2.7", "54.3", "1,013.2", "6.9"])
