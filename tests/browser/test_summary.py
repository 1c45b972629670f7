"""The summary as a student uses it."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import open_folds, value, visit, wait_lab


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/summary")
    wait_lab(shared_page, "idle")
    return shared_page


def test_attention_learns_where_to_look_and_its_race_outlasts_a_change_of_settings(page):
    opener = page.get_by_test_id("sentence").locator("li").first
    assert float(opener.get_attribute("data-value")) < 0.1
    assert value(page, "pairs") == 41**2
    page.locator("[name=distance]").fill("10")
    expect(page.get_by_test_id("pairs")).to_have_text("121")
    page.get_by_test_id("train").click()
    wait_lab(page)
    assert value(page, "accuracy-attention") > 0.95
    assert float(opener.get_attribute("data-value")) > 0.5
    page.locator("[name=positions]").check()
    wait_lab(page, "idle")
    assert value(page, "accuracy-attention") < 0.8
    visit(page, "#/summary?distance=10")
    wait_lab(page)
    assert value(page, "accuracy-attention") > 0.95


def test_the_three_cells_step_together(page):
    open_folds(page)
    expect(page.get_by_test_id("left-rnn")).to_have_text("0%")
    assert min(value(page, "left-lstm"), value(page, "left-gru")) > 0.85
    page.get_by_test_id("scrub").fill("5")
    for cell in ("rnn", "lstm", "gru"):
        expect(page.get_by_test_id(f"left-{cell}")).to_have_text("100%")
